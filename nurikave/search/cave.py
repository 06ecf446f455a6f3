"""Cave: what a partly shaded board rules out."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from nurikave.puzzle import Cell, Clue
from nurikave.runtime.deadline import Deadline
from nurikave.search.backtracking import DeadEndError, Position
from nurikave.search.grid import Grid, lowest

_CACHE_BITS = 1 << 24  # views remembered, times the cells of the board


class Lookout(NamedTuple):
    """A numbered clue that is not yet closed off."""

    position: int
    others: int  # how many cells it sees besides its own
    watched: int  # the undecided cells that matter to it


Lookouts = list[Lookout]


class CaveRules:
    def __init__(self, grid: Grid, clues: Mapping[Cell, Clue], deadline: Deadline) -> None:
        self.grid = grid
        self._deadline = deadline
        self._clue_cells = sum(1 << grid.position(cell) for cell in clues)
        self._numbers = [(grid.position(cell), clue - 1) for cell, clue in clues.items() if clue]
        self._steps = (1, grid.width, -1, -grid.width)
        self._column = sum(1 << grid.position((row, 0)) for row in range(grid.rows))
        self._view = lru_cache(_CACHE_BITS // max(grid.rows * grid.cols, 256))(self._work_out_view)

    def narrow(self, wall: int, land: int, notes: Lookouts | None) -> Position[Lookouts]:
        land |= self._clue_cells
        if notes is None:
            notes = [Lookout(position, others, -1) for position, others in self._numbers]
        while True:
            self._deadline.check()
            before = wall, land
            wall, land, notes = self._count_sights(wall, land, notes)
            wall, land = self._avoid_checkerboards(wall, land)
            if wall & land:
                raise DeadEndError
            if (wall, land) == before:
                wall, land = self._keep_connected(wall, land)
                if (wall, land) == before:
                    return Position(wall, land, notes)

    def choose(self, position: Position[Lookouts]) -> int:
        """The next cell in sight of the clue with the fewest cells in doubt."""
        wall, land, lookouts = position
        if lookouts:
            tightest = min(lookouts, key=lambda lookout: lookout.watched.bit_count())
            return lowest(tightest.watched & self.grid.spread(land))
        undecided = self.grid.cells & ~(wall | land)
        return lowest(undecided & self.grid.spread(land) or undecided)

    def _count_sights(self, wall: int, land: int, lookouts: Lookouts) -> tuple[int, int, Lookouts]:
        remaining = []
        for lookout in lookouts:
            position, others, watched = lookout
            if watched & (wall | land):
                self._deadline.check()
                cross = self._cross(position)
                ends, seen, watched = self._view(position, others, wall & cross, land & cross)
                wall |= ends
                land |= seen
                if not watched:
                    continue
                lookout = Lookout(position, others, watched)
            remaining.append(lookout)
        return wall, land, remaining

    def _cross(self, position: int) -> int:
        col = (position - 1) % self.grid.width
        return self._column << col | ((1 << self.grid.cols) - 1) << position - col

    def _work_out_view(
        self, position: int, others: int, wall: int, land: int
    ) -> tuple[int, int, int]:
        """The walls and the open cells that every way to see the clue's count shares, and the
        undecided cells on which those ways differ."""
        passable = self.grid.cells & ~wall
        arms = [_arm_lengths(position, step, others, passable, land) for step in self._steps]
        ends = seen = watched = 0
        for index, step in enumerate(self._steps):
            totals = 1  # bit n is set if the other three arms can be n long together
            for arm in arms[:index] + arms[index + 1 :]:
                sums = 0
                for length in arm:
                    sums |= totals << length
                totals = sums
            lengths = [length for length in arms[index] if totals >> others - length & 1]
            if not lengths:
                raise DeadEndError
            for distance in range(1, lengths[-1] + 2):
                cell = 1 << position + distance * step
                if distance <= lengths[0]:
                    seen |= cell
                elif len(lengths) == 1:
                    ends |= cell
                else:
                    watched |= cell
        return ends & passable, seen, watched & passable & ~land

    def _avoid_checkerboards(self, wall: int, land: int) -> tuple[int, int]:
        """Cave and wall cannot cross at a corner: one of them would be cut off."""
        width = self.grid.width
        return wall | _uncrossing(wall, land, width), land | _uncrossing(land, wall, width)

    def _keep_connected(self, wall: int, land: int) -> tuple[int, int]:
        grid = self.grid
        outside = grid.connected(grid.rim, grid.cells & ~land)
        land = grid.cells & ~outside
        if land:
            wall |= grid.cells & ~grid.connected(lowest(land), grid.cells & ~wall)
        if wall & land or wall == grid.cells:
            raise DeadEndError
        return wall, land


def _arm_lengths(position: int, step: int, most: int, passable: int, land: int) -> list[int]:
    """How many cells a clue might see in one direction: the cell after them must not be open."""
    lengths = []
    for length in range(most + 1):
        position += step
        if not land >> position & 1:
            lengths.append(length)
            if not passable >> position & 1:
                break
    return lengths


def _uncrossing(same: int, other: int, width: int) -> int:
    """The fourth cell of each square with `same` on one diagonal and `other` on a third cell."""
    falling = same & same >> width + 1  # by the square's first cell
    rising = same >> 1 & same >> width
    return (
        (falling & other >> 1) << width
        | (falling & other >> width) << 1
        | (rising & other) << width + 1
        | rising & other >> width + 1
    )
