"""The last resort: the generators' walk, held near the setter's clues."""

from collections.abc import Iterator
from itertools import count

from nurikave._layouts import Walk, start_walk
from nurikave.board import OPEN, Shading
from nurikave.fixing.changes import Clues
from nurikave.fixing.limits import Limits
from nurikave.generation.fillings import Fillings
from nurikave.generation.repairing import repair
from nurikave.generation.seeded_random import SeededRandom
from nurikave.puzzle import TIERS
from nurikave.runtime.deadline import Deadline

_SHAPING_SWEEPS = 30
_TRIES_TO_KEEP = 4  # attempts in which only the clues move


def walked_keeping(limits: Limits, solution: Shading, deadline: Deadline) -> Iterator[Clues | None]:
    """As `walked`, for one solution."""
    settings, start = limits.settings, "".join(solution)
    if _fits(start, settings.demands.picture):
        rng, demands = SeededRandom(limits.draft.grid), settings.demands._replace(picture=start)
        for attempt in range(1, _TRIES_TO_KEEP + 1):
            walk = start_walk(rng, demands, limits.draft, start, list(limits.draft.clues))
            yield _mended(walk, limits, attempt, deadline)


def walked(limits: Limits, near: list[Shading], deadline: Deadline) -> Iterator[Clues | None]:
    """Clues for each attempt that finds any. It ends only if there is no more to try."""
    draft, settings = limits.draft, limits.settings
    rng, demands, fillings = (
        SeededRandom(draft.grid),
        settings.demands,
        Fillings(settings, deadline),
    )
    if fillings.are_all and limits.numbers_only:
        yield from (start_walk(rng, demands, draft, each, []).clues for each in fillings.found)
        return
    starts = [start for start in map("".join, near) if _fits(start, demands.picture)]
    for attempt in count(1):
        deadline.check()
        if not starts and not fillings.found:
            fillings = Fillings(settings, deadline, spells=2 * attempt)
        choices = starts if attempt <= 2 * len(starts) else starts + fillings.found
        if choices:
            start = rng.pick(choices)
            walk = start_walk(rng, demands, draft, start, list(draft.clues))
            is_wild = max(walk.clues.values(), default=0) > draft.rows + draft.cols
            if walk.breaches or is_wild or attempt > len(starts):
                walk.shape(deadline, _SHAPING_SWEEPS)
            yield _mended(walk, limits, attempt, deadline)


def _fits(shading: str, picture: str) -> bool:
    return all(
        symbol == OPEN for symbol, mark in zip(shading, picture, strict=True) if mark == OPEN
    )


def _mended(walk: Walk, limits: Limits, attempt: int, deadline: Deadline) -> Clues | None:
    settings, tier = limits.settings, limits.tier or "medium"
    if not repair(walk, settings, tier, attempt, deadline, polish=6 * settings.area):
        return None
    if limits.tier and (rank := TIERS.index(tier)):
        walk.toughen(deadline, tier, TIERS[rank - 1], [], 1)
    return walk.clues
