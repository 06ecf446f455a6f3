"""The methods that can judge a puzzle, by name."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from nurikave.errors import InputError
from nurikave.kinds import (
    CAVE,
    KINDS,
    Kind,
    kind_named,
    parts_in,
)
from nurikave.plain_data import json_object
from nurikave.puzzle import Puzzle

Backend = Literal["sat", "cpsat"]

DEFAULT_SOLVER = "gluecard4"

_RECIPES = "nurikave.encodings.recipes"
_BACKEND_MODULES = {"sat": "nurikave.backends.sat", "cpsat": "nurikave.backends.cpsat"}


@dataclass(frozen=True)
class Method:
    """A way to list a puzzle's solutions.

    Attributes
    ----------
    name
        What ``method=`` takes.
    description
        One line about it.
    backend
        ``sat``, ``cpsat``, or None if it needs no solver.
    kinds
        The kinds of puzzle that it is for.

    Examples
    --------
    >>> nk.methods()[0].kinds
    ('nurikabe', 'cave')
    """

    name: str
    description: str
    backend: Backend | None
    # An import path, or a user's function, which is pickled whole to reach workers anywhere.
    _source: str | Callable[..., Any] = field(repr=False)
    kinds: tuple[Kind, ...] = KINDS
    _is_lazy: bool = field(default=False, repr=False)
    _cuts: Callable[..., Any] | None = field(default=None, repr=False)
    # It starts with the search: as a presolve if it has a backend, and else to the end.
    _searches: bool = field(default=False, repr=False)
    _is_isolated: bool = field(default=False, repr=False)  # even its search runs in a worker

    def to_json(self) -> dict[str, object]:
        """The fields as ``--json`` prints them."""
        return json_object(
            {"name": self.name, "kinds": self.kinds, "description": self.description}
        )


def _encoding(name: str, backend: Backend, description: str, **options: Any) -> Method:
    recipe = name.split("-")[-1]
    is_lazy = recipe in ("auto", "lazy")
    return Method(name, description, backend, f"{_RECIPES}:{recipe}", _is_lazy=is_lazy, **options)


_BUILT_IN = (
    _encoding("auto", "sat", "The fastest: a presolve, then SAT on what is left", _searches=True),
    _encoding("sat-lazy", "sat", "SAT, with cuts added as candidates break connectivity"),
    _encoding("sat-flow", "sat", "SAT, with a single-commodity flow in binary amounts"),
    _encoding("sat-tree", "sat", "SAT, with parent arcs and depths"),
    _encoding("cpsat-lazy", "cpsat", "CP-SAT, solved anew after each round of cuts"),
    _encoding("cpsat-flow", "cpsat", "CP-SAT, with a single-commodity flow in integers"),
    _encoding("cpsat-tree", "cpsat", "CP-SAT, with parent arcs and integer depths"),
    _encoding("cpsat-loop", "cpsat", "CP-SAT, with the cave's outline as a circuit", kinds=(CAVE,)),
    Method(
        "search",
        "No solver: propagation, probing and backtracking",
        None,
        "nurikave._search",
        _searches=True,
    ),
)
_methods = {method.name: method for method in _BUILT_IN}


def methods() -> tuple[Method, ...]:
    """List the methods that check and count.

    Returns
    -------
    tuple of Method
        The built-in ones, and then your own.

    Examples
    --------
    >>> nk.methods()[0].name
    'auto'
    """
    return tuple(_methods.values())


def register_method(
    name: str,
    function: Callable[..., Any],
    *,
    backend: Backend | None = None,
    cuts: Callable[..., Any] | None = None,
    kinds: Iterable[str] = KINDS,
    description: str = "",
) -> None:
    """Add a method of your own, or replace one that you added before.

    Parameters
    ----------
    name
        Letters, digits and any of ``._+-``.
    function
        With ``backend="sat"``, ``function(puzzle, wall, pool)`` returns or yields clauses: ``wall``
        maps each cell to its variable, and ``pool`` is a PySAT ``IDPool`` for further ones. With
        ``"cpsat"``, ``function(puzzle, wall, model)`` adds to a ``CpModel``. With no backend,
        ``function(puzzle)`` yields each solution once, as a shading.
    backend
        ``sat``, ``cpsat`` or None.
    cuts
        For a lazy encoding: ``cuts(puzzle, wall, shading)`` returns clauses over the integers in
        ``wall`` that rule out a candidate, or none to accept it.
    kinds
        The kinds of puzzle that it is for.
    description
        One line about it.

    Returns
    -------
    None
        The name then works wherever a built-in one does.

    Raises
    ------
    InputError
        If the name is a built-in one, or an argument is not acceptable.

    Examples
    --------
    >>> def no_wall(puzzle, wall, pool):
    ...     return [[-variable] for variable in wall.values()]
    >>> nk.register_method("no-wall", no_wall, backend="sat")
    >>> nk.check(nk.Puzzle("cave", 1, 2, {(0, 0): 2}), "no-wall").solutions
    (('..',),)
    """
    if not isinstance(name, str) or not re.fullmatch(r"\w[\w.+-]*", name):
        raise InputError(f"a method's name is letters, digits and any of ._+-, not {name!r}")
    if any(method.name == name for method in _BUILT_IN):
        raise InputError(f"{name!r} is a built-in method: choose another name")
    if backend not in (None, *_BACKEND_MODULES):
        raise InputError(f"the backend is 'sat', 'cpsat' or None, not {backend!r}")
    if not callable(function) or not (cuts is None or callable(cuts)):
        raise InputError("a method and its cuts are given as functions")
    if cuts and not backend:
        raise InputError("cuts need a backend to be added to")
    own_kinds = tuple(map(kind_named, [kinds] if isinstance(kinds, str) else kinds))
    from nurikave.runtime.pool import retire_workers

    retire_workers()  # they may hold an older version of the method's module
    _methods[name] = Method(name, description, backend, function, own_kinds, bool(cuts), cuts)


def method_named(name: str) -> Method:
    if (
        not isinstance(name, str)
        or (method := _methods.get(name, _methods.get(name.lower()))) is None
    ):
        raise InputError(f"there is no method {name!r}: use one of {', '.join(_methods)}")
    return method


def require_kind(method: Method, puzzle: Puzzle) -> None:
    if puzzle.kind not in method.kinds:
        raise InputError(
            f"{method.name} is only for {' and '.join(method.kinds)}, not {puzzle.kind}"
        )


def solver_for(method: Method, solver: str | None) -> str | None:
    """The full name of the PySAT solver that a method will use; None outside PySAT."""
    if solver is None:
        return DEFAULT_SOLVER if method.backend == "sat" else None
    if method.backend != "sat":
        raise InputError(f"{method.name} does not use PySAT, so it takes no solver")
    from nurikave.backends.sat_solvers import solver_named

    return solver_named(str(solver))


def modules_for(method: Method) -> tuple[str, ...]:
    """What a worker imports before the clock starts."""
    source = method._source
    own = source.partition(":")[0] if isinstance(source, str) else "nurikave.encodings.user_defined"
    backend = [_BACKEND_MODULES[method.backend], "pysat.card"] if method.backend else []
    parts = parts_in("referee", "encodings") if method.backend else parts_in("referee")
    return "nurikave.checking.run", "psutil", own, *backend, *parts
