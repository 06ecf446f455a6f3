"""The methods that can judge a puzzle: their names, their options and their solvers."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from nurikave.arguments import require_names, settings_in
from nurikave.backends.choosing import solver_named
from nurikave.backends.solvers import (
    WITH_CARDINALITY,
    WITH_PROPAGATORS,
    Backend,
    Solver,
    plain_solver,
)
from nurikave.encodings.options import Connectivity, Options
from nurikave.errors import InputError
from nurikave.kinds import CAVE, KINDS, Kind, parts_in
from nurikave.plain_data import FrozenDict, json_object
from nurikave.puzzle import Puzzle
from nurikave.wording import full_listing

DEFAULT_SOLVER = plain_solver("gluecard4")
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
    options
        The value of each option, or None if it is not made of options.

    Examples
    --------
    >>> nk.methods()[0].kinds
    ('nurikabe', 'cave')
    """

    name: str
    description: str
    backend: Backend | None
    kinds: tuple[Kind, ...] = KINDS
    _options: Options | None = field(default=None, repr=False)
    # A user's functions, which are pickled whole to reach workers anywhere.
    _function: Callable[..., Any] | None = field(default=None, repr=False)
    _cuts: Callable[..., Any] | None = field(default=None, repr=False)

    @property
    def options(self) -> Mapping[str, Any] | None:
        return self._options and FrozenDict(self._options.to_json())

    def to_json(self) -> dict[str, object]:
        """The fields as ``--json`` prints them."""
        names = "name", "kinds", "description", "backend", "options"
        return json_object({name: getattr(self, name) for name in names})

    @property
    def _connectivities(self) -> tuple[Connectivity, ...]:
        return (self._options.open, self._options.wall) if self._options else ()

    @property
    def _is_lazy(self) -> bool:
        return bool(self._cuts) or any(each.is_lazy for each in self._connectivities)

    @property
    def _presolve(self) -> str:
        """The search is a presolve that goes on to the end."""
        if self._options:
            return self._options.presolve
        return "off" if self._function else "search"

    def _uses(self, connectivity: str) -> bool:
        return any(each.name == connectivity for each in self._connectivities)


def with_options(method: Method, settings: Mapping[str, str]) -> Method:
    """Raises InputError for a mix that cannot work."""
    if method._options is None:
        raise InputError(f"{method.name} has no options")
    options = method._options.changed(settings)
    method = replace(method, _options=options)
    if method._uses("loop") and (method.backend != "cpsat" or options.open != options.wall):
        raise InputError("loop is one circuit for both regions: use cpsat:open=loop,wall=loop")
    if method._uses("propagator") and method.backend != "sat":
        raise InputError("a propagator needs CaDiCaL, and CP-SAT takes none: use sat, or lazy")
    if method.backend == "cpsat" and options.counting != "native":
        raise InputError("counting is for SAT: CP-SAT always counts natively")
    if method._uses("propagator") and options.counting == "native":
        raise InputError("a propagator needs CaDiCaL, which has no native counting")
    return replace(method, kinds=(CAVE,) if method._uses("loop") else KINDS)


def _preset(name: str, backend: Backend, settings: str, description: str) -> Method:
    options = Options() if backend == "sat" else Options(counting="native")
    plain = Method(name, description, backend, _options=options)
    return with_options(plain, settings_in(settings)) if settings else plain


_AUTO = "open=hybrid,cycles=eager,implied=extra,presolve=search"
_LAZY, _FLOW, _TREE = "open=hybrid,cycles=lazy", "open=flow,wall=flow", "open=tree,wall=tree"
PRESETS = (
    _preset("auto", "sat", _AUTO, "The fastest: a presolve, then SAT on what is left"),
    _preset("sat-lazy", "sat", _LAZY, "SAT, with layers for islands and cuts for the rest"),
    _preset("sat-flow", "sat", _FLOW, "SAT, with a single-commodity flow in binary amounts"),
    _preset("sat-tree", "sat", _TREE, "SAT, with parent arcs and depths"),
    _preset("cpsat-lazy", "cpsat", _LAZY, "CP-SAT, solved anew after each round of cuts"),
    _preset("cpsat-flow", "cpsat", _FLOW, "CP-SAT, with a single-commodity flow in integers"),
    _preset("cpsat-tree", "cpsat", _TREE, "CP-SAT, with parent arcs and integer depths"),
    _preset(
        "cpsat-loop", "cpsat", "open=loop,wall=loop", "CP-SAT, with a cave's outline as a circuit"
    ),
    Method("search", "No solver: propagation, probing and backtracking", None),
)
# Users' methods could have these names first, and so still may.
_PLAIN = (
    _preset("sat", "sat", "", "SAT, with cuts alone: the one to give options to"),
    _preset("cpsat", "cpsat", "", "CP-SAT, with cuts alone: the one to give options to"),
)
BUILT_IN = {method.name: method for method in (*PRESETS, *_PLAIN)}
known = dict(BUILT_IN)  # users' own are added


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
    return tuple(known.values())


