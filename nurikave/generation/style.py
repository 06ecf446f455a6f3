"""What a Nurikabe should look like. Each puzzle draws its own targets, so a set varies as
published ones do."""

from nurikave.board import Board
from nurikave.generation.chance import Chance
from nurikave.generation.layouts import Layout
from nurikave.generation.settings import Settings

_USUAL_SHARE = 0.45
_BREACH = 8  # what missing a setting by one cell weighs; one island too many or too few weighs 3
_LO, _HI, _SP, _K, _ONE = 0.07, 0.18, 0.07, 4, 4


class Style:
    def __init__(self, settings: Settings, board: Board, chance: Chance) -> None:
        area = settings.area
        share, mean = _share_and_mean_clue(settings, chance)
        self._open = share * area
        self._open_slack = max(1, 0.02 * area)
        self._islands = self._open / mean
        self._largest = round(mean * chance.between(1.3, 2.9))
        self._ones = max(chance.between(-0.15, 0.3), (2.6 - mean) / 1.6)
        self._twos = 0.35 if mean > 2.5 else 1
        self._max_island = settings.max_island or area
        self._open_cells = settings.open_cells
        self._last_index = board.all.bit_length() - 1 if settings.symmetry else None

    def misfit(self, layout: Layout) -> float:
        """How far a layout is from the targets and the settings."""
        sizes = list(layout.clues.values())
        count = len(sizes)
        return (
            _K * max(0, abs(count - self._islands) - 0.5)
            + 1.5 * max(0, abs(sum(sizes) - self._open) - self._open_slack)
            + _ONE * max(0, sizes.count(1) - self._ones * count)
            + 1.5 * max(0, sizes.count(2) - self._twos * count)
            + 3 * _excess(sizes, self._largest)
            + _BREACH * self.breaches(layout)
        )

    def breaches(self, layout: Layout) -> int:
        """By how many cells a layout misses the settings, which a puzzle must meet."""
        clues = layout.clues
        sizes = list(clues.values())
        land, allowed, last = sum(sizes), self._open_cells, self._last_index
        return (
            _excess(sizes, self._max_island)
            + max(0, allowed.start - land, land + 1 - allowed.stop)
            + (0 if last is None else sum([last - index not in clues for index in clues]))
        )


def _share_and_mean_clue(settings: Settings, chance: Chance) -> tuple[float, float]:
    density = _LO + (_HI - _LO) * chance.fraction()
    share = 0.52 - 0.6 * density + chance.between(-_SP, _SP)
    mean = share / (density + max(0, 1 / settings.area - 0.01) * 1.5)  # small boards are denser
    if settings.island_share is not None:
        share = settings.island_share
        mean *= share * share / (_USUAL_SHARE * _USUAL_SHARE)
    if settings.max_island is not None and mean > 0.3 + 0.7 * settings.max_island:
        mean = 0.3 + 0.7 * settings.max_island
        share = settings.island_share or 0.575 * mean / (mean + 1)  # small islands need more wall
    return share, max(1, mean)


def _excess(sizes: list[int], limit: int) -> int:
    if max(sizes, default=0) <= limit:
        return 0
    return sum([size - limit for size in sizes if size > limit])
