"""Making a Nurikabe, answer first: shape a layout, repair it where solving sticks, then change
it only in ways that keep it solvable."""

from collections.abc import Iterator, Sequence
from math import isqrt

from nurikave._layouts import Walk, start_walk
from nurikave.bitboard import Board
from nurikave.board import OPEN, UNDECIDED, WALL, cell_name, rows_of
from nurikave.generation.looks import (
    Looks,
    care,
    clue_count,
    drawn_number,
    edge_share,
    may_have_theme,
    nearest,
    with_theme,
)
from nurikave.generation.repairing import repair
from nurikave.generation.seeded_random import SeededRandom
from nurikave.generation.settings import Settings
from nurikave.runtime.deadline import Deadline

_SHAPING_SWEEPS = 20
# Solves a cell. An easy puzzle is bound by its tier, and a harder one is changed again afterwards.
_POLISH = {"easy": 1, "medium": 8, "hard": 3, "expert": 3}
LEVELS: dict[int, object] = {}
USUAL_SHARE = 0.45
_CROWDED_SHARE = 0.48
_DENSITIES = 0.058, 0.187  # clues a cell; repair adds a few

# A technique that is never needed from its stand-in's tier on, and why.
STAND_INS = {
    "island-complete": ("out-of-reach", "no clue can reach a cell beside a complete island"),
    "between-islands": ("out-of-reach", "no clue can reach a cell that touches two islands"),
    "two-ways": ("island-border", "the island touches the cell however it grows"),
    "island-exit": (
        "island-room",
        "an island has no room, or a stray no way, without its one exit",
    ),
    "wall-exit": ("wall-link", "opening a wall's one exit would cut the wall in two"),
    "out-of-reach": ("no-shape", "no shape covers a cell that no clue can reach"),
}


def make_draft(
    settings: Settings,
    tier: str,
    start: str | None,
    rng: SeededRandom,
    attempt: int,
    deadline: Deadline,
) -> tuple[Walk | None, bool]:
    """A draft that starts from a filling, if one was found, and whether it is solvable."""
    board, demands = Board(settings.rows, settings.cols), settings.demands
    looks = drawn_looks(settings, tier, rng, attempt)
    # A lake starts close to solvable, and hardly ever gets there again once it is shaken.
    is_shaken = not looks.has_lake and not settings.is_tied
    if start is None and looks.has_lake:
        start = "".join(board.shading(lattice_by_lake(board, demands.most_open, rng)))
    if not (start := start or _any_shading(settings)):
        return None, False
    walk = start_walk(rng, with_theme(settings, _theme_of(looks, tier), attempt), looks, start, [])
    if is_shaken and not walk.shape(deadline, _SHAPING_SWEEPS):
        return walk, False
    polish = (_POLISH[tier] if may_have_theme(settings) else 1) * settings.area
    return walk, repair(
        walk,
        settings,
        tier,
        attempt,
        deadline,
        polish=polish,
    )


def _any_shading(settings: Settings) -> str | None:
    """A legal one, unless it has a pattern or a picture to fit."""
    board = Board(settings.rows, settings.cols)
    return (
        None
        if settings.demands.picture.strip(UNDECIDED)
        else "".join(board.shading(lattice(board)))
    )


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


def drawn_looks(settings: Settings, tier: str, rng: SeededRandom, attempt: int) -> Looks:
    area, (share, mean) = settings.area, _share_and_mean_clue(settings, tier, rng)
    has_lake, count = _wants_lake(settings, tier, rng), share * area / mean
    if has_lake:
        mean = rng.triangular(2, 3.5)
        count = 1 + 0.7 * (area - share * area) / mean
    if settings.pattern:
        count = clue_count(settings, count)
        mean = share * area / count
    if may_have_theme(settings) and tier != "easy" and rng.fraction() < 0.17:
        share, count = rng.triangular(0.51, 0.56), rng.triangular(0.115, 0.14) * area
        numbers = _small_and_large(max(1, round(count)), rng)
    else:
        numbers = _drawn_numbers(max(1, round(count)), mean, rng)
    on_edge, diagonal = rng.triangular(0, 2.8), rng.triangular(-0.35, 0.9)
    if rng.fraction() < 0.13:  # clues in diagonal pairs, away from the edge
        on_edge, diagonal = on_edge / 2, 1
    return Looks(
        care=care(settings, attempt),
        clues=count,
        open=share * area,
        numbers=[nearest(settings.allowed, number) for number in numbers],
        on_edge=edge_share(settings) * on_edge,
        beside=0,
        diagonal=diagonal,
        in_line=rng.triangular(-0.05, 1.1) - 0.3 * max(0, diagonal),
        has_lake=has_lake,
        wants_snakes=tier == "easy" and share > _CROWDED_SHARE,
    )


def _drawn_numbers(count: int, mean: float, rng: SeededRandom) -> list[int]:
    """Some setters keep to one number or a few, and many use no 1."""
    theme = rng.fraction()
    if theme < 0.08:
        return [round(mean - 0.2)] * count
    if theme > 0.95 and count > 2:  # one island stands out
        giant = round(mean * rng.triangular(3, 6))
        rest_mean = max(1.0, (mean * count - giant) / (count - 1))
        return [giant, *_drawn_numbers(count - 1, rest_mean, rng)]
    ones = round(count * max(0, rng.triangular(-0.06, 0.34), (2.2 - mean) / 1.2))
    rest, evenness = count - ones, rng.pick((1, 1, 1, 2, 3, 4, 6, 9))
    rest_mean = (mean * count - ones) / max(1, rest)
    tries = ([drawn_number(rng, 2, rest_mean, evenness) for _ in range(rest)] for _ in range(6))
    numbers = [1] * ones + min(tries, key=lambda each: abs(sum(each) - rest_mean * rest))
    if theme < 0.4:
        few = sorted({rng.pick(numbers) for _ in range(3)})
        numbers = [nearest(few, number) for number in numbers]
    return numbers


