"""A difficulty score on the setters' scale, from two features of the solve."""

from collections.abc import Sequence
from math import log1p
from typing import NamedTuple

from nurikave.deduction.solving import Move

ROUTINE = 1  # the effort up to which a step is seen without searching
STUCK_CELL = 4  # the effort that each cell left undecided stands for


class Features(NamedTuple):
    work: float  # the logarithm of the effort of all steps
    stall: float  # the share of the board that is undecided when routine steps first run out


# Fitted by experiments/score.
BASE = 1.11
WEIGHTS = Features(work=0.33, stall=0.96)


def features(moves: Sequence[Move], left: int, cells: int) -> Features:
    effort = sum(move.technique.effort for move in moves) + STUCK_CELL * left
    stalled = next((move.undecided for move in moves if move.technique.effort > ROUTINE), left)
    return Features(work=log1p(effort), stall=stalled / cells)


def score(found: Features) -> float:
    return round(BASE + WEIGHTS.work * found.work + WEIGHTS.stall * found.stall, 2)
