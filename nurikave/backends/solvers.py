"""A solver with its parameters, as plain data."""

from typing import Any, Literal, NamedTuple

from nurikave.errors import InputError

Backend = Literal["sat", "cpsat"]

WITH_CARDINALITY = ("gluecard3", "gluecard4", "minicard")
WITH_PROPAGATORS = ("cadical195", "cadical300")
WITHOUT_CONFLICTS = ("cryptosat", "exec", "kissat404", "lingeling")  # no count, or no budget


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
