"""Running a method in this process, with the referee over it. This is the work of a worker."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from itertools import islice
from pkgutil import resolve_name

from nurikave.backends.model import Model, Tally
from nurikave.checking.methods import DEFAULT_SOLVER, Method, method_named
from nurikave.checking.results import Count, Statistics, Verdict
from nurikave.encodings.encoding import Encoding
from nurikave.errors import InputError, OutOfTimeError, WrongAnswerError
from nurikave.puzzle import Puzzle, Shading, require_shading
from nurikave.referee.rules import broken_rules
from nurikave.runtime.deadline import Deadline

_VERDICTS = ("none", "unique", "multiple")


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
        self.built_at: float | None = None

    def solutions(self) -> Iterator[Shading]:
        seen = set()
        for claim in self._claims():
            shading = refereed(self.puzzle, claim, self.method.name)
            if shading in seen:
                raise WrongAnswerError(f"{self.method.name} gave the same solution twice")
            seen.add(shading)
            yield shading
            self.deadline.check()

    def _claims(self) -> Iterable[object]:
        source = self.method._source
        if self.model is not None:
            encoding = encode(self.puzzle, self.method, self.model)
            self.built_at = self.deadline.elapsed
            return map(encoding.board.shading, encoding.solutions())
        self.built_at = 0.0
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
    run = Run(unknown.puzzle, method, deadline, unknown.solver, seed)
    found: list[Shading] = []
    solved_at = None
    try:
        for shading in islice(run.solutions(), 2):
            found.append(shading)
            if solved_at is None:
                solved_at = deadline.elapsed
                deadline.keep((shading,))
        verdict, reason = _VERDICTS[len(found)], None
    except OutOfTimeError as error:
        verdict, reason = "unknown", str(error)
    seconds = deadline.elapsed
    built_at = seconds if run.built_at is None else run.built_at
    solved_at = seconds if solved_at is None else solved_at
    work = asdict(run.model.tally) if run.model else dict.fromkeys(asdict(Tally()))
    return replace(
        unknown,
        verdict=verdict,
        reason=reason,
        solutions=tuple(found),
        seconds=seconds,
        cpu_seconds=time.process_time() - cpu_start,
        statistics=Statistics(
            **work,
            build_seconds=built_at,
            solve_seconds=solved_at - built_at,
            prove_seconds=seconds - solved_at,
        ),
    )


def reach_count(
    empty: Count, method: Method, solver: str | None, limit: int | None, deadline: Deadline
) -> Count:
    """Fill in a count that starts at nought."""
    found, reason = 0, None
    try:
        for _ in Run(empty.puzzle, method, deadline, solver).solutions():
            found += 1
            if found == limit:
                break
            deadline.keep(found)
    except OutOfTimeError as error:
        reason = str(error)
    complete = found != limit and reason is None
    return replace(empty, count=found, complete=complete, reason=reason, seconds=deadline.elapsed)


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
