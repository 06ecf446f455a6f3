"""A Nurikabe together with its answer, and the small changes that keep it legal."""

from typing import NamedTuple

from nurikave.board import Board, bits
from nurikave.generation.chance import Chance
from nurikave.generation.drafts import Draft, mirrored

_CLUE_MOVES = 0.2  # the share of changes that only move a clue inside its island
_REPAIRS = 2
_PAIRINGS = 3


class Layout(NamedTuple):
    wall: int
    islands: dict[int, int]  # by the index of the clue's cell
    clues: dict[int, int]  # the islands' sizes, by the same index

    @property
    def clue_cells(self) -> int:
        return sum([1 << index for index in self.clues])

    @property
    def draft(self) -> Draft:
        return Draft(self.clues, self.wall)


def layout_of(board: Board, wall: int, clue_cells: int, chance: Chance) -> Layout:
    """A legal wall with one clue an island, on one of `clue_cells` where the island holds any."""
    return _with_islands(board, Layout(wall, {}, {}), board.all ^ wall, clue_cells, chance)


def lattice(board: Board) -> int:
    """A legal wall for any board: all but a 1 at every other cell of every other row."""
    if min(board.rows, board.cols) == 1:
        return board.all ^ 1
    rows, cols = range(0, board.rows, 2), range(0, board.cols, 2)
    return board.all ^ board.mask((row, col) for row in rows for col in cols)


def lattice_by_lake(board: Board, most_open: int, chance: Chance) -> int:
    """Just enough of the lattice, from the top or from the left, to leave so many cells open."""
    axis = chance.below(2)
    wall = 0
    for cell in sorted(board.cells(board.all ^ lattice(board)), key=lambda cell: cell[axis]):
        if (board.all ^ wall).bit_count() <= most_open:
            break
        one = board.mask([cell])
        row = one | one << 1 | one >> 1
        wall |= (row | row << board.stride | row >> board.stride) & board.all ^ one
    return wall


def changed(
    board: Board, layout: Layout, cell: int, chance: Chance, *, paired: bool = False
) -> Layout | None:
    """A legal layout that differs at or around `cell`, or None if this try found none. With
    `paired`, a clue that moves draws another to the opposite cell."""
    if cell & layout.wall or chance.fraction() >= _CLUE_MOVES:
        result = _flipped(board, layout, cell, chance)
    else:
        result = None if cell.bit_length() - 1 in layout.clues else with_clue_at(layout, cell)
    return _paired(board, result, cell, chance) if paired and result else result


def _paired(board: Board, layout: Layout, cell: int, chance: Chance) -> Layout:
    """Follow a change with a few more that give lone clues a partner on the opposite cell."""
    last = board.all.bit_length() - 1
    for _ in range(_PAIRINGS):
        lone = [index for index in layout.clues if last - index not in layout.clues]
        if not lone:
            break
        index = chance.pick(lone)
        lone_land = sum(layout.islands[other] for other in lone)
        opposite = 1 << last - index
        if places := layout.islands[index] & mirrored(board, lone_land ^ layout.islands[index]):
            place = cell & places or chance.cell(places)
            layout = with_clue_at(with_clue_at(layout, place), mirrored(board, place))
        elif opposite & layout.wall or chance.fraction() < 0.5:
            flip = opposite if chance.fraction() < 0.7 else 1 << index
            layout = _flipped(board, layout, flip, chance) or layout
        else:
            layout = with_clue_at(layout, opposite)
    return layout


def with_clue_at(layout: Layout, cell: int) -> Layout:
    """The layout with the clue of this open cell's island moved to it."""
    islands, clues = layout.islands.copy(), layout.clues.copy()
    old = next(index for index, island in islands.items() if island & cell)
    new = cell.bit_length() - 1
    islands[new], clues[new] = islands.pop(old), clues.pop(old)
    return Layout(layout.wall, islands, clues)


def _flipped(board: Board, layout: Layout, cell: int, chance: Chance) -> Layout | None:
    wall = _repaired(board, layout.wall ^ cell, cell, chance)
    if wall is None:
        return None
    near = board.grow(wall ^ layout.wall)
    islands, clues = layout.islands.copy(), layout.clues.copy()
    land, clue_cells = layout.wall & ~wall, 0
    for index, island in layout.islands.items():
        if island & near:
            land |= island
            clue_cells |= 1 << index
            del islands[index], clues[index]
    return _with_islands(board, Layout(wall, islands, clues), land & ~wall, clue_cells, chance)


def _repaired(board: Board, wall: int, flipped: int, chance: Chance) -> int | None:
    """The wall, made legal by a few more flips: open a 2×2 block, or bridge a split."""
    for repairs_left in range(_REPAIRS, -1, -1):
        if blocks := board.blocks(wall):
            top = 3 * (blocks & -blocks)
            cures = top | top << board.stride
        elif (piece := board.flood(wall & -wall, wall)) != wall:
            cures = board.grow(piece) & board.grow(wall ^ piece)
        else:
            return wall
        if not repairs_left or not cures & ~flipped:
            break
        cure = chance.cell(cures & ~flipped)
        wall ^= cure
        flipped |= cure
    return None


def _with_islands(
    board: Board, layout: Layout, land: int, clue_cells: int, chance: Chance
) -> Layout:
    """Add the islands of `land` to a layout that is still being built."""
    for island in board.pieces(land):
        index = chance.cell(island & clue_cells or island).bit_length() - 1
        layout.islands[index] = island
        layout.clues[index] = island.bit_count()
    return layout


def tips(board: Board, land: int) -> int:
    """The open cells with at most one open neighbour."""
    left, right, above, below = land << 1, land >> 1, land << board.stride, land >> board.stride
    return land & ~(left & right | above & below | (left | right) & (above | below))


def is_loose(board: Board, layout: Layout, near: int) -> bool:
    """Whether an island that meets `near` could move one of its tips and leave a legal wall.

    Such a puzzle has a second solution, and this finds it far sooner than solving does.
    """
    wall = layout.wall
    land = board.all ^ wall
    ends = tips(board, land)
    for index, island in layout.islands.items():
        if island & near:
            spots = wall & ~board.grow(land ^ island)
            for tip in bits(island & ends & ~(1 << index)):
                for spot in bits(board.grow(island ^ tip) & spots):
                    other = wall ^ tip ^ spot
                    if not board.blocks(other) and board.flood(tip, other) == other:
                        return True
    return False
