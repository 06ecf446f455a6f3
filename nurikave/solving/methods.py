"""A method that can judge a puzzle: what it declares, its options and its solver."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

from nurikave.arguments import require_names
from nurikave.backends.choosing import solver_named
from nurikave.backends.solvers import (
    WITH_CARDINALITY,
    WITH_PROPAGATORS,
    WITHOUT_CONFLICTS,
    Backend,
    Solver,
    plain_solver,
)
from nurikave.encodings.options import Connectivity, Hook, Options
from nurikave.errors import InputError
from nurikave.extras import require_extra
from nurikave.kinds import CAVE, KINDS, Kind, parts_in
from nurikave.plain_data import FrozenDict, json_object
from nurikave.puzzle import Puzzle
from nurikave.solving.own_options import OwnOption, changed
from nurikave.wording import full_listing

DEFAULT_SOLVER = plain_solver("gluecard4")
_BACKEND_MODULES = {"sat": "nurikave.backends.sat", "cpsat": "nurikave.backends.cpsat"}

CompiledSearch: TypeAlias = Literal["search", "lcg", "frontier"]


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
        The value of each option, or None if it has none.
    family
        Whose logic its proofs rest on, such as ``encodings``, ``search`` or ``lcg``. None if that
        is several, or is not known.
    searches
        The compiled methods that it runs, in order. A solver that you name replaces ``lcg``.
    takes_seed
        Whether a seed sends it another way.
    version
        Of a method of your own, if you gave it one.
    encoding, function, cuts
        What states its rules: the options as objects, or else your own functions.
    own_options, keywords, imports
        Of a method of your own: its options as objects, what its function asks of each run, and
        the modules that it needs.
    extra
        The package's extra that installs those modules.

    Examples
    --------
    >>> nk.methods()[0].kinds
    ('nurikabe', 'cave')
    """

    name: str
    description: str
    backend: Backend | None
    kinds: tuple[Kind, ...] = KINDS
    family: str | None = None
    searches: tuple[CompiledSearch, ...] = field(default=(), repr=False)
    takes_seed: bool = field(default=False, repr=False)
    version: str | Callable[[], str] | None = field(default=None, repr=False)
    encoding: Options | None = field(default=None, repr=False)
    # A user's functions are pickled whole, to reach workers anywhere.
    function: Callable[..., Any] | None = field(default=None, repr=False)
    cuts: Callable[..., Any] | None = field(default=None, repr=False)
    own_options: tuple[OwnOption, ...] = field(default=(), repr=False)
    keywords: tuple[str, ...] = field(default=(), repr=False)
    imports: tuple[str, ...] = field(default=(), repr=False)
    extra: str | None = field(default=None, repr=False)

    @property
    def options(self) -> Mapping[str, Any] | None:
        if self.own_options:
            return FrozenDict({option.key: option.value for option in self.own_options})
        return self.encoding and FrozenDict(self.encoding.to_json())

    def to_json(self) -> dict[str, object]:
        """The fields as ``--json`` prints them."""
        names = "name", "kinds", "description", "backend", "options"
        return json_object({name: getattr(self, name) for name in names})


def connectivities_of(method: Method) -> tuple[Connectivity, ...]:
    return (method.encoding.open, method.encoding.wall) if method.encoding else ()


def uses(method: Method, connectivity: str) -> bool:
    options = method.encoding
    return options is not None and connectivity in (options.open.name, options.wall.name)


def hooks_of(method: Method) -> tuple[Hook, ...]:
    return method.encoding.add if method.encoding else ()


def has_propagator(method: Method) -> bool:
    return uses(method, "propagator") or any(hook.is_propagator for hook in hooks_of(method))


def is_lazy(method: Method) -> bool:
    """Whether its model alone accepts shadings that break a rule."""
    return bool(method.cuts) or any(each.is_lazy for each in connectivities_of(method))


def has_presolve(method: Method) -> bool:
    return method.encoding is not None and method.encoding.presolve != "off"


