"""Is this shading a solution?"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from nurikave.puzzle import (
    OPEN,
    WALL,
    Cell,
    Puzzle,
    Shading,
    cell_name,
    require_puzzle,
    require_shading,
)
from nurikave.referee.regions import regions


@dataclass(frozen=True)
class BrokenRule:
    rule: str
    cells: tuple[Cell, ...]
    message: str

    def to_json(self) -> dict[str, object]:
        return {"rule": self.rule, "cells": list(map(list, self.cells)), "message": self.message}


def broken_rules(puzzle: Puzzle, shading: Sequence[str]) -> tuple[BrokenRule, ...]:
    """Each rule that the shading breaks, with its cells. A solution breaks none.

    >>> broken_rules(Puzzle("nurikabe", 1, 3, {(0, 0): 1}), ["..#"])[0].message
    'The island of the 1 at R1C1 has size 2.'
    """
    shading = require_shading(require_puzzle(puzzle), shading)
    own_rules = _nurikabe_rules if puzzle.kind == "nurikabe" else _cave_rules
    return (*walled_clues(puzzle, shading), *own_rules(puzzle, shading))


def walled_clues(puzzle: Puzzle, marks: Shading) -> Iterator[BrokenRule]:
    for row, col in puzzle.clues:
        if marks[row][col] == WALL:
            message = f"The clue at {cell_name((row, col))} is wall."
            yield BrokenRule("walled-clue", ((row, col),), message)


def wall_blocks(marks: Shading) -> Iterator[BrokenRule]:
    for row, (above, below) in enumerate(pairwise(marks)):
        for pair in re.finditer(f"(?={WALL}{WALL})", above):
            col = pair.start()
            if below[col] == below[col + 1] == WALL:
                cells = (row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)
                message = f"The 2×2 block at {cell_name((row, col))} is all wall."
                yield BrokenRule("wall-block", cells, message)


def cells_seen(marks: Shading, cell: Cell, through: str = OPEN) -> list[Cell]:
    """The cell and those in line with it, up to the first that holds none of `through`."""
    seen = [cell]
    for down, right in (-1, 0), (0, -1), (0, 1), (1, 0):
        row, col = cell[0] + down, cell[1] + right
        while 0 <= row < len(marks) and 0 <= col < len(marks[0]) and marks[row][col] in through:
            seen.append((row, col))
            row, col = row + down, col + right
    return seen


def touches_edge(puzzle: Puzzle, cells: Iterable[Cell]) -> bool:
    return any(row in (0, puzzle.rows - 1) or col in (0, puzzle.cols - 1) for row, col in cells)


def _nurikabe_rules(puzzle: Puzzle, shading: Shading) -> Iterator[BrokenRule]:
    clues = puzzle.clues
    for island in regions(shading, OPEN):
        held = [cell for cell in island if cell in clues]
        if not held:
            message = f"The island at {cell_name(island[0])} has no clue."
            yield BrokenRule("no-clue", tuple(island), message)
        elif len(held) > 1:
            message = f"One island holds the clues at {' and '.join(map(cell_name, held))}."
            yield BrokenRule("two-clues", tuple(island), message)
        elif (size := clues[held[0]]) not in (None, len(island)):
            message = f"The island of the {size} at {cell_name(held[0])} has size {len(island)}."
            yield BrokenRule("island-size", tuple(island), message)
    yield from _stray_pieces(regions(shading, WALL), "wall")
    yield from wall_blocks(shading)


def _cave_rules(puzzle: Puzzle, shading: Shading) -> Iterator[BrokenRule]:
    caves = regions(shading, OPEN)
    if not caves:
        yield BrokenRule("no-cave", (), "No cell is open.")
    yield from _stray_pieces(caves, "cave")
    for wall in regions(shading, WALL):
        if not touches_edge(puzzle, wall):
            message = f"The wall at {cell_name(wall[0])} does not reach the edge."
            yield BrokenRule("sealed-wall", tuple(wall), message)
    for (row, col), clue in puzzle.clues.items():
        seen = cells_seen(shading, (row, col))
        if shading[row][col] == OPEN and clue not in (None, len(seen)):
            message = f"The {clue} at {cell_name((row, col))} sees {len(seen)}."
            yield BrokenRule("sight", tuple(sorted(seen)), message)


def _stray_pieces(pieces: list[list[Cell]], noun: str) -> Iterator[BrokenRule]:
    largest = max(pieces, key=len, default=None)
    for piece in pieces:
        if piece is not largest:
            message = f"The {noun} at {cell_name(piece[0])} is cut off from the rest."
            yield BrokenRule(f"split-{noun}", tuple(piece), message)
