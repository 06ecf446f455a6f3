"""PySAT's solvers by name, how they differ, and their parameters."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import pysolvers
from pysat.solvers import Solver, SolverNames

from nurikave.backends.solvers import parsed_value, unknown_parameter
from nurikave.errors import InputError

SINGLE_USE = frozenset({"kissat404"})  # a second solve aborts the process
NOT_INTERRUPTIBLE = ("cadical", "cryptosat", "kissat", "lingeling")  # only a kill stops these

_ALIASES: dict[str, tuple[str, ...]] = {
    name: aliases for name, aliases in vars(SolverNames).items() if not name.startswith("_")
}
_GLUCOSE_RANGES = {
    "rnd-seed": (1, 2**31 - 1),
    "rnd-freq": (0.0, 1.0),
    **dict.fromkeys(("rnd-init-act", "rnd-pol", "rnd-first-descent"), (False, True)),
}
_UNUSABLE = {
    ("cadical300", "factor"): "PySAT cannot read a solution once the solver has added variables",
    **{(f"cadical{n}", "checkfrozen"): "it aborts a second solve" for n in (153, 195, 300)},
    ("ergo", "jw-mode"): "it needs the whole formula beforehand",
}


def solver_names() -> list[str]:
    return sorted(_ALIASES)


@cache
def full_name(name: str) -> str:
    """Of a solver that can run here, given any of its names."""
    for known, aliases in _ALIASES.items():
        if name.lower() in (known, *aliases):
            try:
                new_solver(known).delete()
            except (AssertionError, ImportError, NotImplementedError) as error:
                raise InputError(f"the solver {name!r} cannot run here: {error}") from error
            return known
    raise InputError(
        f"PySAT has no solver {name!r}: use one of {', '.join(solver_names())}; or exec:COMMAND"
    )


def new_solver(name: str, parameters: Iterable[tuple[str, Any]] = ()) -> Solver:
    solver = Solver(name=_ALIASES[name][0])
    # One at a time, since Glucose takes only one a call. Ergo's preset must not undo the others.
    for key, value in sorted(parameters, key=lambda pair: pair[0] != "emulate"):
        solver.configure({key: value})
    return solver


def checked_parameter(solver: str, key: str, text: str) -> tuple[str, Any]:
    """PySAT ignores a name that it does not know, and CaDiCaL clamps a value without a word."""
    if cause := _UNUSABLE.get((solver, key)):
        raise InputError(f"{key} cannot be set here: {cause}")
    if solver == "ergo":
        return key, _ergo_value(key, text)
    if solver not in parameter_ranges():
        takers = sorted({*parameter_ranges(), "ergo"} & set(_ALIASES))
        raise InputError(f"{solver} takes no parameter such as {key!r}: {', '.join(takers)} do")
    ranges = parameter_ranges()[solver]
    key = next((name for name in ranges if name.lower() == key), key)
    if key not in ranges:
        raise unknown_parameter(solver, key, list(ranges))
    low, high = ranges[key]
    if not low <= (value := parsed_value(key, text, type(low))) <= high:
        raise InputError(f"{key} is from {low} to {high}, not {text}")
    return key, value


@cache
def parameter_ranges() -> dict[str, dict[str, Any]]:
    """A solver's name fixes its version, and so its parameters. A test holds them to PySAT's."""
    cadical = json.loads(Path(__file__).with_name("cadical_parameters.json").read_text("utf-8"))
    return {**cadical, "glucose42": _GLUCOSE_RANGES}


def _ergo_value(key: str, text: str) -> Any:
    """Ergo checks its own, once it is given the type that it wants."""
    for sort in int, float, str:
        try:
            value = text if sort is str else parsed_value(key, text, sort)
            new_solver("ergo", [(key, value)]).delete()
        except (InputError, TypeError, OverflowError):
            continue
        except pysolvers.error as error:
            raise InputError(f"ergo refuses {key}={text}: {error}") from None
        return value
    raise InputError(f"ergo refuses {key}={text}: the value is of the wrong type")
