"""Clauses given to a PySAT solver."""

from collections.abc import Mapping, Sequence

from nurikave.backends import pysat_solvers
from nurikave.backends.cnf import CnfModel
from nurikave.backends.model import Clause, PartialCuts, Values
from nurikave.backends.propagator import CutPropagator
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
        self._propagator: CutPropagator | None = None
        self._start_solver()

    def propagate(self, literals: Mapping[int, int], cuts: PartialCuts) -> None:
        if self._propagator is None:
            self._propagator = CutPropagator(self.tally)
            self._solver.connect_propagator(self._propagator)
        self._propagator.watch(literals, cuts)
        for literal in literals.values():
            self._solver.observe(abs(literal))

    def solve(self) -> Values | None:
        self.deadline.check()
        if self._name in pysat_solvers.SINGLE_USE:
            self._start_solver()
        if self._name.startswith(pysat_solvers.NOT_INTERRUPTIBLE):
            satisfiable = self._solver.solve()  # False is a proof only because no budget is set
        else:
            self._solver.conf_budget(_CONFLICTS_BEFORE_TIMER)
            satisfiable = self._solver.solve_limited()
            if satisfiable is None:
                satisfiable = self._solve_until_deadline()
        try:
            self.tally.conflicts = self._solver.accum_stats()["conflicts"]
        except NotImplementedError:
            self.tally.conflicts = None
        if satisfiable is None:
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

    def _solve_until_deadline(self) -> bool | None:
        self._solver.conf_budget(-1)
        with self.deadline.calling_at_end(self._solver.interrupt):
            satisfiable: bool | None = self._solver.solve_limited(expect_interrupt=True)
        return satisfiable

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
