"""Is this shading a solution?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nurikave.board import WALL, Cell, Shading, cell_name
from nurikave.kinds import part_of
from nurikave.puzzle import Puzzle, require_puzzle, require_shading
from nurikave.referee.regions import cells_of, in_reading_order


@dataclass(frozen=True)
class BrokenRule:
    """One way in which a shading, or marks, break the rules.

    Attributes
    ----------
    rule
        Its name, such as ``two-clues``.
    cells
        Where it shows, each as ``(row, column)``.
    message
        A sentence about it.

    Examples
    --------
    >>> nk.broken_rules(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2}), [".##"])[0].rule
    'island-size'
    """

    rule: str
    cells: tuple[Cell, ...]
    message: str

    def to_json(self) -> dict[str, object]:
        """The fields as ``--json`` prints them."""
        return {"rule": self.rule, "cells": list(map(list, self.cells)), "message": self.message}


def broken_rules(puzzle: Puzzle, shading: Sequence[str]) -> tuple[BrokenRule, ...]:
    """Check a shading against the rules.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    shading
        One string a row: ``#`` wall, ``.`` open.

    Returns
    -------
    tuple of BrokenRule
        Empty just when the shading is a solution.

    Raises
    ------
    InputError
        If the shading does not fit the board.

    Examples
    --------
    >>> nk.broken_rules(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 1}), ["..#"])[0].message
    'The island of the 1 at R1C1 has size 2.'
    """
    return rules_broken_by(puzzle, require_shading(require_puzzle(puzzle), shading))


def rules_broken_by(puzzle: Puzzle, shading: Shading) -> tuple[BrokenRule, ...]:
    """The same, for a shading that is known to fit the board."""
    own = part_of(puzzle.kind, "referee").broken_rules(puzzle, shading)
    return (*walled_clues(puzzle, shading), *own)


def walled_clues(puzzle: Puzzle, marks: Shading) -> Iterator[BrokenRule]:
    for row, col in puzzle.clues:
        if marks[row][col] == WALL:
            message = f"The clue at {cell_name((row, col))} is wall."
            yield BrokenRule("walled-clue", ((row, col),), message)


def stray_pieces(found: list[int], width: int, noun: str) -> Iterator[BrokenRule]:
    found = in_reading_order(found)
    largest = max(found, key=int.bit_count, default=0)
    for piece in found:
        if piece != largest:
            cells = tuple(cells_of(piece, width))
            message = f"The {noun} at {cell_name(cells[0])} is cut off from the rest."
            yield BrokenRule(f"split-{noun}", cells, message)
