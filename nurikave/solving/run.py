"""Running a method on a puzzle, with the referee over every solution.

The compiled searches and the frontier bound themselves, so they run in the caller's process. A
solver, or a user's method, runs in a worker. `auto` runs the search as a presolve, and then lcg, or
a solver if one is named.
"""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice
from math import inf
from time import thread_time
from typing import TYPE_CHECKING, Any

from nurikave._learning import Learner
from nurikave._search import Search
from nurikave.backends.solvers import Solver
from nurikave.board import UNDECIDED, WALL, Shading, rows_of
from nurikave.encodings import encode
from nurikave.encodings.options import Options
from nurikave.errors import InputError, LimitError, SolverError, WorkerLostError, WrongAnswerError
from nurikave.kinds import CAVE, NURIKABE
from nurikave.plain_data import FrozenDict, json_value
from nurikave.puzzle import Puzzle, require_shading
from nurikave.referee.rules import rules_broken_by
from nurikave.runtime.deadline import Deadline, Limits, conflict_error, cpu_error
from nurikave.solving.frontier import Frontier
from nurikave.solving.methods import Method, has_presolve, modules_for, solver_for
from nurikave.solving.outside import OutsideRun
from nurikave.solving.presets import method_named
from nurikave.solving.progress import Progress, Statistics

if TYPE_CHECKING:
    from nurikave.backends.model import Model
    from nurikave.encodings.encoding import Encoding, Remainder

# The presolve works in rounds, each about as long as what follows it would take to get going. It
# gets another while it settles cells, and a little more work for each solution that it lists.
_WORK_BEFORE_LCG = {NURIKABE: 8_000, CAVE: 4_000}  # for each cell, in the search's units
_WORK_BEFORE_SOLVER = {NURIKABE: 40_000, CAVE: 15_000}
_MORE_A_SOLUTION = 2_000
_MOST_ROUNDS = 20
_HOPELESS = 0.85  # the share of cells that, left after the first round, earns no second
# The search's work grows faster than the board, so on a larger one lcg starts at once. But the
# search is still the quicker at listing many solutions.
_MOST_CELLS_TO_PRESOLVE = 750
_MANY_SOLUTIONS = 50
_BYTES_A_SOLUTION, _BYTES_A_ROW = 150, 70  # besides their cells
_NO_MODEL = dict.fromkeys(("variables", "constraints", "cut_rounds", "cuts", "conflicts"), 0)


def find_solutions(
    puzzle: Puzzle, deadline: Deadline, limit: int = 2, method: str = "auto"
) -> tuple[Shading, ...]:
    """Up to `limit` solutions; fewer means that there are no more. For use in a worker."""
    run = Run(puzzle, method_named(method), limit)
    if not run.search(deadline):
        run.solve(deadline)
    return run.solutions(limit)


def conflicts_of(puzzle: Puzzle, method: Method, deadline: Deadline) -> int:
    """Those that the method needs for a verdict. For use in a worker."""
    run = Run(puzzle, method, 2)
    if not run.search(deadline):
        run.solve(deadline)
    return run.progress(deadline).statistics.conflicts or 0


def completions(puzzle: Puzzle, marks: Shading, deadline: Deadline) -> Iterator[Shading]:
    """The solutions that fit the marks, found by the search."""
    search = Search(puzzle, "".join(marks))
    while found := search.next(deadline):
        yield refereed(puzzle, rows_of(found, puzzle.cols), "search")


def completion(puzzle: Puzzle, marks: Shading, deadline: Deadline) -> Shading | None:
    return next(completions(puzzle, marks, deadline), None)


def propagated(puzzle: Puzzle, deadline: Deadline) -> "Remainder | None":
    """What propagation alone leaves, which holds every solution. None if it shows there is none."""
    search = Search(puzzle)
    search.next(deadline, most_work=0)
    return search.remainder()


