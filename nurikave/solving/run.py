"""Running a method on a puzzle, with the referee over every solution.

The search bounds itself, so it runs in the caller's process. A solver, or a user's method, runs in
a worker. `auto` does the one and then, if its presolve has not finished, the other.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from time import thread_time
from typing import TYPE_CHECKING

from nurikave._search import Search
from nurikave.backends.solvers import Solver
from nurikave.board import UNDECIDED, WALL, Shading, rows_of
from nurikave.encodings import encode
from nurikave.encodings.options import Options
from nurikave.errors import InputError, LimitError, SolverError, WorkerLostError, WrongAnswerError
from nurikave.kinds import CAVE, NURIKABE
from nurikave.puzzle import Puzzle, require_shading
from nurikave.referee.rules import rules_broken_by
from nurikave.runtime.deadline import Deadline
from nurikave.solving.methods import Method, method_named, modules_for, solver_for
from nurikave.solving.progress import Progress, Statistics

if TYPE_CHECKING:
    from nurikave.backends.model import Model
    from nurikave.encodings.encoding import Encoding, Remainder

# The presolve works in spells, each about as long as the solver would take to get going. It gets
# another while it settles cells, and a little more work for each solution that it lists.
_WORK_A_CELL = {NURIKABE: 40_000, CAVE: 15_000}
_MORE_A_SOLUTION = 2_000
_MOST_SPELLS = 20
_HOPELESS = 0.85  # the share of cells that, left after the first spell, earns no second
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
    return run._progress(deadline).statistics.conflicts or 0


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
    ) -> None:
        self._puzzle, self._method, self._limit = puzzle, method, limit
        self._solver, self._seed = solver, seed
        self._found: dict[str, None] = {}  # an ordered set, of all rows as one string
        self._remainder: Remainder | None = None
        self._model: Model | None = None
        self._searched_at: float | None = None
        self._built_at: float | None = None
        self._solved_at: float | None = None

    def finish(self, timeout: float, *, isolated: bool = False) -> Progress:
        """Do all the work, each part where it belongs, or if `isolated` all of it in a worker.

        A limit or a crash gives a `reason`.
        """
        deadline, cpu_start = Deadline(timeout), thread_time()
        try:
            if not isolated and self.search(deadline):
                return self._progress(deadline, thread_time() - cpu_start)
        except LimitError as error:
            return self._progress(deadline, thread_time() - cpu_start, str(error))
        return self._in_worker(deadline, thread_time() - cpu_start)

    def search(self, deadline: Deadline) -> bool:
        """False if that leaves work for `solve`, as it does in a method that has no search."""
        if (presolve := self._method._presolve) == "off":
            return False
        if presolve == "on":
            self._remainder = propagated(self._puzzle, deadline)
            self._searched_at = deadline.elapsed
            return self._remainder is None
        search, left = Search(self._puzzle), _HOPELESS * self._puzzle.rows * self._puzzle.cols
        for spells in range(1, _MOST_SPELLS + 1):
            if (remainder := self._search_on(search, spells, deadline)) is None:
                return True
            before, left = left, remainder[0].count(UNDECIDED)
            if left >= before:
                break
        self._remainder, self._searched_at = remainder, deadline.elapsed
        return False

    def solve(self, deadline: Deadline, *, reports: bool = False) -> None:
        """With `reports`, the progress outlives a worker that is killed."""
        claims, none_left = self._claims(deadline), object()
        while len(self._found) != self._limit:
            if reports:
                deadline.keep(self._progress(deadline))
            if (claim := next(claims, none_left)) is none_left:
                break
            self._accept(claim, deadline)

    def solutions(self, most: int) -> tuple[Shading, ...]:
        return tuple([rows_of(found, self._puzzle.cols) for found in islice(self._found, most)])

    def _search_on(self, search: Search, spells: int, deadline: Deadline) -> "Remainder | None":
        """What is left once the spells are used up, or None if the search has finished."""
        puzzle = self._puzzle
        while len(self._found) != self._limit:
            earned = spells * _WORK_A_CELL[puzzle.kind] + len(self._found) * _MORE_A_SOLUTION
            most_work = earned * puzzle.rows * puzzle.cols if self._method.backend else None
            if (solution := search.next(deadline, most_work)) is None:
                return search.remainder()
            self._accept(rows_of(solution, puzzle.cols), deadline)
        return None

    def _in_worker(self, deadline: Deadline, cpu_seconds: float) -> Progress:
        from nurikave.runtime.pool import isolate

        work, spent = partial(self._work, cpu_seconds), self._searched_at or 0.0
        before = self._progress(deadline) if self._remainder else Progress()
        try:
            return isolate(work, deadline.seconds, modules_for(self._method), spent)
        except WorkerLostError as lost:
            reached: Progress = lost.partial or before
            return reached._replace(
                statistics=replace(reached.statistics, conflicts=None),  # it could not tell
                seconds=lost.seconds,
                cpu_seconds=lost.cpu_seconds and lost.cpu_seconds + cpu_seconds,
                reason=str(lost),
                error=lost.crash,
            )

    def _work(self, cpu_before: float, deadline: Deadline) -> Progress:
        from nurikave.runtime.worker import cpu_seconds

        cpu_start, reason, error = cpu_seconds() - cpu_before, None, None
        try:
            if self._remainder or not self.search(deadline):
                self.solve(deadline, reports=True)
        except LimitError as limit:
            reason = str(limit)
        except SolverError as failure:
            reason = error = str(failure)
        reached = self._progress(deadline, None, reason)
        return reached._replace(cpu_seconds=cpu_seconds() - cpu_start, error=error)

    def _claims(self, deadline: Deadline) -> Iterator[object]:
        puzzle, method = self._puzzle, self._method
        self._model = new_model(method, deadline, self._solver, self._seed)
        if self._model is None:
            assert method._function
            claims: Iterable[object] = method._function(puzzle)
            return iter(claims)
        encoding = encode_method(puzzle, method, self._model, self._remainder)
        board = encoding.board
        for solution in self.solutions(len(self._found)):
            encoding.require_difference(board.where(solution, WALL), board.all)
        self._built_at = deadline.elapsed
        return map(board.shading, encoding.solutions())

    def _accept(self, claim: object, deadline: Deadline) -> None:
        solution = "".join(refereed(self._puzzle, claim, self._method.name))
        if solution in self._found:
            raise WrongAnswerError(f"{self._method.name} gave the same solution twice")
        self._found[solution] = None
        self._solved_at = self._solved_at or deadline.elapsed
        if len(self._found) != self._limit:
            deadline.check()

    def _progress(
        self, deadline: Deadline, cpu_seconds: float | None = None, reason: str | None = None
    ) -> Progress:
        now = deadline.elapsed
        statistics = self._statistics(now, is_cut_short=reason is not None)
        return Progress(len(self._found), self.solutions(2), statistics, now, cpu_seconds, reason)

    def _statistics(self, now: float, *, is_cut_short: bool) -> Statistics:
        build_start, solved_at = self._searched_at or 0.0, self._solved_at or now
        build = (self._built_at or now) - build_start if self._model else 0.0
        solve = solved_at - build if solved_at > build_start else solved_at
        counts = vars(self._model.measured()) if self._model else {}
        presolved_cells = presolve_seconds = None
        if self._method._presolve != "off" and self._method.backend:
            counts, presolve_seconds = counts or _NO_MODEL, self._searched_at or now
            presolved_cells = self._puzzle.rows * self._puzzle.cols
            if self._remainder:
                presolved_cells -= self._remainder[0].count(UNDECIDED)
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


def refereed(puzzle: Puzzle, claim: object, method: str) -> Shading:
    try:
        shading = require_shading(puzzle, claim)
    except InputError as error:
        raise WrongAnswerError(f"{method} gave something that is no shading: {error}") from None
    if broken := rules_broken_by(puzzle, shading):
        raise WrongAnswerError(f"{method} gave a false solution: {broken[0].message}")
    return shading


def encode_method(
    puzzle: Puzzle, method: Method, model: "Model", remainder: "Remainder | None" = None
) -> "Encoding":
    if method._function:
        from nurikave.encodings.user_defined import encode_plugin

        return encode_plugin(method._function, method._cuts, puzzle, model)
    assert method._options
    return encode(puzzle, model, method._options, remainder)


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
    return (method._options or Options()).counting
