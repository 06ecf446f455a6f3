"""The effect of each option, from the pairs of methods that differ in it alone."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from nurikave.encodings.options import MEANINGS
from nurikave.reports.comparable import BACKENDS
from nurikave.reports.comparison import compare, corrected, gains, pooled
from nurikave.reports.standings import contenders
from nurikave.reports.study import Study
from nurikave.solving.methods import DEFAULT_SOLVER
from nurikave.solving.presets import BUILT_IN
from nurikave.studies.rows import Row


class _Change(NamedTuple):
    kind: str
    backend: str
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
    runs = study.runs[(study.runs.kind == kind) & study.runs.label.isin(contenders(study, kind))]
    runs = runs.drop_duplicates("label").dropna(subset="in_effect")
    found: defaultdict[_Change, list[tuple[str, str]]] = defaultdict(list)
    for backend, title in BACKENDS.items():
        settings = {
            run["label"]: _setting(run["in_effect"], run["solver"]) | {"limit": run["limit"]}
            for run in runs[runs.backend == backend].to_dict("records")
        }
        solver = DEFAULT_SOLVER.text if backend == "sat" else None
        plain = _setting(BUILT_IN[backend].options, solver)
        usual = settings.get(study.baseline, plain)
        for option in (*MEANINGS, "solver"):
            peers: defaultdict[object, dict[str, str]] = defaultdict(dict)
            for label, setting in settings.items():
                rest = frozenset((setting | {option: ""}).items())
                peers[rest].setdefault(setting.get(option, ""), label)
            for labels in peers.values():
                before = (
                    usual.get(option, "") if usual.get(option) in labels else next(iter(labels))
                )
                for value in (each for each in labels if each != before):
                    change = _Change(kind, title, option, value, before)
                    found[change].append((labels[value], labels[before]))
    order = {name: place for place, name in enumerate([*BACKENDS.values(), *MEANINGS, "solver"])}
    changes = sorted(found, key=lambda each: (order[each.backend], order[each.option], each))
    return {change: found[change] for change in changes}


def _setting(options: Any, solver: object) -> dict[str, str]:
    values = {key: str(value) for key, value in options.items()}
    return values | {"solver": solver if isinstance(solver, str) else "default"}
