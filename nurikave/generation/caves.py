"""Random caves, and what their cells see."""

from functools import cache

from nurikave.board import Board, indices
from nurikave.generation.chance import Chance

_RING = (0, 1, 2, 5, 8, 7, 6, 3)  # the cells of a 3×3 window, going round it
# The odds of a flip, by how many neighbours share the cell's colour. Favouring those that
# lengthen the outline gives corridors, not blobs.
_ODDS = {1: 0.135, 2: 0.37, 3: 1.0}
_SWEEPS = 10


class Digger:
    """Flips cells in ways that keep the cave in one piece and every wall joined to the edge."""

    def __init__(self, board: Board, chance: Chance, *, walls_in_sight: bool) -> None:
        self._board = board
        self._chance = chance
        self._walls_in_sight = walls_in_sight

    def cave(self, size: int) -> int:
        """The open cells of a new cave, as near to this size as it got."""
        board, fraction = self._board, self._chance.fraction
        cells = indices(board.all)
        area = len(cells)
        land, excess = board.all, area - size
        # Walls grow in from the edge, so a wider board takes more sweeps.
        for _ in range(max(_SWEEPS, min(board.rows, board.cols)) * area):
            index = cells[int(fraction() * area)]
            step = -1 if land >> index & 1 else 1
            if abs(excess + step) <= max(1, abs(excess)) and fraction() < self._odds(land, index):
                land ^= 1 << index
                excess += step
        return land

    def flipped(self, land: int, cell: int) -> int | None:
        """The cave with one cell flipped, or None if that is not allowed."""
        return land ^ cell if self._odds(land, cell.bit_length() - 1) else None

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
