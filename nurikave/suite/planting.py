"""Random shadings that keep the rules, and the clues that they give."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from nurikave._generation import anneal
from nurikave.bitboard import Board, indices
from nurikave.board import Cell
from nurikave.generation.seeds import SeededRandom
from nurikave.referee.cave import cells_seen
from nurikave.runtime.deadline import Deadline

_HEAT = 5  # the most that a flip may cost at the start
_LARGEST_OVER_MEAN = 1.5


class Planter(NamedTuple):
    """A board on which walls are planted. Each wall is a set of its cells."""

    board: Board
    rng: SeededRandom
    deadline: Deadline

    def islands(self, mean: int, share: float, wall_pieces: int = 1) -> int:
        """A Nurikabe's wall, near to this mean size of an island and this share of open cells."""
        board, wanted = self.board, share * self.board.all.bit_count()

        def misfit(wall: int) -> float:
            sizes = [island.bit_count() for island in board.pieces(board.all ^ wall)]
            too_large = max(0, max(sizes) - _LARGEST_OVER_MEAN * mean)
            count = max(2, round(wanted / mean))
            return 3 * abs(len(sizes) - count) + 0.7 * abs(sum(sizes) - wanted) + 0.5 * too_large

        def misfit_in_pieces(wall: int) -> float:
            return misfit(wall) + 3 * abs(len(list(board.pieces(wall))) - wall_pieces)

        ones = board.mask(product(range(0, board.rows, 2), range(0, board.cols, 2)))
        wall = self._annealed(board.all ^ ones, self.is_nurikabe_wall, misfit, sweeps=60)
        if wall_pieces == 1:
            return wall
        return self._annealed(wall, self._has_no_pool, misfit_in_pieces, sweeps=20)

    def cave(self, share: float) -> int:
        """A Cave's wall, near to this share of open cells."""
        wanted = (1 - share) * self.board.all.bit_count()
        return self._annealed(0, self._is_cave_wall, lambda w: abs(w.bit_count() - wanted) / 2, 25)

    def island_clues(self, wall: int, preferred: int = 0) -> dict[Cell, int]:
        board = self.board
        return {
            self.rng.pick(board.cells(island & preferred or island)): island.bit_count()
            for island in board.pieces(board.all ^ wall)
        }

    def cave_clues(self, wall: int) -> dict[Cell, int]:
        """Of every open cell, in a random order."""
        shading, cells = self.board.shading(wall), self.board.cells(self.board.all ^ wall)
        return {cell: len(cells_seen(shading, cell)) for cell in self.rng.shuffled(cells)}

    def is_nurikabe_wall(self, wall: int) -> bool:
        return self._has_no_pool(wall) and self.is_connected(wall)

    def is_connected(self, cells: int) -> bool:
        return bool(cells) and self.board.flood(cells & -cells, cells) == cells

    def _has_no_pool(self, wall: int) -> bool:
        return not self.board.blocks(wall)

    def _is_cave_wall(self, wall: int) -> bool:
        board = self.board
        return self.is_connected(board.all ^ wall) and board.flood(board.edge, wall) == wall

    def _annealed(
        self,
        wall: int,
        is_legal: Callable[[int], bool],
        misfit: Callable[[int], float],
        sweeps: int,
    ) -> int:
        cells = indices(self.board.all)

        def flipped(wall: int) -> int | None:
            self.deadline.check()
            return other if is_legal(other := wall ^ 1 << self.rng.pick(cells)) else None

        def tolerance(tried: int) -> float:
            luck = self.rng.fraction()
            return _HEAT * (1 - tried // len(cells) / sweeps) * luck * luck

        return anneal(wall, sweeps * len(cells), flipped, tolerance, misfit)
