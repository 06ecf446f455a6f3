"""A choice of solver, as ``--solver`` gives it. No solver is loaded unless it is named."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from nurikave.arguments import settings_in
from nurikave.errors import InputError

Backend = Literal["sat", "cpsat"]

WITH_CARDINALITY = ("gluecard3", "gluecard4", "minicard")
WITH_PROPAGATORS = ("cadical195", "cadical300")


class Solver(NamedTuple):
    name: str  # PySAT's full name for it, or cpsat, or exec
    text: str  # how results name it
    parameters: tuple[tuple[str, Any], ...] = ()
    command: tuple[str, ...] = ()
    folder: str | None = None  # where the command was given

    @property
    def backend(self) -> Backend:
        return "cpsat" if self.name == "cpsat" else "sat"


def plain_solver(name: str) -> Solver:
    return Solver(name, name)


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


def parsed_value(key: str, text: str, sort: type) -> Any:
    """A parameter's value as a bool, an int or a float."""
    truths = {"true": True, "on": True, "1": True, "false": False, "off": False, "0": False}
    try:
        return truths[text.lower()] if sort is bool else sort(truths.get(text.lower(), text))
    except (KeyError, ValueError):
        wanted = {bool: "on or off", int: "a whole number", float: "a number"}[sort]
        raise InputError(f"{key} is {wanted}, not {text!r}") from None


def unknown_parameter(solver: str, key: str, known: list[str]) -> InputError:
    from difflib import get_close_matches

    near = known if len(known) < 8 else get_close_matches(key, known)
    advice = f": try {', '.join(near)}" if near else ""
    return InputError(f"{solver} has no parameter {key!r}{advice}")
