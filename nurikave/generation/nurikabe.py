"""What no Nurikabe can be."""

from collections.abc import Iterator
from math import isqrt

from nurikave.bitboard import Board
from nurikave.board import OPEN, WALL, cell_name, rows_of
from nurikave.generation.order import Order

LEVELS: dict[int, object] = {}
USUAL_SHARE = 0.45
OPENING_TECHNIQUES = "island-exit", "no-pool"  # of the easy ones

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


def conflicts(order: Order, given_as: str) -> Iterator[str]:
    """Why no puzzle meets the order, where that can be seen at once."""
    rows, cols, largest = order.rows, order.cols, order.allowed[-1]
    share = f"an island share of {order.island_share}"
    is_limited, (least_open, most_open) = largest < order.area, order.open_cells or (1, order.area)
    if is_limited and largest == 1 and order.tiers[0] != "easy":
        yield (
            f"a puzzle of nothing but 1s is always easy, and never {order.tiers[0]}: "
            "ask for the difficulty easy, or allow larger numbers"
        )
    if most_open < (fewest := fewest_open_cells(rows, cols)):
        yield (
            f"{share} is too low for {rows}×{cols}: every 2×2 block needs an open cell, "
            f"which takes a share of at least {fewest / order.area:.2f}"
        )
    if is_limited and least_open > (most := most_open_cells(rows, cols, largest)):
        yield (
            f"{share} conflicts with a largest island of {largest}: the wall between such "
            f"islands leaves at most {most / order.area:.2f} of the {rows}×{cols} board open"
        )
    room = min(most_open, most_open_cells(rows, cols, largest))
    if order.largest and order.largest[0] > room:
        yield f"an island of {order.largest[0]:,} is too large: at most {room:,} cells may be open"
    if order.clues:
        (low, high), needed = order.clues, max(least_open, fewest)
        if high * largest < needed:
            yield f"{high:,} clues of up to {largest:,} are too few: {needed:,} cells must be open"
        taken = max(0, low - 1) * order.allowed[0] + (order.largest or order.allowed)[0]
        if taken > room or low > most_open_cells(rows, cols, 1):
            yield f"{low:,} clues are too many: their islands and a wall between them do not fit"
    if order.pattern or order.picture:
        yield from _layout_conflicts(order, given_as)


def _layout_conflicts(order: Order, given_as: str) -> Iterator[str]:
    board, (least_open, most_open) = (
        Board(order.rows, order.cols),
        order.open_cells or (1, order.area),
    )
    marks, clues = rows_of(order.marks, board.cols), order.required.clues
    wall, land, places = board.where(marks, WALL), board.where(marks, OPEN), board.mask(clues)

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
        if size > order.allowed[-1]:
            yield f"{named} has {size} cells, which is more than any number allowed"
        is_closed = not board.border(island) & ~wall
        if is_closed and (size not in order.allowed or given not in (None, size)):
            yield f"{named} needs a {size}, which is not allowed there"
    if (least := sum(clue or order.allowed[0] for clue in clues.values())) > most_open:
        yield f"{given_as} islands take {least} cells, and only {most_open} may be open"
    most = sum(clue or order.allowed[-1] for clue in clues.values())
    most += order.most_added * order.allowed[-1]
    if most < (needed := max(least_open, fewest_open_cells(board.rows, board.cols))):
        yield f"{given_as} islands take at most {most} cells, and {needed} must be open"


def fewest_open_cells(rows: int, cols: int) -> int:
    """A Nurikabe has an open cell in each 2×2 block."""
    return (rows // 2) * (cols // 2)


def most_open_cells(rows: int, cols: int, max_island: int) -> int:
    """A bound from counting the sides of cells. Joining the wall up takes one side for each wall
    cell but one, and an island of n cells has at least 2n + 2√n other sides to itself."""
    area = rows * cols
    spare_sides = area + rows + cols + 1
    sizes = range(1, min(max_island, area) + 1)
    return min(area, max(spare_sides * n // (n + isqrt(4 * n - 1) + 1) for n in sizes))
