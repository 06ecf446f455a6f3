"""Asking a method or the deduction engine about a puzzle. Whatever happens is an answer."""

from concurrent.futures import CancelledError
from dataclasses import asdict, dataclass, field
from functools import partial
from time import perf_counter, process_time
from typing import TYPE_CHECKING, Any

from nurikave.checking.methods import Method
from nurikave.checking.results import Statistics
from nurikave.checking.verdicts import judge
from nurikave.errors import NurikaveError, WrongAnswerError
from nurikave.puzzle import Puzzle, Shading
from nurikave.runtime.deadline import Deadline
from nurikave.runtime.pool import WorkerLostError, cancellation, isolate

if TYPE_CHECKING:
    from nurikave.deduction.grading import Grade

DEDUCTION = "deduction"

_ENGINE_VERDICTS = {"solved": "unique", "contradiction": "none"}


@dataclass(frozen=True)
class Opinion:
    """One run. Its solutions have passed the referee, also where the verdict is unknown."""

    method: str
    solver: str | None
    timeout: float
    verdict: str = "unknown"
    solutions: tuple[Shading, ...] = ()
    seconds: float = 0.0
    cpu_seconds: float | None = None
    statistics: Statistics = field(default=Statistics())
    reason: str | None = None  # why the verdict is unknown
    error: str | None = None  # set if that is a crash or a false answer, and not a limit
    refuted: bool = False  # the referee refused what it gave
    grade: "Grade | None" = None  # from the engine

    @property
    def hit_limit(self) -> bool:
        """Whether more time might bring a verdict."""
        stuck = self.grade is not None and self.grade.outcome == "stuck"
        return self.verdict == "unknown" and not self.error and not stuck

    def to_json(self) -> dict[str, Any]:
        return {
            "method": self.method,
            "solver": self.solver,
            "timeout": self.timeout,
            "verdict": self.verdict,
            "seconds": self.seconds,
            "cpu_seconds": self.cpu_seconds,
            **asdict(self.statistics),
            "reason": self.reason,
            "error": self.error,
            "refuted": self.refuted,
        }


def ask_method(
    puzzle: Puzzle, method: Method, solver: str | None, timeout: float, seed: int = 0
) -> Opinion:
    started = perf_counter()
    try:
        result = judge(puzzle, method, solver, timeout, seed=seed)
    except NurikaveError as error:
        return Opinion(
            method.name,
            solver,
            timeout,
            seconds=min(perf_counter() - started, timeout),
            reason=str(error),
            error=str(error),
            refuted=isinstance(error, WrongAnswerError),
        )
    _stop_if_cancelled()
    return Opinion(
        method.name,
        result.solver,
        timeout,
        verdict=result.verdict,
        solutions=result.solutions,
        seconds=result.seconds,
        cpu_seconds=result.cpu_seconds,
        statistics=result.statistics,
        reason=result.reason,
        error=result.error,
    )


def ask_engine(puzzle: Puzzle, timeout: float) -> Opinion:
    """A finished board proves the puzzle unique, and a contradiction that it has no solution."""
    try:
        return isolate(partial(_deduce, puzzle), timeout, ("nurikave.deduction.grading",))
    except WorkerLostError as lost:
        _stop_if_cancelled()
        return Opinion(
            DEDUCTION,
            None,
            timeout,
            seconds=lost.seconds,
            cpu_seconds=lost.cpu_seconds,
            reason=str(lost),
            error=lost.crash,
        )


def _stop_if_cancelled() -> None:
    """A run that Ctrl-C cut short is no answer: nobody should keep it, or ask the next method."""
    if (cancelled := cancellation.get()) and cancelled.is_set():
        raise CancelledError


def _deduce(puzzle: Puzzle, deadline: Deadline) -> Opinion:
    from nurikave.deduction.grading import grade_within

    cpu_start = process_time()
    grade = grade_within(puzzle, deadline)
    reasons = {"stuck": "no technique finds a further step", "timeout": str(deadline.error())}
    return Opinion(
        DEDUCTION,
        None,
        deadline.seconds,
        verdict=_ENGINE_VERDICTS.get(grade.outcome, "unknown"),
        solutions=(grade.marks,) if grade.outcome == "solved" else (),
        seconds=deadline.elapsed,
        cpu_seconds=process_time() - cpu_start,
        reason=reasons.get(grade.outcome),
        grade=grade,
    )
