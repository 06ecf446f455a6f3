"""Is this shading a solution?"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from nurikave.board import WALL, Cell, Shading
from nurikave.kinds import part_of
from nurikave.locales import DEFAULT_LANGUAGE, Phrase, require_language, worded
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
    message: str = worded()

    def in_language(self, language: str) -> "BrokenRule":
        """The same, with its message in another language."""
        phrase = replace(vars(self)["message"], language=require_language(language))
        return BrokenRule(self.rule, self.cells, phrase)

    def to_json(self) -> dict[str, object]:
        """The fields as ``--json`` prints them."""
        return {"rule": self.rule, "cells": list(map(list, self.cells)), "message": self.message}


def broken_rules(
    puzzle: Puzzle, shading: Sequence[str], *, language: str = DEFAULT_LANGUAGE
) -> tuple[BrokenRule, ...]:
    """Check a shading against the rules.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    shading
        One string a row: ``#`` wall, ``.`` open.
    language
        Of the messages: ``en`` or ``ja``.

    Returns
    -------
    tuple of BrokenRule
        Empty just when the shading is a solution.

    Raises
    ------
    InputError
        If the shading does not fit the board, or the language is unknown.

    Examples
    --------
    >>> nk.broken_rules(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 1}), ["..#"])[0].message
    'The island of the 1 at R1C1 has size 2.'
    """
    language = require_language(language)
    found = rules_broken_by(puzzle, require_shading(require_puzzle(puzzle), shading))
    return tuple(each.in_language(language) for each in found)


def rules_broken_by(puzzle: Puzzle, shading: Shading) -> tuple[BrokenRule, ...]:
    """The same, for a shading that is known to fit the board."""
    own = part_of(puzzle.kind, "referee").broken_rules(puzzle, shading)
    return (*walled_clues(puzzle, shading), *own)


def broken(rule: str, where: Iterable[Cell], message: str = "", **facts: object) -> BrokenRule:
    """The catalogue's message is ``mistake-RULE``, unless another is named."""
    cells = tuple(where)
    phrase = Phrase(message or f"mistake-{rule}", {"cells": cells, **facts})
    return BrokenRule(rule, cells, phrase)  # type: ignore[arg-type]


def clue_at(puzzle: Puzzle, cell: Cell) -> dict[str, object]:
    return {"cell": cell, "number": puzzle.clues[cell]}


def walled_clues(puzzle: Puzzle, marks: Shading) -> Iterator[BrokenRule]:
    for row, col in puzzle.clues:
        if marks[row][col] == WALL:
            yield broken("walled-clue", [(row, col)])


def stray_pieces(found: list[int], width: int, noun: str) -> Iterator[BrokenRule]:
    found = in_reading_order(found)
    largest = max(found, key=int.bit_count, default=0)
    for piece in found:
        if piece != largest:
            yield broken(f"split-{noun}", cells_of(piece, width))
