"""Clauses given to a PySAT solver."""

from collections.abc import Iterable, Mapping, Sequence

from nurikave.backends import pysat_solvers
from nurikave.backends.cnf import CnfModel
from nurikave.backends.model import TRUE, Clause, PartialCuts, Values
from nurikave.backends.propagator import CutFollower, Follower, Propagator
from nurikave.backends.solvers import WITH_CARDINALITY, Solver
from nurikave.runtime.deadline import Deadline

_CONFLICTS_BEFORE_TIMER = 500  # most solves end sooner than a timer thread could start


class SatModel(CnfModel):
    def __init__(
        self,
        deadline: Deadline,
        solver: Solver,
        counting: str = "mixed",
        seed: int = 0,
        *,
        keeps_clauses: bool = False,
    ) -> None:
        super().__init__(deadline, counting, seed)
        self._name, self._parameters = solver.name, solver.parameters
        self._counts_natively = solver.name in WITH_CARDINALITY and counting in ("mixed", "native")
        self._keeps_clauses = keeps_clauses or solver.name in pysat_solvers.SINGLE_USE
        self._propagator: Propagator | None = None
        self._start_solver()

    def propagate(self, literals: Mapping[int, int], cuts: PartialCuts) -> None:
        self.follow(CutFollower(literals, cuts), literals.values())

    def follow(self, follower: Follower, literals: Iterable[int]) -> None:
        if self._propagator is None:
            self._propagator = Propagator(self.tally, self.deadline)
            self._solver.connect_propagator(self._propagator)
            self._solver.observe(TRUE)
        variables = list(dict.fromkeys(map(abs, literals)))
        self._propagator.add(follower, variables)
        for variable in variables:
            self._solver.observe(variable)

    def solve(self) -> Values | None:
        self.deadline.check()
        if self._name in pysat_solvers.SINGLE_USE:
            self._start_solver()
        satisfiable = self._solve_within_limits()
        self._count_conflicts()
        if self._propagator:
            self._propagator.raise_any_failure()
        if satisfiable is None:
            self._conflicts_left()
            raise self.deadline.error()
        if not satisfiable:
            return None
        values: list[int] = self._solver.get_model()
        values += [0] * (self.top - len(values))  # a solver never saw a variable in no clause
        return values

    def _start_solver(self) -> None:
        self._owner = pysat_solvers.new_solver(self._name, self._parameters)
        self._solver = self._owner.solver  # which is freed when its owner is dropped
        self._solver.append_formula(self.clauses)

    def _solve_within_limits(self) -> bool | None:
        """Only `solve_limited` may follow a budget: `solve` gives False when that runs out."""
        solver, left = self._solver, self._conflicts_left()
        satisfiable: bool | None
        if self._name.startswith(pysat_solvers.NOT_INTERRUPTIBLE):
            if left:
                solver.conf_budget(left)
            satisfiable = solver.solve_limited() if left else solver.solve()
            return satisfiable
        solver.conf_budget(min(_CONFLICTS_BEFORE_TIMER, left or _CONFLICTS_BEFORE_TIMER))
        if (satisfiable := solver.solve_limited()) is None:
            self._count_conflicts()
            solver.conf_budget(self._conflicts_left() or -1)
            with self.deadline.calling_at_end(solver.interrupt):
                satisfiable = solver.solve_limited(expect_interrupt=True)
        return satisfiable

    def _conflicts_left(self) -> int | None:
        return self.deadline.conflicts_left(self.tally.conflicts or 0)

    def _count_conflicts(self) -> None:
        try:
            self.tally.conflicts = self._solver.accum_stats()["conflicts"]
        except NotImplementedError:
            self.tally.conflicts = None

    def _store(self, clauses: Sequence[Clause]) -> None:
        if self._keeps_clauses:
            self.clauses += clauses
        if self._name in pysat_solvers.SINGLE_USE:
            return
        add_clause = self._solver.add_clause
        for clause in clauses:
            add_clause(clause)

    def _at_most(self, literals: list[int], bound: int) -> None:
        if self._counts_natively:
            self.tally.constraints += 1
            self._solver.add_atmost(literals, bound)
        else:
            super()._at_most(literals, bound)
