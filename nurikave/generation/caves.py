"""Random caves, and what their cells see."""

from functools import cache

from nurikave.board import Board, indices
from nurikave.generation.chance import Chance

_RING = (0, 1, 2, 5, 8, 7, 6, 3)  # the cells of a 3×3 window, going round it
# The odds of a flip, by how many neighbours share the cell's colour. Favouring those that
# lengthen the outline gives corridors, not blobs.
_ODDS = {1: 0.135, 2: 0.37, 3: 1.0}
_SWEEPS = 10
_CROSSES = 0, 0, 0, 0, 1, 1, 2  # each cave draws how many rows and columns it keeps clear


class Digger:
    """Flips cells in ways that keep the cave in one piece and every wall joined to the edge."""

    def __init__(self, board: Board, chance: Chance, *, walls_in_sight: bool) -> None:
        self._board = board
        self._chance = chance
        self._walls_in_sight = walls_in_sight

    def cave(self, size: int, *, crosses: bool) -> int:
        """The open cells of a new cave, as near to this size as it got."""
        board, fraction = self._board, self._chance.fraction
        cells = indices(board.all & ~self._crosses(size) if crosses else board.all)
        area = board.rows * board.cols
        land, excess = board.all, area - size
        sweeps = max(_SWEEPS, min(board.rows, board.cols))  # walls grow in from the edge
        for sweep in range(10 * sweeps):
            if sweep >= sweeps and abs(excess) <= 1:
                break
            for _ in range(area):
                index = cells[int(fraction() * len(cells))]
                after = excess - 1 if land >> index & 1 else excess + 1
                if abs(after) <= max(1, abs(excess)) and fraction() < self._odds(land, index):
                    land, excess = land ^ 1 << index, after
        return land

    def flipped(self, land: int, cell: int) -> int | None:
        """The cave with one cell flipped, or None if that is not allowed."""
        return land ^ cell if self._odds(land, cell.bit_length() - 1) else None

    def _crosses(self, size: int) -> int:
        """Whole rows and columns to leave open, as setters do for the sake of a large clue."""
        board, chance = self._board, self._chance
        clear = 0
        for _ in range(chance.pick(_CROSSES)):
            row, col = chance.below(board.rows), chance.below(board.cols)
            cross = board.mask((row, other) for other in range(board.cols))
            cross |= board.mask((other, col) for other in range(board.rows))
            if 5 * (clear | cross).bit_count() <= 3 * size:
                clear |= cross
        return clear

    def _odds(self, land: int, index: int) -> float:
        board = self._board
        stride = board.stride
        near = land << stride + 1 >> index
        odds = _window_odds(near & 7 | (near >> stride & 7) << 3 | (near >> 2 * stride & 7) << 6)
        if odds and self._walls_in_sight and board.grow(land ^ 1 << index) != board.all:
            return 0
        return odds


def counts_seen(board: Board, land: int, cells: int) -> dict[int, int]:
    """What a clue would say on each of these open cells, by index."""
    counts = {}
    for index in indices(cells):
        count = 1
        for step in 1, -1, board.stride, -board.stride:
            ahead = index + step
            while ahead >= 0 and land >> ahead & 1:
                count += 1
                ahead += step
        counts[index] = count
    return counts


@cache
def _window_odds(window: int) -> float:
    """The centre may flip if one open arc and one wall arc surround it, both on its sides."""
    ring = [window >> position & 1 for position in _RING]
    if sum(ring[n] != ring[n - 1] for n in range(8)) != 2:
        return 0
    return _ODDS.get(ring[1::2].count(window >> 4 & 1), 0)
