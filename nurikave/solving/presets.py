"""The methods that have names: the built-in ones, and those that users add."""

from dataclasses import replace

from nurikave.arguments import settings_in
from nurikave.backends.solvers import Backend
from nurikave.encodings.options import Options
from nurikave.errors import InputError
from nurikave.solving import asp
from nurikave.solving.methods import Method, with_options
from nurikave.solving.outside import outside_method
from nurikave.solving.own_options import declared


def _preset(name: str, backend: Backend, settings: str, description: str) -> Method:
    options = Options() if backend == "sat" else Options(counting="native")
    plain = Method(name, description, backend, encoding=options)
    return with_options(plain, settings_in(settings) if settings else {})


_ASP = Method(
    "asp",
    "A plain answer-set model on clingo, with the asp extra",
    backend=None,
    family="asp",
    version=asp.version,
    function=asp.solutions,
    own_options=declared(asp.OPTIONS),
    imports=("clingo",),
    extra="asp",
)
_AUTO = "open=hybrid,cycles=eager,implied=extra,presolve=search"
_LAZY, _FLOW, _TREE = "open=hybrid,cycles=lazy", "open=flow,wall=flow", "open=tree,wall=tree"
_BUILT_IN = (
    replace(
        _preset("auto", "sat", _AUTO, "The fastest: a presolve, then lcg on what is left"),
        searches=("search", "lcg"),
    ),
    _preset("sat-lazy", "sat", _LAZY, "SAT, with layers for islands and cuts for the rest"),
    _preset("sat-flow", "sat", _FLOW, "SAT, with a single-commodity flow in binary amounts"),
    _preset("sat-tree", "sat", _TREE, "SAT, with parent arcs and depths"),
    _preset("cpsat-lazy", "cpsat", _LAZY, "CP-SAT, solved anew after each round of cuts"),
    _preset("cpsat-flow", "cpsat", _FLOW, "CP-SAT, with a single-commodity flow in integers"),
    _preset("cpsat-tree", "cpsat", _TREE, "CP-SAT, with parent arcs and integer depths"),
    _preset(
        "cpsat-loop", "cpsat", "open=loop,wall=loop", "CP-SAT, with a cave's outline as a circuit"
    ),
    Method(
        "search",
        "No solver: propagation, probing and backtracking",
        backend=None,
        family="search",
        searches=("search",),
    ),
    Method(
        "lcg",
        "No solver: a search that learns clauses from propagators",
        backend=None,
        family="lcg",
        searches=("lcg",),
        takes_seed=True,
    ),
    Method(
        "frontier",
        "No solver: counts without listing, on a board that is narrow enough",
        backend=None,
        family="frontier",
        searches=("frontier",),
    ),
    outside_method(_ASP),  # as `register_method` makes a user's
    _preset("sat", "sat", "", "SAT, with cuts alone: the one to give options to"),
    _preset("cpsat", "cpsat", "", "CP-SAT, with cuts alone: the one to give options to"),
)
BUILT_IN = {method.name: method for method in _BUILT_IN}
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
    if (method := known.get(name.strip()) or known.get(name.strip().lower())) is None:
        raise InputError(f"there is no method {text!r}: use one of {', '.join([*known, *also])}")
    if not colon:
        return method
    try:
        return replace(with_options(method, settings_in(settings)), name="".join(text.split()))
    except InputError as error:
        raise InputError(f"in the method {text}: {error}") from None
