"""The effect of each option, from the pairs of methods that differ in it alone."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

import pandas as pd

from nurikave.reports.comparable import BACKENDS
from nurikave.reports.comparison import compare, corrected, gains, pooled
from nurikave.reports.puzzle_rows import text
from nurikave.reports.standings import contenders
from nurikave.reports.study import Study
from nurikave.solving.methods import DEFAULT_SOLVER
from nurikave.solving.presets import BUILT_IN, methods
from nurikave.studies.rows import Row

_Setting: TypeAlias = dict[str, str]

_DEFAULT = "default"
_LIMIT = "the limits"  # which must be equal too, and are no option


class _Change(NamedTuple):
    kind: str
    backend: str  # or an outside method
    option: str
    value: str
    against: str


def factors(study: Study) -> Iterator[Row]:
    changes = {
        change: pairs for kind in study.kinds for change, pairs in _changes(study, kind).items()
    }
    results = [
        compare(pooled(gains(study.costs_of(change.kind), *pair) for pair in pairs))
        for change, pairs in changes.items()
    ]
    for (change, pairs), result in zip(changes.items(), corrected(results), strict=True):
        yield change._asdict() | {"settings": len(pairs)} | result._asdict()


def _changes(study: Study, kind: str) -> dict[_Change, list[tuple[str, str]]]:
    """For each change of one option, the labels after and before it."""
    changes: dict[_Change, list[tuple[str, str]]] = {}
    for title, plain, settings in _groups(study, kind):
        usual = settings.get(str(study.baseline), plain)
        for option in dict.fromkeys(key for setting in settings.values() for key in setting):
            found: defaultdict[_Change, list[tuple[str, str]]] = defaultdict(list)
            for labels in _peers(settings, option) if option != _LIMIT else ():
                before = usual[option] if usual.get(option) in labels else next(iter(labels))
                for value in (each for each in labels if each != before):
                    change = _Change(kind, title, option, value, before)
                    found[change].append((labels[value], labels[before]))
            changes |= dict(sorted(found.items()))
    return changes


def _groups(study: Study, kind: str) -> Iterator[tuple[str, _Setting, dict[str, _Setting]]]:
    """Each backend, and each outside method: its title, its plain setting, and each label's."""
    runs = study.runs[(study.runs.kind == kind) & study.runs.label.isin(contenders(study, kind))]
    runs = runs.drop_duplicates("label")
    for backend, title in BACKENDS.items():
        solver = DEFAULT_SOLVER.text if backend == "sat" else _DEFAULT
        plain = _as_text(BUILT_IN[backend].options) | {"solver": solver}
        yield title, plain, _settings(runs[runs.backend == backend], "in_effect")
    known = {method.name: method.options for method in methods()}
    for name, own in runs.groupby(runs.method.map(lambda each: each.partition(":")[0]), sort=False):
        plain = _as_text(known.get(str(name)))
        yield str(name), plain, _settings(own, "own_options")


def _settings(runs: pd.DataFrame, column: str) -> dict[str, _Setting]:
    records = runs.dropna(subset=column).to_dict("records")
    solvers = _by_parameter([text(run["solver"]) or _DEFAULT for run in records])
    return {
        run["label"]: run[column] | solver | {_LIMIT: run["limit"]}
        for run, solver in zip(records, solvers, strict=True)
    }


def _by_parameter(solvers: list[str]) -> list[_Setting]:
    """Where all give one solver the same parameters, as in a sweep, each is an option."""
    parts = [(name, _parameters_in(rest)) for name, _, rest in (s.partition(":") for s in solvers)]
    if len({(name, frozenset(own)) for name, own in parts}) == 1 and parts[0][0] != "exec":
        return [{"solver": name} | own for name, own in parts]
    return [{"solver": solver} for solver in solvers]


def _parameters_in(pairs_text: str) -> _Setting:
    pairs = (pair.partition("=") for pair in pairs_text.split(",") if pair)
    return {f"solver.{key}": value for key, _, value in pairs}


def _peers(settings: dict[str, _Setting], option: str) -> Iterable[dict[str, str]]:
    """Those that are equal but for this option: each one's label by its value."""
    peers: defaultdict[object, dict[str, str]] = defaultdict(dict)
    for label, setting in settings.items():
        if option in setting:
            peers[frozenset((setting | {option: ""}).items())].setdefault(setting[option], label)
    return peers.values()


def _as_text(options: Mapping[str, object] | None) -> _Setting:
    return {key: str(value) for key, value in (options or {}).items()}