class Run:
    """One method at work on one puzzle, up to `limit` solutions."""

    def __init__(
        self,
        puzzle: Puzzle,
        method: Method,
        limit: int | None,
        solver: Solver | None = None,
        seed: int = 0,
        *,
        marks: str = "",
        shows_all: bool = False,
    ) -> None:
        """Only solutions that fit the marks count. With `shows_all`, its last progress has all."""
        self._marks, self._shows_all = marks, shows_all
        self._puzzle, self._method, self._limit = puzzle, method, limit
        self._solver, self._seed = solver, seed
        self._ends_with_lcg = solver is None and "lcg" in method.searches
        self._found: dict[str, None] = {}  # an ordered set, of all rows as one string
        self._shown: tuple[Shading, ...] = ()  # the first two
        self._remainder: Remainder | None = None
        self._learner: Learner | None = None
        self._frontier: Frontier | None = None
        self._model: Model | None = None
        self._outside: OutsideRun | None = None
        self._presolved_at: float | None = None
        self._built_at: float | None = None
        self._solved_at: float | None = None

    def finish(self, limits: Limits, *, isolated: bool = False) -> Progress:
        """Do all the work, each part where it belongs, or if `isolated` all of it in a worker.

        A limit or a crash gives a `reason`.
        """
        deadline, cpu_start = Deadline(limits.timeout), thread_time()
        deadline.impose(limits, lambda: thread_time() - cpu_start)
        try:
            is_done = not isolated and self.search(deadline)
        except LimitError as error:
            return self.progress(deadline, thread_time() - cpu_start, error)
        if is_done:
            return _held_to(limits, self.progress(deadline, thread_time() - cpu_start))
        return _held_to(limits, self._in_worker(deadline, limits, thread_time() - cpu_start))

    def search(self, deadline: Deadline) -> bool:
        """False if that leaves work for `solve`, as it does in a method that has no search."""
        if "frontier" in self._method.searches:
            self._frontier = Frontier(self._puzzle, self._marks, keeps_diagram=True)
            for solution in islice(self._frontier.solutions(deadline), self._limit):
                self._accept(solution, deadline)
            return True
        if "search" in self._method.searches:
            if self._presolve(deadline):
                return True
        elif has_presolve(self._method):
            self._remainder = propagated(self._puzzle, deadline)
            self._presolved_at = deadline.elapsed
            if self._remainder is None:
                return True
        if self._ends_with_lcg:
            self._learn(deadline)
        return self._ends_with_lcg

    def solve(self, deadline: Deadline, *, reports: bool = False) -> None:
        """With `reports`, the progress outlives a worker that is killed."""
        none_left = object()
        with closing(self._claims(deadline)) as claims:
            while len(self._found) != self._limit:
                if reports:
                    deadline.keep(self.progress(deadline, is_last=False))
                if (claim := next(claims, none_left)) is none_left:
                    break
                solution = "".join(_shading_in(self._puzzle, claim, self._method.name))
                if all(a in (UNDECIDED, b) for a, b in zip(self._marks, solution, strict=False)):
                    self._accept(solution, deadline)

    def solutions(self, most: int) -> tuple[Shading, ...]:
        return tuple([rows_of(found, self._puzzle.cols) for found in islice(self._found, most)])

    def _presolve(self, deadline: Deadline) -> bool:
        """Run the search: to the end, if nothing follows it. True if it has finished."""
        puzzle, limit = self._puzzle, self._limit
        cells, work_a_round = puzzle.rows * puzzle.cols, _WORK_BEFORE_SOLVER[puzzle.kind]
        if self._ends_with_lcg and limit is not None and limit < _MANY_SOLUTIONS:
            if cells > _MOST_CELLS_TO_PRESOLVE:
                self._presolved_at = deadline.elapsed
                return False
            work_a_round = _WORK_BEFORE_LCG[puzzle.kind]
        search, left = Search(puzzle, self._marks), _HOPELESS * cells
        for rounds in range(1, _MOST_ROUNDS + 1):
            if (remainder := self._search_on(search, rounds * work_a_round, deadline)) is None:
                return True
            before, left = left, remainder[0].count(UNDECIDED)
            if left >= before:
                break
        self._remainder, self._presolved_at = remainder, deadline.elapsed
        return False

    def _search_on(self, search: Search, work: int, deadline: Deadline) -> "Remainder | None":
        """What is left after so much work a cell, or None if the search has finished."""
        cells, is_last = self._puzzle.rows * self._puzzle.cols, self._method.backend is None
        while len(self._found) != self._limit:
            most_work = None if is_last else (work + len(self._found) * _MORE_A_SOLUTION) * cells
            if (solution := search.next(deadline, most_work)) is None:
                return search.remainder()
            self._accept(solution, deadline)
        return None

    def _learn(self, deadline: Deadline) -> None:
        """Run lcg on what the presolve left, to the end."""
        learner = self._learner = Learner(self._puzzle, seed=self._seed)
        if marks := self._remainder[0] if self._remainder else self._marks:
            learner.restrict_to(marks)
        for known in self._found:
            learner.exclude(known)
        while len(self._found) != self._limit and not learner.is_impossible:
            most_conflicts = deadline.conflicts_left(learner.conflicts)
            if solution := learner.solve(deadline, most_conflicts=most_conflicts):
                self._accept(solution, deadline)
                learner.exclude(solution)

    def _in_worker(self, deadline: Deadline, limits: Limits, cpu_seconds: float) -> Progress:
        from nurikave.runtime.pool import isolate

        work, spent = partial(self._work, limits, cpu_seconds), self._presolved_at or 0.0
        before = self.progress(deadline) if self._remainder else Progress()
        cpu_left = (limits.cpu_limit or inf) - cpu_seconds
        try:
            return isolate(work, deadline.seconds, modules_for(self._method), spent, cpu_left)
        except WorkerLostError as lost:
            reached: Progress = lost.partial or before
            phase = "build" if not lost.partial else "prove" if reached.found else "solve"
            return reached._replace(
                statistics=_cut_off(reached.statistics, phase, lost.seconds - reached.seconds),
                seconds=lost.seconds,
                cpu_seconds=lost.cpu_seconds and lost.cpu_seconds + cpu_seconds,
                reason=str(
                    cpu_error(cpu_left + cpu_seconds) if lost.limit == "cpu_limit" else lost
                ),
                error=lost.crash,
                stopped_by=lost.limit,
            )

    def _work(self, limits: Limits, cpu_before: float, deadline: Deadline) -> Progress:
        from nurikave.runtime.worker import cpu_seconds, least_cpu_seconds

        cpu_start, least_start = cpu_seconds() - cpu_before, least_cpu_seconds() - cpu_before
        deadline.impose(limits, lambda: least_cpu_seconds() - least_start)
        stop: LimitError | SolverError | None = None
        try:
            if self._remainder or not self.search(deadline):
                self.solve(deadline, reports=True)
        except (LimitError, SolverError) as error:
            stop = error.with_traceback(None)  # or a cycle would keep the solver in memory
        reached = self.progress(deadline, None, stop)
        return reached._replace(cpu_seconds=json_value(cpu_seconds() - cpu_start))

    def _claims(self, deadline: Deadline) -> Generator[object, None, None]:
        puzzle, method = self._puzzle, self._method
        self._model = new_model(method, deadline, self._solver, self._seed)
        marks = rows_of(self._marks, puzzle.cols) if self._marks else None
        if method.function:
            self._outside = OutsideRun(method, deadline, self._seed, marks)
        if self._model is None:
            assert self._outside
            return self._outside.claims(puzzle)
        encoding = encode_method(puzzle, method, self._model, self._remainder, self._outside)
        board = encoding.board
        if marks:
            encoding.require_marks(marks)
        for solution in self.solutions(len(self._found)):
            encoding.require_difference(board.where(solution, WALL), board.all)
        self._built_at = deadline.elapsed
        return (board.shading(wall) for wall in encoding.solutions())

    def _accept(self, solution: str, deadline: Deadline) -> None:
        if UNDECIDED in solution:
            raise WrongAnswerError(f"{self._method.name} gave a solution with undecided cells")
        shading = rows_of(solution, self._puzzle.cols)
        require_solution(self._puzzle, shading, self._method.name)
        if solution in self._found:
            raise WrongAnswerError(f"{self._method.name} gave the same solution twice")
        self._found[solution] = None
        if len(self._found) <= 2:
            self._shown += (shading,)
            self._solved_at = self._solved_at or deadline.elapsed
        elif len(self._found) != self._limit:
            deadline.check()
            as_rows = len(solution) + len(shading) * _BYTES_A_ROW if self._shows_all else 0
            deadline.check_memory(len(self._found) * (len(solution) + _BYTES_A_SOLUTION + as_rows))

    def progress(
        self,
        deadline: Deadline,
        cpu_seconds: float | None = None,
        stop: LimitError | SolverError | None = None,
        *,
        is_last: bool = True,
    ) -> Progress:
        now = deadline.elapsed
        statistics = self._statistics(now, is_cut_short=stop is not None)
        shown = self.solutions(len(self._found)) if self._shows_all and is_last else self._shown
        reached = Progress(len(self._found), shown, statistics, now, cpu_seconds)
        return _stopped(reached, stop) if stop else reached

    def _statistics(self, now: float, *, is_cut_short: bool) -> Statistics:
        build_start, solved_at = self._presolved_at or 0.0, self._solved_at or now
        counts = self._outside.statistics() if self._outside else {}
        build = min(counts.pop("build_seconds", None) or 0.0, solved_at)
        if self._model:
            build = (self._built_at or now) - build_start
            counts |= vars(self._model.measured())
        solve = solved_at - build if solved_at > build_start else solved_at
        if learner := self._learner:
            counts = {"variables": learner.variables, "conflicts": learner.conflicts}
        if self._frontier:
            counts = {"extra": FrozenDict(states=self._frontier.states)}
        presolved_cells = presolve_seconds = None
        if has_presolve(self._method):
            counts, presolve_seconds = counts or _NO_MODEL, self._presolved_at or now
            presolved_cells = self._puzzle.rows * self._puzzle.cols
            if self._remainder:
                presolved_cells -= self._remainder[0].count(UNDECIDED)
            elif learner:
                presolved_cells = 0
            elif is_cut_short:
                presolved_cells = None
        return Statistics(
            **counts,
            build_seconds=build,
            solve_seconds=solve,
            prove_seconds=max(0.0, now - build - solve),
            presolved_cells=presolved_cells,
            presolve_seconds=presolve_seconds,
        )


