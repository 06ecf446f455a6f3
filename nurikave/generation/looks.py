"""What a puzzle should look like. Each draws its own, so a set varies as published ones do."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from nurikave.generation.seeded_random import SeededRandom
from nurikave.generation.settings import Demands, Settings, distances_to

_LARGEST_THEMED = 150  # cells


class Looks(NamedTuple):
    """core/layouts/layouts.hpp explains each, and misfit.cpp weighs them."""

    care: float
    clues: float
    open: float
    numbers: list[int]  # a sample of those that are wanted
    on_edge: float
    beside: float
    diagonal: float
    in_line: float
    has_lake: bool = False
    wants_snakes: bool = False

    @property
    def shares_up_to(self) -> list[float]:
        counts = Counter(self.numbers)
        totals = accumulate(counts[number] for number in range(max(counts) + 1))
        return [total / len(self.numbers) for total in totals]


def drawn_number(rng: SeededRandom, least: int, mean: float, evenness: int) -> int:
    """From a negative binomial distribution: small numbers are common, and large ones rare."""
    goes_on = max(0.0, mean - least) / (max(0.0, mean - least) + evenness)
    number = least
    for _ in range(evenness):
        while rng.fraction() < goes_on:
            number += 1
    return number


def nearest(allowed: Sequence[int], number: int) -> int:
    index = bisect_left(allowed, number)
    return min(allowed[max(0, index - 1) : index + 1], key=lambda each: abs(each - number))


def edge_share(settings: Settings) -> float:
    return 1 - max(0, settings.rows - 2) * max(0, settings.cols - 2) / settings.area


def with_theme(settings: Settings, theme: Sequence[int], attempt: int) -> Demands:
    """A setter keeps strictly to a theme of numbers, where that is quick."""
    if not theme or not may_have_theme(settings) or attempt > 3:
        return settings.demands
    allowed = [number for number in theme if number <= settings.area] or settings.allowed
    return settings.demands._replace(misses=distances_to(allowed, settings.area))


def may_have_theme(settings: Settings) -> bool:
    return settings.is_free and settings.area <= _LARGEST_THEMED


def care(settings: Settings, attempt: int) -> float:
    """Settings that are hard to meet come before looks. A large board is seen as a whole, and its
    looks even out."""
    if settings.pattern or settings.picture:
        return 0.3 / attempt
    return (2 if may_have_theme(settings) else 1) / attempt


def clue_count(settings: Settings, wanted: float) -> int:
    given = len(settings.demands.pattern.clues)
    return max(1, min(max(given, round(wanted)), given + settings.demands.most_added))
