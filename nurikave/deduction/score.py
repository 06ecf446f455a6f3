"""A difficulty score on the setters' scale, from two features of the solve and the board's size."""

from collections.abc import Sequence
from math import fsum, log1p, sqrt
from operator import mul
from typing import NamedTuple

from nurikave.deduction.techniques import TECHNIQUES
from nurikave.kinds import Kind
from nurikave.puzzle import TIERS

ROUTINE = 1  # the effort up to which a step is seen without searching
STUCK_CELL = 4  # the effort that each cell left undecided stands for
GLANCE = 0.02  # what even the plainest step costs on a blank board
EARLINESS = 0.2  # how much more a step weighs on a blank board than on a full one
EFFORTS = {technique.name: technique.effort for technique in TECHNIQUES}


class Features(NamedTuple):
    work: float  # the logarithm of the cost of all steps
    stall: float  # the share of the board that is undecided when routine steps first run out
    smallness: float  # 0 from 10×10 up, where the work tells the size, and below 1


# Fitted by experiments/score.
BASE = 1.15
WEIGHTS = Features(work=0.34, stall=0.87, smallness=-0.36)


def features(entries: Sequence[tuple[str, int]], left: int, cells: int) -> Features:
    """An entry is a step's technique, and how many cells were undecided before it."""
    total = fsum([_cost(EFFORTS[name], undecided / cells) for name, undecided in entries])
    stalled = next((undecided for name, undecided in entries if EFFORTS[name] > ROUTINE), left)
    return Features(log1p(total + STUCK_CELL * left), stalled / cells, _smallness(cells))


def score(found: Features) -> float:
    return round(BASE + fsum(map(mul, WEIGHTS, found)), 3)


def score_limits(kind: Kind, cells: int, tier: str) -> tuple[float, float]:
    """Bounds for a tier: its puzzles have a step of that tier, and at most one step a cell."""
    usable = [each for each in TECHNIQUES if each.kind in (None, kind)]
    own = [each.effort for each in usable if each.tier == tier and tier != TIERS[0]]
    most = max(each.effort for each in usable if TIERS.index(each.tier) <= TIERS.index(tier))
    least_work, most_work = _cost(min(own, default=0), 0), cells * _cost(most, 1)
    return (
        score(Features(log1p(least_work), 0, _smallness(cells))),
        score(Features(log1p(most_work), most > ROUTINE, _smallness(cells))),
    )


def _cost(effort: float, undecided_share: float) -> float:
    """A step is harder to find the more of the board is undecided."""
    return effort * (1 + EARLINESS * (undecided_share - 0.5)) + GLANCE * undecided_share


def _smallness(cells: int) -> float:
    return max(0, (10 - sqrt(cells)) / (10 + sqrt(cells)))
