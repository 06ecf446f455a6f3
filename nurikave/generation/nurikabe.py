"""Making a Nurikabe, answer first: shape a layout, repair it where solving sticks, then change
it only in ways that keep it solvable."""

from math import isqrt
from typing import NamedTuple

from nurikave._layouts import Draft, nurikabe_in_style
from nurikave.bitboard import Board
from nurikave.generation.seeded_random import SeededRandom
from nurikave.generation.settings import Settings
from nurikave.runtime.deadline import Deadline

_SHAPING_SWEEPS = 3
LEVELS: dict[int, object] = {}
USUAL_SHARE = 0.45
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


def make_draft(
    settings: Settings, rng: SeededRandom, attempt: int, deadline: Deadline
) -> tuple[Draft, bool]:
    """A draft, and whether it has the tier and the settings that were asked for."""
    board, style = Board(settings.rows, settings.cols), drawn_style(settings, rng, attempt)
    wall = lattice_by_lake(board, style.most_open, rng) if style.has_lake else lattice(board)
    draft = nurikabe_in_style(rng, board.rows, board.cols, "".join(board.shading(wall)), style)
    # A lake starts close to solvable, and hardly ever gets there again once it is shaken.
    if not (style.has_lake or draft.shape(deadline, _SHAPING_SWEEPS)):
        return draft, False
    patience_a_cell = 2 * min(attempt, 6)
    if not draft.repair(deadline, settings.quick_tier, patience_a_cell):
        return draft, False
    draft.polish(deadline, settings.quick_tier)
    tier, below = settings.difficulty, settings.tier_below
    return draft, not below or draft.toughen(deadline, tier, below, settings.least_left)


def lattice(board: Board) -> int:
    """A legal wall for any board: all but a 1 at every other cell of every other row."""
    if min(board.rows, board.cols) == 1:
        return board.all ^ 1
    rows, cols = range(0, board.rows, 2), range(0, board.cols, 2)
    return board.all ^ board.mask((row, col) for row in rows for col in cols)


def lattice_by_lake(board: Board, most_open: int, rng: SeededRandom) -> int:
    """Just enough of the lattice, from the top or from the left, to leave so many cells open."""
    axis = rng.below(2)
    wall = 0
    for cell in sorted(board.cells(board.all ^ lattice(board)), key=lambda cell: cell[axis]):
        if (board.all ^ wall).bit_count() <= most_open:
            break
        one = board.mask([cell])
        row = one | one << 1 | one >> 1
        wall |= (row | row << board.stride | row >> board.stride) & board.all ^ one
    return wall


def drawn_style(settings: Settings, rng: SeededRandom, attempt: int) -> Style:
    """Each puzzle draws its own targets, so a set varies as published ones do."""
    area = settings.area
    share, mean = _share_and_mean_clue(settings, rng)
    has_lake = _wants_lake(settings, rng)
    islands = share * area / mean
    if has_lake:
        mean = rng.triangular(2, 3.5)
        islands = 1 + 0.7 * (area - share * area) / mean
    largest = round(mean * rng.triangular(1.3, 2.9))
    return Style(
        care=1 / attempt,  # settings that are hard to meet come before looks
        islands=islands,
        open=share * area,
        open_slack=max(1, 0.02 * area),
        share_of_ones=max(rng.triangular(-0.2, 0.3), (2.3 - mean) / 1.3),
        share_of_twos=0.35 if mean > 2.5 else 1,
        largest=largest,
        has_lake=has_lake,
        wants_snakes=settings.difficulty == "easy" and share > _CROWDED_SHARE,
        max_island=min(settings.max_island or area, area),
        least_open=settings.open_cells.start,
        most_open=settings.open_cells.stop - 1,
        is_symmetric=settings.symmetry is not None,
    )


def _wants_lake(settings: Settings, rng: SeededRandom) -> bool:
    """A mostly open board takes one huge island, the lake, which fills what the others leave."""
    if settings.difficulty == "easy" or settings.symmetry or settings.island_share is None:
        return False
    lake = (settings.island_share - USUAL_SHARE) / (1 - USUAL_SHARE) * settings.area
    fits = settings.max_island is None or settings.max_island > lake
    return fits and settings.island_share > rng.triangular(0.56, 0.64)


def _share_and_mean_clue(settings: Settings, rng: SeededRandom) -> tuple[float, float]:
    sparse, dense = _DENSITIES
    density = sparse + (dense - sparse) * rng.fraction()
    share = 0.52 - 0.6 * density + rng.triangular(-0.08, 0.08)
    mean = share / (density + max(0, 1 / settings.area - 0.01) * 1.5)  # small boards are denser
    if settings.difficulty == "easy":
        share += 0.02  # which repair takes away again
    if settings.island_share is not None:
        share = settings.island_share
        mean *= share / USUAL_SHARE * min(1, share / USUAL_SHARE)
    if settings.max_island is not None and mean > 0.3 + 0.7 * settings.max_island:
        mean = 0.3 + 0.7 * settings.max_island
        share = settings.island_share or 0.575 * mean / (mean + 1)  # small islands need more wall
    return share, max(1, mean)


def conflict(settings: Settings) -> str | None:
    """Why no puzzle meets the settings, where that can be seen at once."""
    rows, cols, largest = settings.rows, settings.cols, settings.max_island
    share = f"an island share of {settings.island_share}"
    if largest == 1 and settings.difficulty != "easy":
        return (
            f"a largest island of 1 conflicts with the difficulty {settings.difficulty}: "
            "a puzzle of nothing but 1s is always easy"
        )
    if settings.open_cells[-1] < (fewest := fewest_open(rows, cols)):
        return (
            f"{share} is too low for {rows}×{cols}: every 2×2 block needs an open cell, "
            f"which takes a share of at least {fewest / settings.area:.2f}"
        )
    if largest and settings.open_cells[0] > (most := most_open(rows, cols, largest)):
        return (
            f"{share} conflicts with a largest island of {largest}: the wall between such "
            f"islands leaves at most {most / settings.area:.2f} of a {rows}×{cols} board open"
        )
    return None


def fewest_open(rows: int, cols: int) -> int:
    """A Nurikabe has an open cell in each 2×2 block."""
    return (rows // 2) * (cols // 2)


def most_open(rows: int, cols: int, max_island: int) -> int:
    """A bound from counting the sides of cells. Joining the wall up takes one side for each wall
    cell but one, and an island of n cells has at least 2n + 2√n other sides to itself."""
    area = rows * cols
    spare_sides = area + rows + cols + 1
    sizes = range(1, min(max_island, area) + 1)
    return min(area, max(spare_sides * n // (n + isqrt(4 * n - 1) + 1) for n in sizes))