def _small_and_large(count: int, rng: SeededRandom) -> list[int]:
    """On a crowded board, a few large islands fill what the small ones leave."""
    return [7 + rng.below(3) if n % 5 == 0 else drawn_number(rng, 2, 2.7, 2) for n in range(count)]


def _theme_of(looks: Looks, tier: str) -> Sequence[int]:
    """One or two numbers alone are slow to keep to, most of all if they are large."""
    used = sorted(set(looks.numbers))
    if len(used) <= 2 and used[0] <= 3 and tier == "medium":
        return used
    return range(2, used[-1] + 2) if used[0] > 1 else ()


def _wants_lake(settings: Settings, tier: str, rng: SeededRandom) -> bool:
    """A mostly open board takes one huge island, the lake, which fills what the others leave."""
    is_bound = settings.symmetry or settings.pattern or settings.picture or settings.numbers
    if tier == "easy" or is_bound or settings.island_share is None:
        return False
    lake = (settings.island_share - USUAL_SHARE) / (1 - USUAL_SHARE) * settings.area
    fits = settings.max_island is None or settings.max_island > lake
    return fits and settings.island_share > rng.triangular(0.56, 0.64)


def _share_and_mean_clue(settings: Settings, tier: str, rng: SeededRandom) -> tuple[float, float]:
    density = rng.triangular(*_DENSITIES)
    share = 0.52 - 0.4 * density + rng.triangular(-0.1, 0.1)
    mean = share / (density + max(0, 1 / settings.area - 0.01) * 1.5)  # small boards are denser
    if tier == "easy":
        share += 0.02  # which repair takes away again
    if settings.island_share is not None:
        share = settings.island_share
        mean *= share / USUAL_SHARE * min(1, share / USUAL_SHARE)
    smallest, largest = settings.allowed[0], settings.allowed[-1]
    if mean > 0.3 * smallest + 0.7 * largest:
        mean = 0.3 * smallest + 0.7 * largest
        share = settings.island_share or 0.575 * mean / (mean + 1)  # small islands need more wall
    return share, max(smallest, mean)


def conflicts(settings: Settings) -> Iterator[str]:
    """Why no puzzle meets the settings, where that can be seen at once."""
    rows, cols, largest = settings.rows, settings.cols, settings.allowed[-1]
    share = f"an island share of {settings.island_share}"
    is_limited = settings.max_island or settings.numbers
    if is_limited and largest == 1 and settings.tiers[0] != "easy":
        yield (
            f"a puzzle of nothing but 1s is always easy, and never {settings.tiers[0]}: "
            "ask for the difficulty easy, or allow larger numbers"
        )
    if settings.open_cells[-1] < (fewest := fewest_open(rows, cols)):
        yield (
            f"{share} is too low for {rows}×{cols}: every 2×2 block needs an open cell, "
            f"which takes a share of at least {fewest / settings.area:.2f}"
        )
    if is_limited and settings.open_cells[0] > (most := most_open(rows, cols, largest)):
        yield (
            f"{share} conflicts with a largest island of {largest}: the wall between such "
            f"islands leaves at most {most / settings.area:.2f} of the {rows}×{cols} board open"
        )
    if settings.pattern or settings.picture:
        yield from _layout_conflicts(settings)


def _layout_conflicts(settings: Settings) -> Iterator[str]:
    board, demands = Board(settings.rows, settings.cols), settings.demands
    marks, clues = rows_of(demands.picture, board.cols), demands.pattern.clues
    wall, land, places = board.where(marks, WALL), board.where(marks, OPEN), board.mask(clues)
    given_as = settings.words.part

    def name(cells: int) -> str:
        return cell_name(board.cells(cells & -cells)[0])

    if pools := board.blocks(wall):
        yield f"the picture has a 2×2 block of wall from {name(pools)}"
    if cut_off := wall & ~board.flood(wall & -wall, board.all ^ land):
        yield f"the picture's wall at {name(cut_off)} has no way to that at {name(wall)}"
    for island in board.pieces(land):
        size, own = island.bit_count(), island & places
        named = f"the picture's island at {name(island)}"
        if own.bit_count() > 1:
            yield f"the clues at {name(own)} and {name(own & own - 1)} would share an island"
        given = clues[board.cells(own)[0]] if own else None
        if given and given < size:
            yield f"{given_as} {given} at {name(own)} has {size} open cells in the picture"
        if size > settings.allowed[-1]:
            yield f"{named} has {size} cells, which is more than any number allowed"
        is_closed = not board.border(island) & ~wall
        if is_closed and (demands.misses[size] or given not in (None, size)):
            yield f"{named} needs a {size}, which is not allowed there"
    if (least := sum(clue or settings.allowed[0] for clue in clues.values())) > demands.most_open:
        yield f"{given_as} islands take {least} cells, and only {demands.most_open} may be open"
    most = sum(clue or settings.allowed[-1] for clue in clues.values())
    most += demands.most_added * settings.allowed[-1]
    if most < (needed := max(demands.least_open, fewest_open(board.rows, board.cols))):
        yield f"{given_as} islands take at most {most} cells, and {needed} must be open"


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
