"""Only a puzzle with exactly one solution may be played or printed."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from nurikave.checking.check import check
from nurikave.checking.results import Verdict
from nurikave.deduction.grading import Grade, explain, grade
from nurikave.errors import (
    InputError,
    NotUniqueError,
    NurikaveError,
    OutOfTimeError,
    WrongAnswerError,
)
from nurikave.plain_data import json_value
from nurikave.puzzle import Puzzle, Shading, cell_name, differences
from nurikave.runtime.batch import map_batch
from nurikave.wording import listing

_MOST_REFUSALS_TOLD = 10


@dataclass(frozen=True)
class Vetted:
    """A puzzle with its solution and grade, both worked out afresh."""

    puzzle: Puzzle
    solution: Shading
    grade: Grade

    @property
    def name(self) -> str:
        title = json_value(self.puzzle.fields.get("title"))
        if isinstance(title, float) and title.is_integer():  # as a spreadsheet gives it
            title = int(title)
        is_told = isinstance(title, str | int | float) and not isinstance(title, bool)
        return (str(title).strip() if is_told else "") or self.puzzle.id


def vet(
    puzzles: Sequence[Puzzle], *, timeout: float, jobs: int | None, with_steps: bool = False
) -> list[Vetted]:
    """Prove every puzzle unique, then grade it. `with_steps`, the grades are explanations."""
    if not puzzles:
        raise InputError("there is no puzzle to play or print")
    with closing(map_batch(partial(check, timeout=timeout), puzzles, jobs=jobs)) as checked:
        verdicts = list(checked)
    _require_unique(verdicts)
    with closing(map_batch(partial(_graded, timeout, with_steps), verdicts, jobs=jobs)) as graded:
        return list(graded)


def _require_unique(verdicts: Sequence[Verdict]) -> None:
    refused = [verdict for verdict in verdicts if not verdict]
    reasons = [f"{verdict.id} {_objection(verdict)}" for verdict in refused[:_MOST_REFUSALS_TOLD]]
    if untold := len(refused) - len(reasons):
        reasons.append(f"and {untold:,} more")
    message = f"only a unique puzzle can be played or printed: {'; '.join(reasons)}"
    if any(verdict.verdict != "unknown" for verdict in refused):
        raise NotUniqueError(message)
    if any(verdict.error for verdict in refused):
        raise NurikaveError(message)
    if refused:
        raise OutOfTimeError(message)


def _objection(verdict: Verdict) -> str:
    if verdict.verdict == "multiple":
        cells = listing([cell_name(cell) for cell in differences(*verdict.solutions)])
        return f"has multiple solutions, two of which differ at {cells}"
    if verdict.verdict == "none":
        return "has no solution"
    return f"was not proved unique ({verdict.reason})"


def _graded(timeout: float, with_steps: bool, verdict: Verdict) -> Vetted:
    puzzle, (solution,) = verdict.puzzle, verdict.solutions
    result = (explain if with_steps else grade)(puzzle, timeout=timeout)
    if result.outcome == "contradiction" or differences(result.marks, solution):
        raise WrongAnswerError(f"deduction and {verdict.method} disagree about {puzzle.id}")
    return Vetted(puzzle, solution, result)
