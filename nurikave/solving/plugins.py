"""Users' own methods, ways to connect, constraints and propagators."""

import re
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import redirect_stdout
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_loader
from pathlib import Path
from typing import Any, get_args

import cloudpickle

from nurikave.arguments import require_names
from nurikave.backends.solvers import Backend
from nurikave.encodings import options as encoding_options
from nurikave.encodings.options import NO_HOOKS, Connectivity, Hook
from nurikave.errors import InputError, NurikaveError
from nurikave.kinds import KINDS, kind_named
from nurikave.runtime.pool import retire_workers
from nurikave.runtime.worker import describe
from nurikave.solving import presets
from nurikave.solving.methods import Method
from nurikave.solving.outside import outside_method
from nurikave.solving.own_options import Value, declared


def register_method(
    name: str,
    function: Callable[..., Any],
    *,
    backend: Backend | None = None,
    cuts: Callable[..., Any] | None = None,
    kinds: Iterable[str] = KINDS,
    description: str = "",
    family: str | None = None,
    options: Mapping[str, Iterable[Value] | Value] | None = None,
    version: str | Callable[[], str] | None = None,
    imports: Iterable[str] = (),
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
        ``function(puzzle)`` yields each solution once, as a shading. It gets any of ``seed``,
        ``conflict_limit``, ``statistics`` (a dict to fill with numbers), ``check_limits`` and
        ``marks`` that it has as a keyword-only parameter with no default.
    backend
        ``sat``, ``cpsat`` or None.
    cuts
        For a lazy encoding: ``cuts(puzzle, wall, shading)`` returns clauses over the integers in
        ``wall`` that rule out a candidate, or none to accept it.
    kinds
        The kinds of puzzle that it is for.
    description
        One line about it.
    family
        Its family of proof for `crosscheck`. A new name says that it shares no logic with the
        others. By default it is ``encodings`` with a backend, and else it counts for none.
    options
        Each key with a list of its values, of which the first is the default; or with one value,
        to take any of that type. The function gets them as keywords, and ``NAME:KEY=VALUE`` and
        sweeps set them.
    version
        A text that you change whenever its saved rows go stale, or a function that gives it.
        `bench` needs it to carry on with a method that reads a file, runs a program or uses
        another library.
    imports
        Modules that a worker imports before the clock starts.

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
    _require_name(name, list(presets.BUILT_IN), "method")
    if backend not in (None, *get_args(Backend)):
        raise InputError(f"the backend is 'sat', 'cpsat' or None, not {backend!r}")
    if cuts and not backend:
        raise InputError("cuts need a backend to be added to")
    if family is not None:
        _require_name(family, [], "family")
    _accept_functions(function, cuts, None if callable(version) else version, "method")
    method = Method(
        name,
        description,
        backend,
        tuple(map(kind_named, [kinds] if isinstance(kinds, str) else kinds)),
        # With no backend and no word on it, it may rest on any family.
        family=family.lower() if family else "encodings" if backend else None,
        version=version,
        function=function,
        cuts=cuts,
        own_options=() if options is None else declared(options),
        imports=tuple(require_names("imports", imports)) if imports else (),
    )
    presets.known[name] = outside_method(method)


def register_connectivity(
    name: str,
    function: Callable[..., Any],
    cuts: Callable[..., Any] | None = None,
    *,
    version: str | None = None,
) -> None:
    """Add a way to say that a region is connected, or replace one that you added before.

    It serves both kinds, both backends and every region, as in ``sat:open=NAME,wall=NAME``.

    Parameters
    ----------
    name
        Letters, digits and any of ``._+-``.
    function
        ``function(graph, member, roots, pool)`` returns or yields clauses. ``graph`` is a networkx
        graph of the cells that may belong to the region, ``member[cell]`` is a literal, and
        ``pool.id()`` makes a variable. Every member must reach a member that is in ``roots``. If
        ``roots`` is empty, the members are one piece or none.
    cuts
        For a lazy one: ``cuts(graph, member, roots, chosen)`` returns or yields clauses against the
        candidate whose members are ``chosen``, or none to accept it.
    version
        As for `register_method`.

    Returns
    -------
    None
        The name is then a value of the options ``open`` and ``wall``.

    Raises
    ------
    InputError
        If the name is a built-in one, or a function is not one.

    Examples
    --------
    >>> import networkx as nx
    >>> def refuse_strays(graph, member, roots, chosen):
    ...     pieces = list(nx.connected_components(graph.subgraph(chosen)))
    ...     if any(not piece & roots for piece in pieces) if roots else len(pieces) > 1:
    ...         yield [-member[cell] if cell in chosen else member[cell] for cell in graph]
    >>> nk.register_connectivity("naive", lambda *region: [], refuse_strays)
    >>> nk.count(nk.Puzzle("cave", 2, 2, {(0, 0): 2}), method="sat:wall=naive").count
    4
    """
    _require_name(name, [each.name for each in encoding_options.BUILT_IN], "connectivity")
    _accept_functions(function, cuts, version, "connectivity")
    added = Connectivity(name, "Your own", function, cuts is not None, cuts, version)
    encoding_options.connectivities[name] = added


def register_constraint(
    name: str, function: Callable[..., Any], *, version: str | None = None
) -> None:
    """Add clauses to the built-in model, as in ``sat:add=NAME`` or ``cpsat:add=NAME``.

    A clause that does not follow from the rules loses solutions, so that the method may call a
    puzzle unique that is not. `crosscheck` and `bench` show that, given another method.

    Parameters
    ----------
    name
        Letters, digits and any of ``._-``. It replaces a constraint or propagator of that name.
    function
        ``function(puzzle, wall, owns, pool)`` returns or yields clauses. ``wall[cell]`` and
        ``owns[clue_cell, cell]`` are literals, and ``owns`` is empty in Cave. ``pool.id()`` makes
        a variable.
    version
        As for `register_method`.

    Returns
    -------
    None
        The name is then a value of the option ``add``.

    Raises
    ------
    InputError
        If the name or the function is not acceptable.

    Examples
    --------
    >>> nk.register_constraint("corner", lambda puzzle, wall, owns, pool: [[wall[1, 1]]])
    >>> nk.count(nk.Puzzle("cave", 2, 2, {(0, 0): 2}), method="sat:add=corner").count
    2
    """
    _add_hook(Hook(name, function, is_propagator=False, version=version), "constraint")


def register_propagator(
    name: str, factory: Callable[..., Any], *, version: str | None = None
) -> None:
    """Add clauses or decisions during the search of the built-in model, as in ``sat:add=NAME``.

    It runs on CaDiCaL. Its clauses can lose solutions, as those of `register_constraint` can.

    Parameters
    ----------
    name
        Letters, digits and any of ``._-``. It replaces a constraint or propagator of that name.
    factory
        ``factory(puzzle, wall, owns)``, such as a class, gives an object with one or both of two
        methods. Each gets the set of literals that are true so far. ``clauses(true)`` returns or
        yields clauses, and ``decide(true)`` returns the literal to try next, or None. The object
        may also have ``assigned(literal)`` and ``unassigned(literal)``, to keep a state.
    version
        As for `register_method`.

    Returns
    -------
    None
        The name is then a value of the option ``add``.

    Raises
    ------
    InputError
        If the name or the factory is not acceptable.

    Examples
    --------
    >>> class WallFirst:
    ...     def __init__(self, puzzle, wall, owns):
    ...         self.walls = list(wall.values())
    ...     def decide(self, true):
    ...         return next((x for x in self.walls if x not in true and -x not in true), None)
    >>> nk.register_propagator("wall-first", WallFirst)
    >>> nk.count(nk.Puzzle("cave", 2, 2, {(0, 0): 2}), method="sat:add=wall-first").count
    4
    """
    _add_hook(Hook(name, factory, is_propagator=True, version=version), "propagator")


def _add_hook(hook: Hook, what: str) -> None:
    if not isinstance(hook.name, str) or not re.fullmatch(r"\w[\w.-]*", hook.name):
        raise InputError(f"a {what}'s name is letters, digits and any of ._-, not {hook.name!r}")
    if hook.name.lower() in NO_HOOKS:
        raise InputError(f"add={hook.name} means that nothing is added: choose another name")
    if not callable(hook.function):
        raise InputError(f"a {what} is given as a function or a class, not {hook.function!r}")
    _accept_functions(hook.function, None, hook.version, what)
    encoding_options.hooks[hook.name] = hook


def load_plugin(name: str) -> None:
    """Run a user's file, which registers some."""
    path = Path(name).resolve()
    if not path.is_file():
        raise InputError(f"the plugin {name} is not a file")
    sys.path.append(str(path.parent))  # for the files beside it; last, so that it hides nothing
    loader = SourceFileLoader(_module_name(path), str(path))
    spec = spec_from_loader(loader.name, loader)
    assert spec is not None
    module = sys.modules[loader.name] = module_from_spec(spec)
    try:
        with redirect_stdout(sys.stderr):  # standard output is for results
            exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except Exception as error:
        cause = error if isinstance(error, NurikaveError) else describe(error)
        raise InputError(f"the plugin {name} failed: {cause}") from error
    cloudpickle.register_pickle_by_value(module)  # so that it reaches machines without the file


def _module_name(path: Path) -> str:
    """Its own name if that is free, since a cached function can only be pickled by name."""
    name = path.stem.replace(".", "_")
    found = None if name in sys.modules else find_spec(name)
    return name if found and found.origin == str(path) else f"{name}_{len(sys.modules)}"


def _require_name(name: str, built_in: list[str], what: str) -> None:
    if not isinstance(name, str) or not re.fullmatch(r"\w[\w.+-]*", name):
        raise InputError(f"a {what}'s name is letters, digits and any of ._+-, not {name!r}")
    if name in built_in:
        raise InputError(f"{name!r} is a built-in {what}: choose another name")


def _accept_functions(function: object, cuts: object, version: object, what: str) -> None:
    if not callable(function) or not (cuts is None or callable(cuts)):
        raise InputError(f"a {what} and its cuts are given as functions")
    if not isinstance(version, str | None):
        raise InputError(f"a {what}'s version is a text, not {version!r}")
    retire_workers()  # they may hold an older version of the functions' module
