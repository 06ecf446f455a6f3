"""Is this shading a solution?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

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
from nurikave.referee.regions import cells_of, holding, pieces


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
    return rules_broken_by(puzzle, require_shading(require_puzzle(puzzle), shading))


def rules_broken_by(puzzle: Puzzle, shading: Shading) -> tuple[BrokenRule, ...]:
    """The same, for a shading that is known to fit the board."""
    own_rules = _nurikabe_rules if puzzle.kind == "nurikabe" else _cave_rules
    return (*walled_clues(puzzle, shading), *own_rules(puzzle, shading))


def walled_clues(puzzle: Puzzle, marks: Shading) -> Iterator[BrokenRule]:
    for row, col in puzzle.clues:
        if marks[row][col] == WALL:
            message = f"The clue at {cell_name((row, col))} is wall."
            yield BrokenRule("walled-clue", ((row, col),), message)


def wall_blocks(marks: Shading) -> Iterator[BrokenRule]:
    wall, width = holding(marks, WALL), len(marks[0]) + 1
    pairs = wall & wall >> 1
    if corners := pairs & pairs >> width:
        for row, col in cells_of(corners, width):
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


def _nurikabe_rules(puzzle: Puzzle, shading: Shading) -> Iterator[BrokenRule]:
    width = puzzle.cols + 1
    sizes = {1 << row * width + col: clue for (row, col), clue in puzzle.clues.items()}
    clues = sum(sizes)
    for island in pieces(holding(shading, OPEN), width):
        # Only a single clue is a key of `sizes`, and no island has the size 0.
        if sizes.get(island & clues, 0) not in (None, island.bit_count()):
            yield _wrong_island(puzzle, tuple(cells_of(island, width)))
    yield from _stray_pieces(pieces(holding(shading, WALL), width), width, "wall")
    yield from wall_blocks(shading)


def _wrong_island(puzzle: Puzzle, island: tuple[Cell, ...]) -> BrokenRule:
    held = [cell for cell in island if cell in puzzle.clues]
    if not held:
        return BrokenRule("no-clue", island, f"The island at {cell_name(island[0])} has no clue.")
    if len(held) > 1:
        message = f"One island holds the clues at {' and '.join(map(cell_name, held))}."
        return BrokenRule("two-clues", island, message)
    clue = f"the {puzzle.clues[held[0]]} at {cell_name(held[0])}"
    return BrokenRule("island-size", island, f"The island of {clue} has size {len(island)}.")


def _cave_rules(puzzle: Puzzle, shading: Shading) -> Iterator[BrokenRule]:
    width = puzzle.cols + 1
    caves = pieces(holding(shading, OPEN), width)
    if not caves:
        yield BrokenRule("no-cave", (), "No cell is open.")
    yield from _stray_pieces(caves, width, "cave")
    # A frame of wall joins all that reaches the edge into the first piece.
    rim = WALL * (puzzle.cols + 2)
    framed = [rim, *[WALL + row + WALL for row in shading], rim]
    for wall in pieces(holding(framed, WALL), width + 2)[1:]:
        cells = tuple((row - 1, col - 1) for row, col in cells_of(wall, width + 2))
        message = f"The wall at {cell_name(cells[0])} does not reach the edge."
        yield BrokenRule("sealed-wall", cells, message)
    columns = list(map("".join, zip(*framed, strict=True)))
    for (row, col), clue in puzzle.clues.items():
        across, upright = framed[row + 1], columns[col + 1]
        wide = across.find(WALL, col + 1) - across.rfind(WALL, 0, col + 1) - 1
        tall = upright.find(WALL, row + 1) - upright.rfind(WALL, 0, row + 1) - 1
        if clue != wide + tall - 1 and clue is not None and shading[row][col] == OPEN:
            seen = tuple(sorted(cells_seen(shading, (row, col))))
            message = f"The {clue} at {cell_name((row, col))} sees {len(seen)}."
            yield BrokenRule("sight", seen, message)


def _stray_pieces(found: list[int], width: int, noun: str) -> Iterator[BrokenRule]:
    largest = max(found, key=int.bit_count, default=0)
    for piece in found:
        if piece != largest:
            cells = tuple(cells_of(piece, width))
            message = f"The {noun} at {cell_name(cells[0])} is cut off from the rest."
            yield BrokenRule(f"split-{noun}", cells, message)
