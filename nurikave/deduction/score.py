"""A difficulty score on the setters' scale, from a few features of the solve."""

from collections.abc import Sequence
from math import log1p

from nurikave.deduction.solving import Move

BASE = 1.0
WEIGHTS = {"medium": 0.3, "what_ifs": 0.3, "left": 0.5}


def features(moves: Sequence[Move], left: int) -> dict[str, float]:
    return {
        "medium": log1p(sum(move.technique.tier == "medium" for move in moves)),
        "what_ifs": log1p(sum(move.length for move in moves) / 5),
        "left": log1p(left / 10),
    }


def score(moves: Sequence[Move], left: int) -> float:
    return round(BASE + sum(WEIGHTS[name] * x for name, x in features(moves, left).items()), 2)
