"""The next move on a partly filled board."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from nurikave.board import OPEN, UNDECIDED, WALL, Cell, Shading, cell_name, differences
from nurikave.checking.check import check
from nurikave.deduction.steps import Step
from nurikave.deduction.trace import next_step
from nurikave.drawing.svg import Panel, draw_panels
from nurikave.drawing.text import draw_text
from nurikave.errors import InputError, LimitError, NurikaveError, OutOfTimeError
from nurikave.formats.marks import parse_marks
from nurikave.plain_data import json_line, json_value
from nurikave.puzzle import Puzzle, require_puzzle
from nurikave.referee.marks import mistakes, with_open_clues
from nurikave.referee.rules import BrokenRule
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.solving.run import completion

_VALUES = {WALL: "wall", OPEN: "open"}


@dataclass(frozen=True)
class Hint:
    """What to do next.

    Attributes
    ----------
    id, kind
        Those of the puzzle.
    action
        ``undo``, ``deduce``, ``reveal`` or ``done``.
    cell, value
        The cell, and what it should be, also where a mark is taken back: ``wall`` or ``open``.
    reason
        Why, in words.
    step
        The whole `Step`, if it is a deduction.
    mistakes
        Each `BrokenRule` that shows without the solution.
    unique
        Whether the puzzle has just one solution.
    puzzle, marks
        What was asked about.

    Examples
    --------
    >>> nk.hint(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2}), ["..#"]).action
    'done'
    """

    id: str
    kind: str
    unique: bool
    mistakes: tuple[BrokenRule, ...]
    puzzle: Puzzle = field(repr=False)
    marks: Shading = field(repr=False)
    action: str = "done"
    cell: Cell | None = None
    value: str | None = None
    reason: str = "The board is filled and keeps every rule."
    step: Step | None = field(default=None, repr=False)

    def to_json(self) -> dict[str, Any]:
        """The fields as ``--json`` prints them."""
        return {
            "id": self.id,
            "kind": self.kind,
            "action": self.action,
            "cell": self.cell and list(self.cell),
            "value": self.value,
            "reason": self.reason,
            "mistakes": [mistake.to_json() for mistake in self.mistakes],
            "unique": self.unique,
            "step": self.step and self.step.to_json(),
        }

    def __str__(self) -> str:
        board = draw_text(self.puzzle, self.marks, [self.cell] if self.cell else [])
        chain = str(self.step).splitlines()[1:] if self.step else []
        shown = (f"Mistake: {mistake.message}" for mistake in self.mistakes)
        return "\n".join([self.reason, *chain, board, *shown])

    def _repr_svg_(self) -> str:
        cells, support = [self.cell] if self.cell else [], self.step.support if self.step else ()
        return draw_panels([Panel(self.puzzle, self.marks, cells, support, True)], self.reason)


def hint(
    puzzle: Puzzle, marks: Sequence[str] | None = None, *, timeout: float = DEFAULT_TIMEOUT
) -> Hint:
    """Take back a wrong mark, or else settle one cell by the simplest technique that applies.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    marks
        One string a row: ``#`` wall, ``.`` open, ``?`` undecided. None is the record's
        ``marks``, or else a blank board.
    timeout
        Seconds for all of the work.

    Returns
    -------
    Hint
        The move, and its reason.

    Raises
    ------
    InputError
        If the marks do not fit the board, or the puzzle has no solution.
    OutOfTimeError
        If the marks could not be checked in time.

    Examples
    --------
    >>> move = nk.hint(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2}), ["?#?"])
    >>> move.action, move.cell, move.value
    ('undo', (0, 1), 'open')
    """
    deadline = Deadline(timeout)
    blank = [UNDECIDED * require_puzzle(puzzle).cols] * puzzle.rows
    if marks is None and (saved := json_value(puzzle.fields.get("marks"))):
        marks = parse_marks(saved if isinstance(saved, str) else json_line({"marks": saved}))
    marks = with_open_clues(puzzle, blank if marks is None else marks)
    solutions = _solutions(puzzle, timeout)
    unique = len(solutions) == 1
    solution = min(solutions, key=lambda solution: len(differences(marks, solution)))
    if not unique and differences(marks, solution):
        solution = completion(puzzle, marks, deadline) or solution
    found = Hint(puzzle.id, puzzle.kind, unique, mistakes(puzzle, marks), puzzle, marks)
    if differences(marks, solution):
        found = _undo(found, solution, deadline)
    elif marks != solution:
        found = _advance(found, solution, deadline)
    if not unique:
        found = replace(found, reason=f"{found.reason} This puzzle has more than one solution.")
    return found


def _solutions(puzzle: Puzzle, timeout: float) -> tuple[Shading, ...]:
    verdict = check(puzzle, timeout=timeout)
    if verdict.verdict == "none":
        raise InputError("the puzzle has no solution, so there is no right move to hint at")
    if verdict.verdict == "unknown":
        error = NurikaveError if verdict.error else OutOfTimeError
        raise error(f"the marks could not be checked: {verdict.reason}")
    return verdict.solutions


def _undo(found: Hint, solution: Shading, deadline: Deadline) -> Hint:
    """Take back a mark, for choice one that is part of a mistake that shows."""
    showing = {cell for mistake in found.mistakes for cell in mistake.cells}
    wrong = sorted(differences(found.marks, solution), key=lambda cell: cell not in showing)
    certain = (cell for cell in wrong if found.unique or _is_never_right(found, cell, deadline))
    row, col = cell = next(certain, None) or wrong[0]
    value = _VALUES[solution[row][col]]
    where = "the solution" if found.unique else "a solution close to the marks, which fit none"
    reason = f"Take back the mark at {cell_name(cell)}: it is {value} in {where}."
    return replace(found, action="undo", cell=cell, value=value, reason=reason)


def _is_never_right(found: Hint, cell: Cell, deadline: Deadline) -> bool:
    alone = tuple(
        "".join(mark if (row, col) == cell else UNDECIDED for col, mark in enumerate(line))
        for row, line in enumerate(found.marks)
    )
    return completion(found.puzzle, alone, deadline) is None


def _advance(found: Hint, solution: Shading, deadline: Deadline) -> Hint:
    try:
        step, failure = next_step(found.puzzle, found.marks, deadline), "No technique helps"
    except LimitError:
        step, failure = None, "No step was found in time"
    row, col = cell = min(step.wall + step.open) if step else _first_undecided(found.marks)
    value = _VALUES[solution[row][col]]
    if step:
        return replace(
            found, action="deduce", cell=cell, value=value, reason=step.reason, step=step
        )
    source = "the solution" if found.unique else "one solution that fits the marks"
    reason = f"{failure}, so this is revealed from {source}: {cell_name(cell)} is {value}."
    return replace(found, action="reveal", cell=cell, value=value, reason=reason)


def _first_undecided(marks: Shading) -> Cell:
    return divmod("".join(marks).index(UNDECIDED), len(marks[0]))
