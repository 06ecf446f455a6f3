"""The contract on OR-Tools CP-SAT, with its own integers, sums and circuits."""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ortools.sat.python import cp_model

from nurikave.backends.model import FALSE, TRUE, Clause, Model, Tally, Values, without_constants
from nurikave.backends.solvers import Solver, parsed_value, unknown_parameter
from nurikave.errors import InputError, NurikaveError, SolverError, WorkerLostError
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.runtime.pool import isolate

_SHORT_NAMES = {
    "workers": "num_workers",
    "linearization": "linearization_level",
    "presolve": "cp_model_presolve",
}
_OURS_TO_SET = "max_time_in_seconds", "catch_sigint_signal", "enumerate_all_solutions"


class CpSatModel(Model):
    def __init__(self, deadline: Deadline, solver: Solver | None = None, seed: int = 0) -> None:
        super().__init__(deadline)
        self.native = cp_model.CpModel()
        self._parameters = solver.parameters if solver else ()
        self._seed = seed
        self._booleans = [self.native.new_bool_var("true")]
        self.native.add_bool_or(self._booleans)

    def boolean(self, literal: int) -> Any:
        return self._booleans[literal - 1] if literal > 0 else ~self._booleans[-literal - 1]

    def measured(self) -> Tally:
        # Counted from the model itself, to which a user's encoding adds directly.
        proto = self.native.proto
        return replace(
            self.tally, variables=len(proto.variables), constraints=len(proto.constraints)
        )

    def new_literals(self, count: int) -> range:
        self._booleans += [self.native.new_bool_var("") for _ in range(count)]
        self.top += count
        return range(self.top - count + 1, self.top + 1)

    def add_clauses(self, clauses: Sequence[Clause]) -> None:
        self.deadline.check()
        for clause in clauses:
            if TRUE not in clause:
                self.native.add_bool_or([self.boolean(x) for x in clause if x != FALSE])

    def at_most(self, literals: Sequence[int], bound: int) -> None:
        free, bound = without_constants(literals, bound)
        if bound == 1:
            self.native.add_at_most_one([self.boolean(literal) for literal in free])
        elif bound < len(free):
            self.native.add(self._sum(free) <= max(bound, -1))

    def exactly(self, literals: Sequence[int], count: int) -> None:
        free, count = without_constants(literals, count)
        if not 0 <= count <= len(free):
            self.add_clauses([[FALSE]])
        elif count == 1:
            self.native.add_exactly_one([self.boolean(literal) for literal in free])
        elif free:
            self.native.add(self._sum(free) == count)

    def new_depth(self, most: int) -> cp_model.IntVar:
        return self.native.new_int_var(0, most, "")

    def less_if(self, condition: int, smaller: cp_model.IntVar, larger: cp_model.IntVar) -> None:
        self.native.add(smaller < larger).only_enforce_if(self.boolean(condition))

    def new_amount(self, most: int, used: int) -> cp_model.IntVar:
        amount = self.native.new_int_var(0, most, "")
        self.native.add(amount >= 1).only_enforce_if(self.boolean(used))
        self.native.add(amount == 0).only_enforce_if(self.boolean(-used))
        return amount

    def conserve(
        self,
        inflow: Sequence[cp_model.IntVar],
        outflow: Sequence[cp_model.IntVar],
        consumes: int,
        source: int,
    ) -> None:
        total = cp_model.LinearExpr.sum
        balance = self.native.add(total(inflow) == total(outflow) + self.boolean(consumes))
        if source != FALSE:
            balance.only_enforce_if(self.boolean(-source))

    def circuit(self, arcs: Sequence[tuple[int, int, int]]) -> None:
        """The (tail, head, literal) arcs that hold form one loop, which may be empty. A node is
        left out of it by an arc to itself."""
        self.native.add_circuit([(tail, head, self.boolean(used)) for tail, head, used in arcs])

    def solve(self) -> Values | None:
        self.deadline.check()
        solver = self._new_solver()
        # Only the wall clock can be left to its parameters.
        stopping = self.deadline.calling_at_end(solver.stop_search)
        with stopping if self.deadline.cpu_limit else nullcontext():
            status = solver.solve(self.native)
        self.tally.conflicts = (self.tally.conflicts or 0) + solver.num_conflicts
        if status == cp_model.INFEASIBLE:
            return None
        if status == cp_model.MODEL_INVALID:
            raise SolverError(f"CP-SAT refuses its work: {solver.solution_info()}")
        if status == cp_model.UNKNOWN:
            self.deadline.conflicts_left(self.tally.conflicts or 0)
            # It stops a little early rather than late.
            has_time = self.deadline.remaining > max(0.2, self.deadline.seconds / 10)
            if self._parameters and has_time and not self.deadline.is_out_of_cpu:
                raise SolverError("CP-SAT gave up at a limit that its parameters set")
            raise self.deadline.error()
        solution = list(solver.response_proto.solution)
        return [solution[boolean.index] for boolean in self._booleans]

    def exported(self, walls: dict[str, int], *, as_text: bool) -> bytes:
        for name, variable in walls.items():
            self._booleans[variable - 1].name = f"wall_{name}"
        with TemporaryDirectory() as folder:
            path = Path(folder, "model.txt" if as_text else "model.pb")
            if not self.native.export_to_file(str(path)):
                raise NurikaveError(f"CP-SAT could not write the model to {path}")
            return path.read_bytes()

    def _new_solver(self) -> cp_model.CpSolver:
        solver = cp_model.CpSolver()
        parameters = solver.parameters
        parameters.max_time_in_seconds = self.deadline.remaining
        parameters.num_workers = 1  # deterministic, and fair beside the other methods
        parameters.catch_sigint_signal = False
        parameters.random_seed = self._seed
        if self._seed:
            parameters.random_polarity_ratio = 0.05  # without it the seed is never used
        # On these models the LP, presolve and symmetry detection each cost more than they save.
        parameters.linearization_level = 0
        parameters.cp_model_presolve = False
        parameters.symmetry_level = 0
        _set(parameters, self._parameters)
        if left := self.deadline.conflicts_left(self.tally.conflicts or 0):
            parameters.max_number_of_conflicts = min(parameters.max_number_of_conflicts, left)
        return solver

    def _sum(self, literals: Sequence[int]) -> cp_model.LinearExpr:
        return cp_model.LinearExpr.sum([self.boolean(literal) for literal in literals])


