"""A batch as rungs: runs of puzzles with the same settings, which rise in size and in score."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

from nurikave.errors import InputError
from nurikave.generation.making import make_puzzle
from nurikave.generation.orders import require_possible
from nurikave.generation.seeded_random import digest
from nurikave.generation.settings import Settings
from nurikave.runtime.deadline import Deadline

_WIDTH = 0.05  # of a rung's band: narrow enough to look even, and wide enough to be hit quickly
_SLACKS = 0.05, 0.15, 0.3
MOST_SLACK = _SLACKS[-1]
_SAMPLE = 7


class Rung(NamedTuple):
    settings: Settings
    puzzles: int
    bounds: tuple[tuple[float, float], ...] = ()  # on a ramp: its size's band, and the whole

    def ever_wider(self) -> Iterator[Settings]:
        """Small boards leave gaps among the scores, and there a puzzle from nearby stands in."""
        yield self.settings
        low, high = band = self.settings.score or (0, 0)
        for (least, most), slack in product(self.bounds, _SLACKS):
            wider = (
                min(band[0], max(least, round(low - slack, 3))),
                max(band[1], min(most, round(high + slack, 3))),
            )
            if wider != band:
                yield replace(self.settings, score=(band := wider))


def sized(first: Settings, count: int, last_side: int) -> list[Rung]:
    """Each side gets an equal share. Fewer puzzles than sides still span them all."""
    sides = list(range(first.rows, last_side + 1))
    if count < len(sides):
        sides = [sides[round(n * (len(sides) - 1) / max(1, count - 1))] for n in range(count)]
    return [
        Rung(require_possible(replace(first, rows=side, cols=side)), end - start)
        for side, (start, end) in zip(sides, _parts(0, count, len(sides)), strict=True)
    ]


def rising(rungs: list[Rung], band: tuple[float, float]) -> Iterator[Rung]:
    """The rungs, cut into narrow bands of scores that follow one another."""
    low, high = band
    step, done = (high - low) / sum(rung.puzzles for rung in rungs), 0
    for settings, count, _ in rungs:
        of_size = round(low + done * step, 3), round(low + (done + count) * step, 3)
        bounds = (max(low, of_size[0]), min(high, of_size[1])), band
        pieces = min(count, max(1, round(count * step / _WIDTH)))
        for start, end in _parts(done, count, pieces):
            excess = max(0, step - _WIDTH) / 2  # a lone puzzle takes the middle of its part
            least, most = round(low + start * step + excess, 3), round(low + end * step - excess, 3)
            own = max(low, min(least, high)), min(high, max(most, low))
            try:
                yield Rung(require_possible(replace(settings, score=own)), end - start, bounds)
            except InputError as error:
                raise InputError(
                    f"a ramp from {low:g} to {high:g} cannot be made: {error}"
                ) from None
        done += count


def usual_band(rungs: list[Rung], seed: int, timeout: float) -> tuple[float, float]:
    """From a middling puzzle of the first rung's lowest tier to a stiff one of the last."""

    def scores(settings: Settings, tier: str) -> list[float]:
        if not (settings.pattern or settings.picture or settings.numbers or settings.needs):
            settings = replace(settings, difficulty=tier)
        seeds = (digest(seed, "sample", number) for number in range(_SAMPLE))
        return sorted(make_puzzle(settings, each, Deadline(timeout)).score for each in seeds)

    first, last = rungs[0].settings, rungs[-1].settings
    ends = scores(first, first.tiers[0])[_SAMPLE // 2], scores(last, last.tiers[-1])[-2]
    return round(min(ends) - 0.005, 2), round(max(ends) + 0.005, 2)


def _parts(start: int, count: int, parts: int) -> Iterator[tuple[int, int]]:
    return pairwise(start + count * part // parts for part in range(parts + 1))
