"""Every combination of some options' values, for each method of a benchmark."""

from collections.abc import Iterable, Mapping
from itertools import product
from math import prod
from typing import NamedTuple, TypeAlias

from nurikave.arguments import settings_in
from nurikave.backends.solvers import WITH_PROPAGATORS
from nurikave.encodings.options import Options
from nurikave.errors import InputError
from nurikave.solving.methods import Method, uses
from nurikave.solving.presets import method_named
from nurikave.solving.run import counting_of
from nurikave.wording import plural

Sweep: TypeAlias = Mapping[str, Iterable[object] | str | int]

MOST_COMBINATIONS = 1000


class Swept(NamedTuple):
    methods: list[Method]
    solvers: Iterable[str] | None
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
    """A method with no options is run as it is, and a mix that cannot work is left out."""
    values = _checked(sweep)
    if not any(method.options for method in methods):
        raise InputError(f"{methods[0].name} has no options to sweep: use sat or cpsat")
    found = [method for method in methods if not method.options]
    refusals: list[str] = []
    for method, choice in product(methods, product(*values.values())):
        try:
            if method.options:
                found.append(_changed(method, dict(zip(values, choice, strict=True))))
        except InputError as error:
            refusals.append(str(error))
    if not any(method.options for method in found):
        raise InputError(refusals[0])
    notices = []
    if refusals:
        notices.append(f"left out {plural(len(refusals), 'combination')}; {refusals[0]}")
    is_native = any(m.backend == "sat" and counting_of(m) == "native" for m in found)
    if solvers is None and any(uses(m, "propagator") for m in found) and not is_native:
        solvers = WITH_PROPAGATORS[:1]  # or the solver would change along with the option
        notices.append(f"all SAT methods run on {WITH_PROPAGATORS[0]}, as the propagator must")
    return Swept(found, solvers, notices)


def _checked(sweep: Sweep) -> dict[str, list[str]]:
    if not isinstance(sweep, Mapping):
        raise InputError(f"a sweep is such as {{'wall': ['flow', 'tree']}}, not {sweep!r}")
    values = {}
    for key, given in sweep.items():
        items = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
        key = str(key).strip().lower()
        settled = (Options().changed({key: str(item).strip()}).to_json()[key] for item in items)
        values[key] = list(dict.fromkeys(map(str, settled)))
        if not values[key]:
            raise InputError(f"the sweep gives no value for {key}")
    if (count := prod(map(len, values.values()))) > MOST_COMBINATIONS:
        raise InputError(f"a sweep has at most {MOST_COMBINATIONS:,} combinations, not {count:,}")
    return values


def _changed(method: Method, settings: dict[str, str]) -> Method:
    name, _, own = method.name.partition(":")
    settings = (settings_in(own) if own else {}) | settings
    return method_named(f"{name}:{','.join(map('='.join, settings.items()))}")