@cache
def checked_parameter(solver: str, key: str, text: str) -> tuple[str, Any]:
    """Any of CP-SAT's parameters that holds one number, truth value or choice."""
    defaults, name = cp_model.CpSolver().parameters, _SHORT_NAMES.get(key, key)
    fields = [each for each, value in vars(type(defaults)).items() if isinstance(value, property)]
    if name not in fields:
        raise unknown_parameter("CP-SAT", key, [*_SHORT_NAMES, *fields])
    sort = type(getattr(defaults, name))
    choices = getattr(sort, "__members__", ())
    if (
        name in _OURS_TO_SET
        or name.endswith("_proof")
        or not (choices or sort in (bool, int, float))
    ):
        raise InputError(f"{key} cannot be set here")
    if choices and text.upper() not in choices:
        raise InputError(f"{key} is one of {', '.join(choices).lower()}, not {text!r}")
    parameter = name, text.upper() if choices else parsed_value(key, text, sort)
    try:
        _set(defaults, [parameter])
        refusal = isolate(partial(_refusal_of, parameter), DEFAULT_TIMEOUT, (__name__,))
    except TypeError:
        refusal = "it cannot be as large"
    except WorkerLostError as lost:
        refusal = str(lost)
    if refusal:
        raise InputError(f"CP-SAT refuses {key}={text}: {refusal}")
    return parameter


def _refusal_of(parameter: tuple[str, Any], deadline: Deadline) -> str | None:
    """For a worker, since CP-SAT answers some values by aborting the process."""
    try:
        CpSatModel(deadline, Solver("cpsat", "cpsat", (parameter,))).solve()
    except SolverError as error:
        return str(error).partition(": ")[2]  # nothing, if it only gave up
    return None


def _set(parameters: Any, values: Iterable[tuple[str, Any]]) -> None:
    for name, value in values:
        if isinstance(value, str):  # a choice, which travels by its name
            value = type(getattr(parameters, name)).__members__[value]
        setattr(parameters, name, value)
