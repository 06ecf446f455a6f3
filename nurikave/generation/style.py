"""What a Nurikabe should look like. Each puzzle draws its own targets, so a set varies as
published ones do."""

from nurikave.board import Board
from nurikave.generation.chance import Chance
from nurikave.generation.layouts import Layout, tips
from nurikave.generation.settings import Settings

_USUAL_SHARE = 0.45
_CROWDED_SHARE = 0.48
_BREACH = 8  # what missing a setting by one cell weighs; one island too many or too few weighs 4
_DENSITIES = 0.065, 0.17  # clues a cell; repair adds a few


class Style:
    def __init__(self, settings: Settings, board: Board, chance: Chance, attempt: int) -> None:
        area = settings.area
        self._care = 1 / attempt  # settings that are hard to meet come before looks
        share, mean = _share_and_mean_clue(settings, chance)
        self.has_lake = _wants_lake(settings, chance)
        self._open = share * area
        self._open_slack = max(1, 0.02 * area)
        self._islands = self._open / mean
        if self.has_lake:
            mean = chance.between(2, 3.5)
            self._islands = 1 + 0.7 * (area - self._open) / mean
        self._largest = round(mean * chance.between(1.3, 2.9))
        self._ones = max(chance.between(-0.2, 0.3), (2.3 - mean) / 1.3)
        self._twos = 0.35 if mean > 2.5 else 1
        self._board = board
        self._wants_snakes = settings.difficulty == "easy" and share > _CROWDED_SHARE
        self._max_island = settings.max_island or area
        self._open_cells = settings.open_cells
        self._last_index = board.all.bit_length() - 1 if settings.symmetry else None

    def misfit(self, layout: Layout) -> float:
        """How far a layout is from the targets and the settings."""
        sizes = list(layout.clues.values())
        count = len(sizes)
        looks = (
            4 * max(0, abs(count - self._islands) - 0.5)
            + 1.5 * max(0, abs(sum(sizes) - self._open) - self._open_slack)
            + 4 * max(0, sizes.count(1) - self._ones * count)
            + 1.5 * max(0, sizes.count(2) - self._twos * count)
            + 3 * _excess(sorted(sizes)[:-1] if self.has_lake else sizes, self._largest)
        )
        if self._wants_snakes:
            looks += _knots(self._board, layout)
        return self._care * looks + _BREACH * self.breaches(layout)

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


def _knots(board: Board, layout: Layout) -> int:
    """How far the islands are from snakes with a clue at the head, which are all that the easy
    techniques can follow on a crowded board."""
    land = board.all ^ layout.wall
    left, right, above, below = land << 1, land >> 1, land << board.stride, land >> board.stride
    forks = land & (left & right & (above | below) | above & below & (left | right))
    inner_clues = layout.clue_cells & ~tips(board, land)
    return 2 * board.blocks(land).bit_count() + 2 * inner_clues.bit_count() + forks.bit_count()


def _excess(sizes: list[int], limit: int) -> int:
    if max(sizes, default=0) <= limit:
        return 0
    return sum([size - limit for size in sizes if size > limit])
