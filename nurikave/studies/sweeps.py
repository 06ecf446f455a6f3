"""Every combination of some values of the methods' options and of their solvers' parameters."""

from collections.abc import Iterable, Mapping
from itertools import product
from math import prod
from typing import NamedTuple, TypeAlias

from nurikave.arguments import settings_in
from nurikave.backends.choosing import solver_named
from nurikave.backends.solvers import WITH_PROPAGATORS, Solver
from nurikave.errors import InputError
from nurikave.solving.methods import Method, has_propagator, solver_for, with_options, with_solvers
from nurikave.solving.presets import method_named
from nurikave.solving.run import counting_of
from nurikave.wording import plural

Sweep: TypeAlias = Mapping[str, Iterable[object] | str | int]
Pair: TypeAlias = tuple[Method, Solver | None]

MOST_COMBINATIONS = 1000

_OF_SOLVER = "solver."


class Swept(NamedTuple):
    pairs: list[Pair]
    notices: list[str]


def sweep_in(texts: Iterable[str]) -> Sweep:
    """From ``KEY=A,B``. A key that is given again gains values."""
    sweep: dict[str, list[str]] = {}
    for text in texts:
        key, equals, values = text.partition("=")
        if not equals or "=" in values:
            raise InputError(f"a sweep is KEY=A,B, with a --sweep for each key, not {text!r}")
        sweep.setdefault(key.strip().lower(), []).extend(values.split(","))
    return sweep


def swept(methods: list[Method], solvers: Iterable[str] | None, sweep: Sweep) -> Swept:
    """A key changes the methods or solvers that have it. A mix that cannot work is left out."""
    values = _values_in(sweep)
    parameters = {key: values.pop(key) for key in list(values) if key.startswith(_OF_SOLVER)}
    found, notices = _with_options(methods, values) if values else (methods, [])
    is_native = any(m.backend == "sat" and counting_of(m) == "native" for m in found)
    if solvers is None and any(map(has_propagator, found)) and not is_native:
        solvers = WITH_PROPAGATORS[:1]  # or the solver would change along with the option
        notices.append(f"all SAT methods run on {WITH_PROPAGATORS[0]}, as the propagator must")
    pairs = with_solvers(found, solvers)
    if parameters:
        pairs, passed_over = _with_parameters(pairs, parameters)
        notices += passed_over
    return Swept(list(dict.fromkeys(pairs)), notices)


def _values_in(sweep: Sweep) -> dict[str, list[str]]:
    if not isinstance(sweep, Mapping):
        raise InputError(f"a sweep is such as {{'wall': ['flow', 'tree']}}, not {sweep!r}")
    values = {}
    for key, given in sweep.items():
        items = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
        key = str(key).strip().lower()
        values[key] = list(dict.fromkeys(str(item).strip() for item in items))
        if not values[key]:
            raise InputError(f"the sweep gives no value for {key}")
        if several := [text for text in values[key] if "," in text]:
            raise InputError(f"each item in a sweep of {key} is one value, not {several[0]!r}")
    if (count := prod(map(len, values.values()))) > MOST_COMBINATIONS:
        raise InputError(f"a sweep has at most {MOST_COMBINATIONS:,} combinations, not {count:,}")
    return values


def _with_options(
    methods: list[Method], values: dict[str, list[str]]
) -> tuple[list[Method], list[str]]:
    if not (keys := list(dict.fromkeys(key for each in methods for key in each.options or ()))):
        raise InputError(f"{methods[0].name} has no options to sweep: use sat or cpsat")
    if stray := [key for key in values if key not in keys]:
        raise InputError(f"there is no option {stray[0]!r}: use {', '.join(keys)}, or solver.KEY")
    unchanged, found, refusals = [], [], []
    for method in methods:
        own = {key: texts for key, texts in values.items() if key in (method.options or ())}
        if not own:
            unchanged.append(method)
            continue
        spelled = [dict.fromkeys(_spelled(method, key, text) for text in own[key]) for key in own]
        for choice in product(*spelled):
            try:
                found.append(method_named(_set_in(method.name, zip(own, choice, strict=True))))
            except InputError as error:
                refusals.append(str(error))
    if not found:
        raise InputError(refusals[0])
    notices = [
        f"left out {plural(len(refusals), 'combination')}; {first}" for first in refusals[:1]
    ]
    return unchanged + found, notices


def _spelled(method: Method, key: str, text: str) -> str:
    """A value in its usual spelling. Raises InputError if the option never has it."""
    if method.encoding:
        return str(method.encoding.changed({key: text}).to_json()[key])
    return str((with_options(method, {key: text}).options or {})[key])


def _with_parameters(
    pairs: list[Pair], parameters: dict[str, list[str]]
) -> tuple[list[Pair], list[str]]:
    """A solver that refuses a parameter runs without it, but some solver must take each."""
    found: list[Pair] = []
    refusals: dict[tuple[str, str], str] = {}
    taken = set()
    for method, solver in pairs:
        name = solver.text if solver else "cpsat" if method.backend == "cpsat" else None
        own = {}
        for key, texts in parameters.items() if name else ():
            if refusal := _refusal(str(name), key.removeprefix(_OF_SOLVER), texts):
                refusals[key, str(name)] = refusal
            else:
                own[key.removeprefix(_OF_SOLVER)] = texts
                taken.add(key)
        choices = (zip(own, choice, strict=True) for choice in product(*own.values()))
        named = [solver_for(method, _set_in(str(name), each)) for each in choices] if own else []
        found += [(method, each) for each in named or [solver]]
    for key in (each for each in parameters if each not in taken):
        causes = [cause for (refused, _), cause in refusals.items() if refused == key]
        raise InputError(causes[0] if causes else f"no method has a solver, for a sweep of {key}")
    return found, [f"{name} runs without {key}; {why}" for (key, name), why in refusals.items()]


def _refusal(solver: str, key: str, texts: list[str]) -> str | None:
    """Why a solver takes none of these values. Raises InputError if it takes only some."""
    if solver.startswith("exec:"):
        return "a program's parameters are part of its command"
    errors = []
    for text in texts:
        try:
            solver_named(_set_in(solver, [(key, text)]))
        except InputError as error:
            errors.append(error)
    if 0 < len(errors) < len(texts):
        raise errors[0]
    return str(errors[0]) if errors else None


def _set_in(text: str, settings: Iterable[tuple[str, str]]) -> str:
    """A method or a solver, with these settings over its own."""
    name, _, own = text.partition(":")
    merged = (settings_in(own) if own else {}) | dict(settings)
    return f"{name}:{','.join(map('='.join, merged.items()))}"
