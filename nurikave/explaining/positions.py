"""A player's marks, set against the puzzle's solutions."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from nurikave.board import OPEN, UNDECIDED, WALL, Cell, Shading, differences
from nurikave.checking.check import check
from nurikave.errors import InputError, NurikaveError, OutOfTimeError
from nurikave.formats.marks import parse_marks
from nurikave.locales import Phrase
from nurikave.plain_data import json_line, json_value
from nurikave.puzzle import Puzzle, require_puzzle
from nurikave.referee.marks import with_open_clues
from nurikave.runtime.deadline import Deadline
from nurikave.solving.run import completion

VALUES = {WALL: "wall", OPEN: "open"}


class Position(NamedTuple):
    marks: Shading
    solution: Shading  # one that fits the marks, if any does, and else one that is close to them
    unique: bool
    wrong: tuple[Cell, ...]  # the marks that differ from that solution


def marks_of(puzzle: Puzzle, marks: Sequence[str] | None) -> Shading:
    """The marks given, or else the record's, or else none. No clue is left undecided."""
    require_puzzle(puzzle)
    if marks is None and (saved := json_value(puzzle.fields.get("marks"))):
        marks = parse_marks(saved if isinstance(saved, str) else json_line({"marks": saved}))
    blank = [UNDECIDED * puzzle.cols] * puzzle.rows
    return with_open_clues(puzzle, blank if marks is None else marks)


def position_of(puzzle: Puzzle, marks: Shading, deadline: Deadline) -> Position:
    solutions = solutions_of(puzzle, deadline.seconds)
    unique = len(solutions) == 1
    wrong, solution = min(
        ((differences(marks, each), each) for each in solutions), key=lambda pair: len(pair[0])
    )
    if wrong and not unique and (fitting := completion(puzzle, marks, deadline)):
        wrong, solution = (), fitting
    return Position(marks, solution, unique, wrong)


def marked(marks: Shading, cells: Collection[Cell], symbol: str) -> Shading:
    rows = list(marks)
    for row, col in cells:
        rows[row] = rows[row][:col] + symbol + rows[row][col + 1 :]
    return tuple(rows)


def right_marks(puzzle: Puzzle, position: Position) -> Shading:
    """The marks with the wrong ones set aside."""
    if not position.wrong:
        return position.marks
    return with_open_clues(puzzle, marked(position.marks, position.wrong, UNDECIDED))


def with_cautions(reason: Phrase, position: Position) -> Phrase:
    """The reason, after what was set aside and before a word on several solutions."""
    language, told = reason.language, [reason]
    if position.wrong:
        facts = {"cells": position.wrong, "unique": position.unique}
        told.insert(0, Phrase("set-aside", facts, language))
    if not position.unique:
        told.append(Phrase("several-solutions", {}, language))
    return Phrase("paragraph", {"sentences": told}, language)


@lru_cache(maxsize=64)  # a player asks about one puzzle again and again
def solutions_of(puzzle: Puzzle, timeout: float) -> tuple[Shading, ...]:
    verdict = check(puzzle, timeout=timeout)
    if verdict.verdict == "none":
        raise InputError("the puzzle has no solution, so no move is right")
    if verdict.verdict == "unknown":
        error = NurikaveError if verdict.error else OutOfTimeError
        raise error(f"the marks could not be checked: {verdict.reason}")
    return verdict.solutions
