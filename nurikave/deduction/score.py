"""A difficulty score on the setters' scale. core/deduction/score.hpp works it out."""

from collections.abc import Sequence
from typing import NamedTuple

from nurikave import _deduction
from nurikave.deduction.techniques import TECHNIQUES
from nurikave.kinds import Kind


class Features(NamedTuple):
    work: float  # the logarithm of the cost of all steps
    stall: float  # the share of the board that is undecided when routine steps first run out
    smallness: float  # 0 from 10×10 up, where the work tells the size, and below 1


def features(entries: Sequence[tuple[str, int]], left: int, cells: int) -> Features:
    """An entry is a step's technique, and how many cells were undecided before it."""
    return Features(*_deduction.features(entries, left, cells))


def score(found: Features) -> float:
    return _deduction.score(found)


def score_limits(kind: Kind, cells: int, tier: str) -> tuple[float, float]:
    """Bounds for a tier: its puzzles have a step of that tier, and at most one step a cell."""
    usable = [each for each in TECHNIQUES if each.kind in (None, kind)]
    own = [(each.effort, each.name) for each in usable if each.tier == tier]
    least, most = [(min(own)[1], 0)], [(max(own)[1], cells)] * cells
    return score(features(least, 0, cells)), score(features(most, 0, cells))
