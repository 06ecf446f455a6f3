"""The techniques, simplest first, as the core's table for each kind lists them."""

from collections.abc import Iterable
from typing import NamedTuple

from nurikave import _deduction
from nurikave.errors import InputError
from nurikave.kinds import KINDS, Kind
from nurikave.puzzle import TIERS


class Technique(NamedTuple):
    name: str
    kind: Kind | None  # None for the what-ifs, which every kind has
    tier: str
    effort: float  # how hard a step is to see, for the score


def _all_techniques() -> tuple[Technique, ...]:
    listed = (
        Technique(name, None if name in WHAT_IFS else kind, tier, effort)
        for kind in KINDS
        for name, tier, effort in _deduction.techniques(kind)
    )
    return tuple(sorted(dict.fromkeys(listed), key=lambda technique: technique.kind is None))


WHAT_IFS = "what-if", "nested-what-if"
TECHNIQUES = _all_techniques()
TECHNIQUE_NAMED = {technique.name: technique for technique in TECHNIQUES}


def require_tier(tier: str) -> str:
    if tier not in TIERS:
        raise InputError(f"unknown tier {tier!r}: use {', '.join(TIERS)}")
    return tier


def require_techniques(names: Iterable[str]) -> frozenset[str]:
    """The names of some techniques, or of one."""
    given = list(names) if isinstance(names, Iterable) and not isinstance(names, str) else [names]
    for name in given:
        if not isinstance(name, str) or name not in TECHNIQUE_NAMED:
            raise InputError(f"unknown technique {name!r}: use {', '.join(TECHNIQUE_NAMED)}")
    return frozenset(map(str, given))
