"""A batch in parts: runs of puzzles with the same order, which rise in size and in score."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

from nurikave._generation import seed_of, usual_tier
from nurikave.errors import InputError
from nurikave.generation.conflicts import require_possible
from nurikave.generation.making import make_puzzle
from nurikave.generation.order import Order
from nurikave.puzzle import TIERS, Puzzle
from nurikave.runtime.deadline import Deadline

_WIDTH = 0.05  # of a part's band: narrow enough to look even, and wide enough to be hit quickly
_SLACKS = 0.05, 0.15, 0.3
MOST_SLACK = _SLACKS[-1]
_PLANNED_WIDENINGS = 50  # another tier comes last, since no later puzzle may be below it
_SAMPLE = 7


class Part(NamedTuple):
    order: Order
    puzzles: int
    bounds: tuple[tuple[float, float], ...] = ()  # on a ramp: its size's band, and the whole
    tier: str | None = None  # on a ramp: the one that is tried first

    @property
    def band(self) -> tuple[float, float]:
        return self.order.score or (0, 0)

    def ever_wider(self, widenings: int) -> list[Order]:
        """Small boards leave gaps among the scores, and there a puzzle from nearby stands in."""
        low, high = self.band
        bands = [self.order.score]
        for (least, most), slack in product(self.bounds, _SLACKS):
            lower, higher = max(least, round(low - slack, 3)), min(most, round(high + slack, 3))
            last = bands[-1] or self.band
            bands.append((min(last[0], lower), max(last[1], higher)))
        orders = [replace(self.order, score=band) for band in dict.fromkeys(bands)]
        planned = [replace(each, difficulty=self.tier) for each in orders if self.tier]
        start = min(widenings, len(orders) - 1)
        return (planned[start:] if widenings < _PLANNED_WIDENINGS else []) + orders[start:]

    def following(self, last: Puzzle) -> "Part":
        """For a puzzle with at least the score and the tier of the last."""
        tier, top = max(last.tier, self.order.tiers[0], key=TIERS.index), self.bounds[-1][1]
        band = last.score, max(last.score, min(top, round(last.score + _WIDTH, 3)))
        return Part(replace(self.order, score=band, difficulty=tier), 1, ((last.score, top),))


def sized(first: Order, count: int, last_side: int) -> list[Part]:
    """Each side gets an equal share. Fewer puzzles than sides still span them all."""
    sides = list(range(first.rows, last_side + 1))
    if count < len(sides):
        sides = [sides[round(n * (len(sides) - 1) / max(1, count - 1))] for n in range(count)]
    return [
        Part(require_possible(replace(first, rows=side, cols=side)), end - start)
        for side, (start, end) in zip(sides, _shares(0, count, len(sides)), strict=True)
    ]


def rising(parts: list[Part], band: tuple[float, float]) -> Iterator[Part]:
    """The parts, cut into narrow bands of scores that follow one another, with tiers that rise."""
    low, high = band
    step, done, tier = (high - low) / sum(part.puzzles for part in parts), 0, TIERS[0]
    for order, count, *_ in parts:
        of_size = round(low + done * step, 3), round(low + (done + count) * step, 3)
        bounds = (max(low, of_size[0]), min(high, of_size[1])), band
        pieces = min(count, max(1, round(count * step / _WIDTH)))
        for start, end in _shares(done, count, pieces):
            excess = max(0, step - _WIDTH) / 2  # a lone puzzle takes the middle of its part
            least, most = round(low + start * step + excess, 3), round(low + end * step - excess, 3)
            own = max(low, min(least, high)), min(high, max(most, low))
            tier = max(tier, usual_tier(order.area, sum(own) / 2), key=TIERS.index)
            planned = tier if tier in order.tiers and not order.difficulty else None
            try:
                narrow = require_possible(replace(order, score=own))
            except InputError as cause:
                raise InputError(
                    f"a ramp from {low:g} to {high:g} cannot be made: {cause}"
                ) from None
            yield Part(narrow, end - start, bounds, planned)
        done += count


def usual_band(parts: list[Part], seed: int, timeout: float) -> tuple[float, float]:
    """From a middling puzzle of the first part's lowest tier to a stiff one of the last."""

    def scores(order: Order, tier: str) -> list[float]:
        if not (order.pattern or order.picture or order.numbers or order.needs or order.without):
            order = replace(order, difficulty=tier)
        seeds = (seed_of(f"{seed} sample {number}") for number in range(_SAMPLE))
        return sorted(make_puzzle(order, each, Deadline(timeout)).score for each in seeds)

    first, last = parts[0].order, parts[-1].order
    ends = scores(first, first.tiers[0])[_SAMPLE // 2], scores(last, last.tiers[-1])[-2]
    return round(min(ends) - 0.005, 2), round(max(ends) + 0.005, 2)


def _shares(start: int, count: int, parts: int) -> Iterator[tuple[int, int]]:
    return pairwise(start + count * part // parts for part in range(parts + 1))
