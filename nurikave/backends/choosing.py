"""The solver that ``--solver`` names. None is loaded unless it is named."""

from collections.abc import Callable
from typing import Any

from nurikave.arguments import settings_in
from nurikave.backends.solvers import Solver
from nurikave.errors import InputError


def solver_named(text: object) -> Solver:
    """``NAME``, ``NAME:KEY=VALUE,…`` or ``exec:COMMAND``, checked as far as can be beforehand."""
    name, colon, rest = (part.strip() for part in str(text).partition(":"))
    if name.lower() == "exec":
        from nurikave.backends.program import program_solver

        return program_solver(rest)
    checked_parameter: Callable[[str, str, str], tuple[str, Any]]
    if name.lower() == "cpsat":
        from nurikave.backends import cpsat

        name, checked_parameter = "cpsat", cpsat.checked_parameter
    else:
        from nurikave.backends import pysat_solvers

        name, checked_parameter = pysat_solvers.full_name(name), pysat_solvers.checked_parameter
    try:
        given = settings_in(rest) if colon else {}
        parameters = tuple(checked_parameter(name, *pair) for pair in given.items())
    except InputError as error:
        raise InputError(f"in the solver {text}: {error}") from None
    if len(dict(parameters)) < len(parameters):
        raise InputError(f"in the solver {text}: one parameter is given under two names")
    pairs = ",".join(f"{key}={value}" for key, value in given.items())
    return Solver(name, f"{name}{colon}{pairs}", parameters)