def with_options(method: Method, settings: Mapping[str, str]) -> Method:
    """Raises InputError for a mix that cannot work."""
    if method.own_options:
        return replace(method, own_options=changed(method.own_options, settings))
    if method.encoding is None:
        raise InputError(f"{method.name} has no options")
    options = method.encoding.changed(settings)
    method = replace(method, encoding=options)
    if uses(method, "loop") and (method.backend != "cpsat" or options.open != options.wall):
        raise InputError("loop is one circuit for both regions: use cpsat:open=loop,wall=loop")
    if has_propagator(method) and method.backend != "sat":
        advice = "use sat, or lazy" if uses(method, "propagator") else "use sat"
        raise InputError(f"a propagator needs CaDiCaL, and CP-SAT takes none: {advice}")
    if options.add and options.presolve == "search":
        raise InputError("the presolve's search may finish without what you add: use sat")
    if method.backend == "cpsat" and options.counting != "native":
        raise InputError("counting is for SAT: CP-SAT always counts natively")
    if has_propagator(method) and options.counting == "native":
        raise InputError("a propagator needs CaDiCaL, which has no native counting")
    return replace(
        method,
        kinds=(CAVE,) if uses(method, "loop") else KINDS,
        family=None if has_presolve(method) else "encodings",
        searches=("search",) if options.presolve == "search" else (),
        takes_seed=options.presolve != "search",
    )


def require_kind(method: Method, puzzle: Puzzle) -> None:
    if puzzle.kind not in method.kinds:
        raise InputError(
            f"{method.name} is only for {' and '.join(method.kinds)}, not {puzzle.kind}"
        )


def solver_for(method: Method, text: str | None) -> Solver | None:
    """The solver that a method will use. None if it has none, or takes CP-SAT as it comes."""
    if method.extra:
        require_extra(method.extra, method.imports[0], f"the method {method.name}")
    if text is None:
        if method.backend != "sat" or "lcg" in method.searches:
            return None
        return plain_solver(WITH_PROPAGATORS[0]) if has_propagator(method) else DEFAULT_SOLVER
    if method.backend is None:
        raise InputError(f"{method.name} has no backend, so it takes no solver")
    solver = solver_named(text)
    if solver.backend != method.backend:
        takes = "only cpsat:KEY=VALUE" if method.backend == "cpsat" else "a SAT solver"
        raise InputError(f"{method.name} takes no solver {solver.text}, but {takes}")
    is_native = method.encoding and method.encoding.counting == "native" and solver.backend == "sat"
    for need, is_needed, able in (
        ("a propagator", has_propagator(method), WITH_PROPAGATORS),
        ("native counting", is_native, WITH_CARDINALITY),
    ):
        if is_needed and solver.name not in able:
            raise InputError(
                f"{method.name} needs {need}, which {solver.text} lacks and "
                f"{full_listing(able)} have"
            )
    return solver


def require_conflicts(method: Method, solver: Solver | None) -> None:
    """Raises InputError unless it can be stopped at a number of conflicts."""
    if solver and solver.name in WITHOUT_CONFLICTS:
        cause = f"the solver {solver.text} cannot be given one"
    elif method.backend or "lcg" in method.searches or "conflict_limit" in method.keywords:
        return
    elif method.function:
        cause = "its function does not ask for conflict_limit"
    else:
        cause = "it counts none"
    raise InputError(f"{method.name} takes no conflict limit, since {cause}: use a CPU limit")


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
    for each in connectivities_of(method):
        if isinstance(each.source, str):
            modules.append(f"nurikave.encodings.connectivity.{each.source.partition(':')[0]}")
    if hooks_of(method):
        modules.append("nurikave.encodings.hooks")
    modules += method.imports
    if users_functions(method) and not method.extra:  # which may call the package themselves
        modules += "nurikave.runtime.pool", "nurikave.checking.check", "nurikave.counting.count"
    has_own_way = any(callable(each.source) for each in connectivities_of(method))
    if has_own_way or (method.function and method.backend):
        modules.append("nurikave.encodings.user_defined")
    return tuple(modules)


def users_functions(method: Method) -> list[Callable[..., Any]]:
    found: list[object] = [method.function, method.cuts]
    found += [hook.function for hook in hooks_of(method)]
    for connectivity in connectivities_of(method):
        found += connectivity.source, connectivity.cuts
    return [each for each in found if callable(each)]
