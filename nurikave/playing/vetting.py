"""Only a puzzle with exactly one solution may be played or printed."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from nurikave.checking.results import Verdict
from nurikave.checking.verdicts import check
from nurikave.deduction.grading import Grade, explain_within, grade_within
from nurikave.deduction.view import listing
from nurikave.errors import (
    InputError,
    NotUniqueError,
    NurikaveError,
    OutOfTimeError,
    WrongAnswerError,
)
from nurikave.puzzle import Puzzle, Shading, cell_name, differences
from nurikave.runtime.batch import map_batch
from nurikave.runtime.pool import WorkerLostError, isolate

_MOST_REFUSALS_TOLD = 10


@dataclass(frozen=True)
class Vetted:
    """A puzzle with its solution and grade, both worked out afresh. `grade` is None if lost."""

    puzzle: Puzzle
    solution: Shading
    grade: Grade | None

    @property
    def name(self) -> str:
        title = self.puzzle.fields.get("title")
        return title.strip() if isinstance(title, str) and title.strip() else self.puzzle.id


def vet(
    puzzles: Sequence[Puzzle], *, timeout: float, jobs: int | None, explain: bool = False
) -> list[Vetted]:
    """Prove every puzzle unique, then grade it. With `explain`, the grades have their steps."""
    if not puzzles:
        raise InputError("there is no puzzle to play or print")
    with closing(map_batch(partial(check, timeout=timeout), puzzles, jobs=jobs)) as checked:
        verdicts = list(checked)
    _require_unique(verdicts)
    with closing(map_batch(partial(_graded, timeout, explain), verdicts, jobs=jobs)) as graded:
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


def _graded(timeout: float, explain: bool, verdict: Verdict) -> Vetted:
    puzzle, (solution,) = verdict.puzzle, verdict.solutions
    work = explain_within if explain else grade_within
    try:
        grade: Grade = isolate(partial(work, puzzle), timeout, (work.__module__,))
    except WorkerLostError as lost:
        if lost.cause not in ("timeout", "memory"):
            raise
        return Vetted(puzzle, solution, None)
    if grade.outcome == "contradiction" or differences(grade.marks, solution):
        raise WrongAnswerError(f"deduction and {verdict.method} disagree about {puzzle.id}")
    return Vetted(puzzle, solution, grade)
