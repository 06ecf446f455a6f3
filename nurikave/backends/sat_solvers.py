"""PySAT's solvers by name, and how they differ."""

from functools import cache

from pysat.solvers import Solver, SolverNames

from nurikave.errors import InputError

WITH_CARDINALITY = frozenset({"gluecard3", "gluecard4", "minicard"})
SINGLE_USE = frozenset({"kissat404"})  # a second solve aborts the process
NOT_INTERRUPTIBLE = ("cadical", "cryptosat", "kissat", "lingeling")  # only a kill stops these

_ALIASES: dict[str, tuple[str, ...]] = {
    name: aliases for name, aliases in vars(SolverNames).items() if not name.startswith("_")
}


def solver_names() -> list[str]:
    return sorted(_ALIASES)


@cache
def solver_named(name: str) -> str:
    """The full name of a PySAT solver that can run here, given any of its names."""
    for full_name, aliases in _ALIASES.items():
        if name.lower() in (full_name, *aliases):
            try:
                new_solver(full_name).delete()
            except (AssertionError, ImportError, NotImplementedError) as error:
                raise InputError(f"the solver {name!r} cannot run here: {error}") from error
            return full_name
    raise InputError(f"PySAT has no solver {name!r}: use one of {', '.join(solver_names())}")


def new_solver(full_name: str) -> Solver:
    return Solver(name=_ALIASES[full_name][0])
