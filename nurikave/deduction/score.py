"""A difficulty score on the setters' scale, from two features of the solve."""

from collections.abc import Sequence
from math import log1p
from typing import NamedTuple

from nurikave.deduction.techniques import TECHNIQUES

ROUTINE = 1  # the effort up to which a step is seen without searching
STUCK_CELL = 4  # the effort that each cell left undecided stands for
_EFFORTS = {technique.name: technique.effort for technique in TECHNIQUES}


class Features(NamedTuple):
    work: float  # the logarithm of the effort of all steps
    stall: float  # the share of the board that is undecided when routine steps first run out


# Fitted by experiments/score.
BASE = 1.11
WEIGHTS = Features(work=0.33, stall=0.96)


def features(entries: Sequence[tuple[str, int]], left: int, cells: int) -> Features:
    """An entry is a step's technique, and how many cells were undecided before it."""
    total = sum([_EFFORTS[name] for name, _ in entries]) + STUCK_CELL * left
    stalled = next((undecided for name, undecided in entries if _EFFORTS[name] > ROUTINE), left)
    return Features(work=log1p(total), stall=stalled / cells)


def score(found: Features) -> float:
    return round(BASE + WEIGHTS.work * found.work + WEIGHTS.stall * found.stall, 2)
