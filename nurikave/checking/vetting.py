"""Only a puzzle with exactly one solution may be played, or published as finished."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from nurikave.board import Shading, cell_name, differences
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
from nurikave.puzzle import Puzzle
from nurikave.runtime.batch import map_batch
from nurikave.wording import listing, public_name

_MOST_REFUSALS_TOLD = 10


@dataclass(frozen=True)
class Vetted:
    """A puzzle with its solution and grade, both worked out afresh."""

    puzzle: Puzzle
    solution: Shading
    grade: Grade

    @property
    def name(self) -> str:
        return name_of(self.puzzle)


def name_of(puzzle: Puzzle) -> str:
    return public_name(field_text(puzzle, "title") or puzzle.id)


def field_text(puzzle: Puzzle, name: str) -> str:
    """A field that holds words or a number, or else nothing."""
    value = json_value(puzzle.fields.get(name))
    if isinstance(value, float) and value.is_integer():  # as a spreadsheet gives it
        value = int(value)
    is_told = isinstance(value, str | int | float) and not isinstance(value, bool)
    return str(value).strip() if is_told else ""


def vet(
    puzzles: Sequence[Puzzle], *, timeout: float, jobs: int | None, with_steps: bool = False
) -> list[Vetted]:
    """Prove every puzzle unique, then grade it. `with_steps`, the grades are explanations."""
    if not puzzles:
        raise InputError("there is no puzzle to play")
    verdicts = checked(puzzles, timeout=timeout, jobs=jobs)
    require_unique(verdicts, "only a unique puzzle can be played")
    return graded(verdicts, timeout=timeout, jobs=jobs, with_steps=with_steps)


def checked(puzzles: Sequence[Puzzle], *, timeout: float, jobs: int | None) -> list[Verdict]:
    with closing(map_batch(partial(check, timeout=timeout), puzzles, jobs=jobs)) as verdicts:
        return list(verdicts)


def graded(
    unique: Sequence[Verdict], *, timeout: float, jobs: int | None, with_steps: bool = False
) -> list[Vetted]:
    with closing(map_batch(partial(_graded, timeout, with_steps), unique, jobs=jobs)) as vetted:
        return list(vetted)


def require_unique(verdicts: Sequence[Verdict], rule: str) -> None:
    """The error states the `rule`, and then how each puzzle breaks it."""
    refused = [verdict for verdict in verdicts if not verdict]
    reasons = [f"{verdict.id} {_objection(verdict)}" for verdict in refused[:_MOST_REFUSALS_TOLD]]
    if untold := len(refused) - len(reasons):
        reasons.append(f"and {untold:,} more")
    message = f"{rule}: {'; '.join(reasons)}"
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
