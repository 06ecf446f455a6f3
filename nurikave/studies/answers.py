"""Asking a method or the deduction engine about a puzzle. Whatever happens is an answer."""

from dataclasses import dataclass, field
from time import perf_counter, thread_time
from typing import Any

from nurikave.backends.solvers import Solver
from nurikave.board import Shading
from nurikave.checking.check import check_with
from nurikave.deduction.grading import Grade, grade
from nurikave.errors import NurikaveError, WrongAnswerError
from nurikave.plain_data import json_object
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Limits, stop_if_cancelled
from nurikave.runtime.pool import outside_signals
from nurikave.solving.methods import Method
from nurikave.solving.progress import Statistics

DEDUCTION = "deduction"

_ENGINE_VERDICTS = {"solved": "unique", "contradiction": "none"}


@dataclass(frozen=True)
class Answer:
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
    stopped_by: str | None = None  # set if that is a limit
    refuted: bool = False  # the referee refused what it gave
    killed: bool = False  # a signal from outside ended its worker
    grade: Grade | None = None  # from the engine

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
            **json_object(vars(self.statistics)),
            "reason": self.reason,
            "error": self.error,
            "stopped_by": self.stopped_by,
            "refuted": self.refuted,
            "killed": self.killed,
        }


def ask_method(
    puzzle: Puzzle,
    method: Method,
    solver: Solver | None,
    limits: Limits,
    seed: int = 0,
    *,
    isolated: bool = False,
) -> Answer:
    started, timeout = perf_counter(), limits.timeout
    try:
        with outside_signals() as signals:
            result = check_with(puzzle, method, solver, limits, seed=seed, isolated=isolated)
    except NurikaveError as error:
        return Answer(
            method.name,
            solver and solver.text,
            timeout,
            seconds=min(perf_counter() - started, timeout),
            reason=str(error),
            error=str(error),
            refuted=isinstance(error, WrongAnswerError),
        )
    stop_if_cancelled()  # a run that Ctrl-C cut short is no answer, and nobody should keep it
    return Answer(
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
        stopped_by=result.stopped_by,
        killed=bool(signals and result.error),
    )


def ask_engine(puzzle: Puzzle, timeout: float) -> Answer:
    """A finished board proves the puzzle unique, and a contradiction that it has no solution."""
    cpu_start = thread_time()
    result = grade(puzzle, timeout=timeout)
    reasons = {"stuck": "no technique finds a further step", "timeout": str(result.limit)}
    return Answer(
        DEDUCTION,
        None,
        timeout,
        verdict=_ENGINE_VERDICTS.get(result.outcome, "unknown"),
        solutions=(result.marks,) if result.outcome == "solved" else (),
        seconds=result.seconds,
        cpu_seconds=thread_time() - cpu_start,
        reason=reasons.get(result.outcome),
        stopped_by=result.limit.limit if result.outcome == "timeout" and result.limit else None,
        grade=result,
    )
