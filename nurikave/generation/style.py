"""What a Nurikabe should look like. Each puzzle draws its own targets, so a set varies as
published ones do."""

from typing import NamedTuple

from nurikave.generation.chance import Chance
from nurikave.generation.settings import Settings

_USUAL_SHARE = 0.45
_CROWDED_SHARE = 0.48
_DENSITIES = 0.065, 0.17  # clues a cell; repair adds a few


class Style(NamedTuple):
    """The targets, and then the settings that must be met. core/layouts/misfit.cpp weighs them."""

    care: float
    islands: float
    open: float
    open_slack: float
    share_of_ones: float
    share_of_twos: float
    largest: int
    has_lake: bool
    wants_snakes: bool
    max_island: int
    least_open: int
    most_open: int
    is_symmetric: bool


def drawn_style(settings: Settings, chance: Chance, attempt: int) -> Style:
    area = settings.area
    share, mean = _share_and_mean_clue(settings, chance)
    has_lake = _wants_lake(settings, chance)
    islands = share * area / mean
    if has_lake:
        mean = chance.between(2, 3.5)
        islands = 1 + 0.7 * (area - share * area) / mean
    largest = round(mean * chance.between(1.3, 2.9))
    return Style(
        care=1 / attempt,  # settings that are hard to meet come before looks
        islands=islands,
        open=share * area,
        open_slack=max(1, 0.02 * area),
        share_of_ones=max(chance.between(-0.2, 0.3), (2.3 - mean) / 1.3),
        share_of_twos=0.35 if mean > 2.5 else 1,
        largest=largest,
        has_lake=has_lake,
        wants_snakes=settings.difficulty == "easy" and share > _CROWDED_SHARE,
        max_island=min(settings.max_island or area, area),
        least_open=settings.open_cells.start,
        most_open=settings.open_cells.stop - 1,
        is_symmetric=settings.symmetry is not None,
    )


def _wants_lake(settings: Settings, chance: Chance) -> bool:
    """A mostly open board takes one huge island, the lake, which fills what the others leave."""
    if settings.difficulty == "easy" or settings.symmetry or settings.island_share is None:
        return False
    lake = (settings.island_share - _USUAL_SHARE) / (1 - _USUAL_SHARE) * settings.area
    fits = settings.max_island is None or settings.max_island > lake
    return fits and settings.island_share > chance.between(0.56, 0.64)


def _share_and_mean_clue(settings: Settings, chance: Chance) -> tuple[float, float]:
    sparse, dense = _DENSITIES
    density = sparse + (dense - sparse) * chance.fraction()
    share = 0.52 - 0.6 * density + chance.between(-0.08, 0.08)
    mean = share / (density + max(0, 1 / settings.area - 0.01) * 1.5)  # small boards are denser
    if settings.difficulty == "easy":
        share += 0.02  # which repair takes away again
    if settings.island_share is not None:
        share = settings.island_share
        mean *= share / _USUAL_SHARE * min(1, share / _USUAL_SHARE)
    if settings.max_island is not None and mean > 0.3 + 0.7 * settings.max_island:
        mean = 0.3 + 0.7 * settings.max_island
        share = settings.island_share or 0.575 * mean / (mean + 1)  # small islands need more wall
    return share, max(1, mean)