def _stopped(reached: Progress, stop: LimitError | SolverError) -> Progress:
    if isinstance(stop, LimitError):
        return reached._replace(reason=str(stop), stopped_by=stop.limit)
    return reached._replace(reason=str(stop), error=str(stop))


def _held_to(limits: Limits, reached: Progress) -> Progress:
    """Solvers notice a limit late, and not equally so. One that ends past it gains nothing."""
    if reached.reason is None:
        _, cpu_limit, conflict_limit = limits
        if conflict_limit and (reached.statistics.conflicts or 0) > conflict_limit:
            return _stopped(reached, conflict_error(conflict_limit))
        if cpu_limit and (reached.cpu_seconds or 0.0) > cpu_limit:
            return _stopped(reached, cpu_error(cpu_limit))
    return reached


def _cut_off(last: Statistics, phase: str, seconds: float) -> Statistics:
    """For a worker that was killed in this phase, so many seconds after its last report."""
    spent = getattr(last, name := f"{phase}_seconds")
    longer: dict[str, Any] = {} if spent is None else {name: spent + max(0.0, seconds)}
    return replace(last, conflicts=None, **longer)


def refereed(puzzle: Puzzle, claim: object, method: str) -> Shading:
    return require_solution(puzzle, _shading_in(puzzle, claim, method), method)


