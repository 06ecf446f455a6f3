"""Running a method in this process, with the referee over it. This is the work of a worker."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pkgutil import resolve_name

from nurikave.backends.model import Model
from nurikave.checking.methods import DEFAULT_SOLVER, Method, method_named
from nurikave.checking.results import Count, Progress, Statistics, Verdict
from nurikave.encodings.encoding import Encoding
from nurikave.errors import InputError, OutOfTimeError, WrongAnswerError
from nurikave.puzzle import Puzzle, Shading, require_shading
from nurikave.referee.rules import broken_rules
from nurikave.runtime.deadline import Deadline

_VERDICTS = ("none", "unique", "multiple")
_QUICK_SECONDS = 0.02


def find_solutions(puzzle: Puzzle, deadline: Deadline, limit: int = 2) -> tuple[Shading, ...]:
    """Up to `limit` solutions by `auto`; fewer means that there are no more."""
    return tuple(islice(Run(puzzle, method_named("auto"), deadline).solutions(), limit))


class Run:
    """One method at work on one puzzle."""

    def __init__(
        self,
        puzzle: Puzzle,
        method: Method,
        deadline: Deadline,
        solver: str | None = None,
        seed: int = 0,
    ) -> None:
        self.puzzle = puzzle
        self.method = method
        self.deadline = deadline
        self.model = new_model(method, deadline, solver, seed)
        self._stops_by_itself = method.name == "auto" and solver in (None, DEFAULT_SOLVER)
        self._found: dict[Shading, None] = {}  # an ordered set
        self._built_at: float | None = None
        self._solved_at: float | None = None

    def solutions(self) -> Iterator[Shading]:
        for claim in self._claims():
            shading = refereed(self.puzzle, claim, self.method.name)
            if shading in self._found:
                raise WrongAnswerError(f"{self.method.name} gave the same solution twice")
            self._found[shading] = None
            self._solved_at = self._solved_at or self.deadline.elapsed
            yield shading
            self._report()
            self.deadline.check()

    def progress(self) -> Progress:
        now = self.deadline.elapsed
        built_at = now if self._built_at is None else self._built_at
        solved_at = self._solved_at or now
        statistics = Statistics(
            **(vars(self.model.measured()) if self.model else {}),
            build_seconds=built_at,
            solve_seconds=solved_at - built_at,
            prove_seconds=now - solved_at,
        )
        return Progress(len(self._found), tuple(islice(self._found, 2)), statistics, now)

    def until(self, limit: int | None) -> tuple[Progress, str | None]:
        """Look for solutions up to a limit. Also gives the reason if time ran out first."""
        try:
            for _ in self.solutions():
                if len(self._found) == limit:
                    break
        except OutOfTimeError as error:
            return self.progress(), str(error)
        return self.progress(), None

    def _report(self) -> None:
        """In case the worker is killed. That is unlikely enough to spare a quick run the cost."""
        if not self._stops_by_itself or self.deadline.elapsed > _QUICK_SECONDS:
            self.deadline.keep(self.progress())

    def _claims(self) -> Iterable[object]:
        source = self.method._source
        if self.model is not None:
            encoding = encode(self.puzzle, self.method, self.model)
            self._built_at = self.deadline.elapsed
            self._report()
            return map(encoding.board.shading, encoding.solutions())
        self._built_at = 0.0
        claims: Iterable[object] = (
            resolve_name(source)(self.puzzle, self.deadline)
            if isinstance(source, str)
            else source(self.puzzle)
        )
        return claims


def encode(puzzle: Puzzle, method: Method, model: Model) -> Encoding:
    if isinstance(method._source, str):
        encoding: Encoding = resolve_name(method._source)(puzzle, model)
        return encoding
    from nurikave.encodings.plugins import encode_plugin

    return encode_plugin(method._source, method._cuts, puzzle, model)


def refereed(puzzle: Puzzle, claim: object, method: str) -> Shading:
    try:
        shading = require_shading(puzzle, claim)
    except InputError as error:
        raise WrongAnswerError(f"{method} gave something that is no shading: {error}") from None
    if broken := broken_rules(puzzle, shading):
        raise WrongAnswerError(f"{method} gave a false solution: {broken[0].message}")
    return shading


def reach_verdict(unknown: Verdict, method: Method, seed: int, deadline: Deadline) -> Verdict:
    """Fill in a verdict that starts as unknown."""
    cpu_start = time.process_time()
    reached, reason = Run(unknown.puzzle, method, deadline, unknown.solver, seed).until(2)
    return replace(
        unknown,
        verdict="unknown" if reason else _VERDICTS[reached.found],
        reason=reason,
        solutions=reached.solutions,
        seconds=reached.seconds,
        cpu_seconds=time.process_time() - cpu_start,
        statistics=reached.statistics,
    )


def reach_count(empty: Count, method: Method, limit: int | None, deadline: Deadline) -> Count:
    """Fill in a count that starts at nought."""
    reached, reason = Run(empty.puzzle, method, deadline, empty.solver).until(limit)
    return replace(
        empty,
        count=reached.found,
        complete=reason is None and reached.found != limit,
        reason=reason,
        seconds=reached.seconds,
        statistics=reached.statistics,
    )


def new_model(
    method: Method, deadline: Deadline, solver: str | None = None, seed: int = 0
) -> Model | None:
    if method.backend == "sat":
        from nurikave.backends.sat import SatModel

        return SatModel(deadline, solver or DEFAULT_SOLVER, seed)
    if method.backend == "cpsat":
        from nurikave.backends.cpsat import CpSatModel

        return CpSatModel(deadline, seed)
    return None
