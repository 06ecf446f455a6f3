"""Which methods differ only in how they connect, going by their rows' options."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from nurikave.encodings.options import BUILT_IN as CONNECTIVITIES
from nurikave.reports.study import Study
from nurikave.solving.presets import BUILT_IN

BACKENDS = {"sat": "SAT", "cpsat": "CP-SAT"}


class _Shared(NamedTuple):
    """What the methods of one group have in common."""

    backend: str
    solver: str
    limit: str
    options: tuple[str, ...]


def encoding_groups(study: Study, kind: str) -> dict[str, dict[str, str]]:
    """For each backend, solver and choice of the other options: each connectivity's label."""
    found: defaultdict[_Shared, dict[str, tuple[str, str]]] = defaultdict(dict)
    for run in study.runs[study.runs.kind == kind].drop_duplicates("label").to_dict("records"):
        backend, options = run["backend"], run["in_effect"]
        if backend not in BACKENDS or not isinstance(options, dict):
            continue
        solver = run["solver"] if isinstance(run["solver"], str) else ""
        shared = _Shared(backend, solver, run["limit"], _other_options(backend, options))
        found[shared][run["label"]] = options["open"], options["wall"]
    order = sorted(found, key=lambda shared: (list(BACKENDS).index(shared.backend), shared))
    groups = {shared: found[shared] for shared in order if len(set(found[shared].values())) > 1}
    return {_title(shared, groups): _named(members) for shared, members in groups.items()}


def _other_options(backend: str, options: dict[str, str]) -> tuple[str, ...]:
    """Those that differ from the plain name's."""
    plain = BUILT_IN[backend].options or {}
    return tuple(
        f"{key}={value}"
        for key, value in options.items()
        if key not in ("open", "wall") and value != str(plain.get(key))
    )


def _named(ways: dict[str, tuple[str, str]]) -> dict[str, str]:
    """Labels by name, in the table's order. Where two would share a name, each has its label."""
    opens, walls = (set(each) for each in zip(*ways.values(), strict=True))

    def name_of(open_: str, wall: str) -> str:
        if len(opens) == 1 < len(walls):
            return f"wall={wall}"
        if len(walls) == 1 < len(opens):
            return f"open={open_}"
        return wall if open_ == wall else f"open={open_}, wall={wall}"

    members = {label: name_of(*pair) for label, pair in ways.items()}
    counts = Counter(members.values())
    order = {each.name: place for place, each in enumerate(CONNECTIVITIES)}
    ranked = sorted(ways, key=lambda label: [(order.get(w, len(order)), w) for w in ways[label]])
    return {members[label] if counts[members[label]] == 1 else label: label for label in ranked}


def _title(shared: _Shared, groups: Iterable[_Shared]) -> str:
    peers = [other for other in groups if other.backend == shared.backend]
    solver = shared.solver if len({peer.solver for peer in peers}) > 1 else ""
    limit = shared.limit if len({peer.limit for peer in peers}) > 1 else ""
    details = ", ".join(filter(None, [solver, limit, *shared.options]))
    return BACKENDS[shared.backend] + (f" ({details})" if details else "")