def _shading_in(puzzle: Puzzle, claim: object, method: str) -> Shading:
    try:
        return require_shading(puzzle, claim)
    except InputError as error:
        raise WrongAnswerError(f"{method} gave something that is no shading: {error}") from None


def require_solution(puzzle: Puzzle, shading: Shading, method: str) -> Shading:
    if broken := rules_broken_by(puzzle, shading):
        raise WrongAnswerError(f"{method} gave a false solution: {broken[0].message}")
    return shading


def encode_method(
    puzzle: Puzzle,
    method: Method,
    model: "Model",
    remainder: "Remainder | None" = None,
    outside: OutsideRun | None = None,
) -> "Encoding":
    if method.function:
        from nurikave.encodings.user_defined import encode_plugin

        outside = outside or OutsideRun(method, model.deadline)
        return encode_plugin(outside.function, outside.cuts, puzzle, model)
    assert method.encoding
    return encode(puzzle, model, method.encoding, remainder)


def new_model(
    method: Method, deadline: Deadline, solver: Solver | None = None, seed: int = 0
) -> "Model | None":
    if method.backend is None:
        return None
    if method.backend == "cpsat":
        from nurikave.backends.cpsat import CpSatModel

        return CpSatModel(deadline, solver, seed)
    from nurikave.backends.program import ProgramModel
    from nurikave.backends.sat import SatModel

    solver = solver or solver_for(method, None)
    assert solver
    return (ProgramModel if solver.command else SatModel)(
        deadline, solver, counting_of(method), seed
    )


def counting_of(method: Method) -> str:
    return (method.encoding or Options()).counting
