"""Clauses given to a PySAT solver."""

import random
import threading
from collections.abc import Sequence

from nurikave.backends import sat_solvers
from nurikave.backends.cnf import CnfModel
from nurikave.backends.model import Clause, Values, without_constants
from nurikave.runtime.deadline import Deadline

_CONFLICTS_BEFORE_TIMER = 500  # most solves end sooner than a timer thread could start


class SatModel(CnfModel):
    """A seed other than 0 shuffles the clauses, which sends any solver another way."""

    def __init__(self, deadline: Deadline, solver: str, seed: int = 0) -> None:
        super().__init__(deadline)
        self._name = solver
        self._counts_natively = solver in sat_solvers.WITH_CARDINALITY
        self._random = random.Random(seed) if seed else None
        self._start_solver()

    def exactly(self, literals: Sequence[int], count: int) -> None:
        if self._counts_natively:
            self._bound_both_ways(*without_constants(literals, count))
        else:
            super().exactly(literals, count)

    def solve(self) -> Values | None:
        self.deadline.check()
        if self._name in sat_solvers.SINGLE_USE:
            self._start_solver()
        if self._name.startswith(sat_solvers.NOT_INTERRUPTIBLE):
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
        self._owner = sat_solvers.new_solver(self._name)  # frees the solver when it is dropped
        self._solver = self._owner.solver
        self._solver.append_formula(self.clauses)

    def _solve_until_deadline(self) -> bool | None:
        self._solver.conf_budget(-1)
        seconds = min(self.deadline.remaining, threading.TIMEOUT_MAX)
        timer = threading.Timer(seconds, self._solver.interrupt)
        timer.start()
        try:
            satisfiable: bool | None = self._solver.solve_limited(expect_interrupt=True)
        finally:
            timer.cancel()
            timer.join()  # it must not touch a solver that has been freed
        return satisfiable

    def _store(self, clauses: Sequence[Clause]) -> None:
        if self._random:
            clauses = [self._random.sample(clause, len(clause)) for clause in clauses]
            self._random.shuffle(clauses)
        if self._name in sat_solvers.SINGLE_USE:
            self.clauses += clauses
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