def method_named(text: str, also: tuple[str, ...] = ()) -> Method:
    """``NAME`` or ``NAME:KEY=VALUE,…``. A refusal lists the names, and `also` the caller's own."""
    name, colon, settings = text.partition(":") if isinstance(text, str) else ("", "", "")
    table = BUILT_IN if colon and name.strip().lower() in BUILT_IN else known
    if (method := table.get(name.strip()) or table.get(name.strip().lower())) is None:
        raise InputError(f"there is no method {text!r}: use one of {', '.join([*known, *also])}")
    if not colon:
        return method
    try:
        return replace(with_options(method, settings_in(settings)), name="".join(text.split()))
    except InputError as error:
        raise InputError(f"in the method {text}: {error}") from None


def require_kind(method: Method, puzzle: Puzzle) -> None:
    if puzzle.kind not in method.kinds:
        raise InputError(
            f"{method.name} is only for {' and '.join(method.kinds)}, not {puzzle.kind}"
        )


def solver_for(method: Method, text: str | None) -> Solver | None:
    """The solver that a method will use. None if it has none, or takes CP-SAT as it comes."""
    if text is None:
        if method._uses("propagator"):
            return plain_solver(WITH_PROPAGATORS[0])
        return DEFAULT_SOLVER if method.backend == "sat" else None
    if method.backend is None:
        raise InputError(f"{method.name} has no backend, so it takes no solver")
    solver = solver_named(text)
    if solver.backend != method.backend:
        takes = "only cpsat:KEY=VALUE" if method.backend == "cpsat" else "a SAT solver"
        raise InputError(f"{method.name} takes no solver {solver.text}, but {takes}")
    is_native = method._options and method._options.counting == "native" and solver.backend == "sat"
    for need, is_needed, able in (
        ("a propagator", method._uses("propagator"), WITH_PROPAGATORS),
        ("native counting", is_native, WITH_CARDINALITY),
    ):
        if is_needed and solver.name not in able:
            raise InputError(
                f"{method.name} needs {need}, which {solver.text} lacks and "
                f"{full_listing(able)} have"
            )
    return solver


def with_solvers(
    chosen: list[Method], solvers: Iterable[str] | None
) -> list[tuple[Method, Solver | None]]:
    """Each method with each solver of its backend, or with its usual one if none is given."""
    texts = [] if solvers is None else require_names("solvers", solvers)
    backends = {text: solver_named(text).backend for text in texts}
    for text, backend in backends.items():
        if not any(method.backend == backend for method in chosen):
            uses = "PySAT" if backend == "sat" else "CP-SAT"
            raise InputError(f"the solver {text} was given, but none of the methods uses {uses}")
    pairs = []
    for method in chosen:
        own: list[str | None] = [text for text in texts if backends[text] == method.backend]
        pairs += [(method, solver_for(method, text)) for text in own or [None]]
    return list(dict.fromkeys(pairs))


def modules_for(method: Method) -> tuple[str, ...]:
    """What a worker imports before the clock starts."""
    modules = ["nurikave.solving.run", *parts_in("referee")]
    if method.backend:
        modules += _BACKEND_MODULES[method.backend], "nurikave.backends.program", "pysat.card"
        modules += parts_in("encodings")
    for each in method._connectivities:
        if isinstance(each.source, str):
            modules.append(f"nurikave.encodings.connectivity.{each.source.partition(':')[0]}")
    if users_functions(method):  # which may call the package themselves
        modules += "nurikave.encodings.user_defined", "nurikave.runtime.pool"
        modules += "nurikave.checking.check", "nurikave.checking.count"
    return tuple(modules)


def users_functions(method: Method) -> list[Callable[..., Any]]:
    found: list[object] = [method._function, method._cuts]
    for connectivity in method._connectivities:
        found += connectivity.source, connectivity.cuts
    return [each for each in found if callable(each)]
