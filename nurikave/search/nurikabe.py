"""Nurikabe: what a partly shaded board rules out."""

from collections.abc import Mapping
from typing import NamedTuple

from nurikave.puzzle import Cell, Clue
from nurikave.runtime.deadline import Deadline
from nurikave.search.backtracking import DeadEndError, Position
from nurikave.search.grid import Grid, lowest
from nurikave.search.islands import Island, fit

_EFFORT = 600  # steps spent on listing one island's shapes
_SHAPE_BITS = 1 << 29  # all listed shapes together, times the cells of the board


class Chart(NamedTuple):
    growing: list[Island]
    finished: int  # the cells of the other islands
    claimed: int  # the cells that some island holds or touches in every solution


class NurikabeRules:
    def __init__(self, grid: Grid, clues: Mapping[Cell, Clue], deadline: Deadline) -> None:
        self.grid = grid
        self._deadline = deadline
        self._sizes = {grid.position(cell): clue for cell, clue in clues.items()}
        self._clue_cells = sum(1 << position for position in self._sizes)
        area = grid.rows * grid.cols
        least_land = sum(clue or 1 for clue in clues.values())
        self._most_wall = area - least_land
        self._most_land = area if None in clues.values() else least_land
        self._effort = min(_EFFORT, _SHAPE_BITS // (area * len(clues) + 1))

    def narrow(self, wall: int, land: int, notes: Chart | None) -> Position[Chart]:
        land |= self._clue_cells
        chart = notes or self._first_chart()
        while True:
            self._deadline.check()
            before = wall, land, chart.claimed
            wall, land, chart = self._fit_islands(wall, land, chart)
            reached, contested = _coverage(chart)
            wall |= self.grid.cells & ~reached
            land |= self._break_squares(wall)
            if wall & land:
                raise DeadEndError
            if (wall, land, chart.claimed) != before:
                continue
            wall, land = self._keep_wall_whole(wall, land)
            if (wall, land, chart.claimed) != before:
                continue
            dutiful = self._assign_duties(wall, land, chart, contested)
            if dutiful is None:
                return Position(wall, land, chart)
            chart = dutiful

    def choose(self, position: Position[Chart]) -> int:
        """A cell beside the island with the fewest ways to grow."""
        assert position.notes
        undecided = ~(position.wall | position.land)
        island = min(position.notes.growing, key=_freedom)
        return lowest(self.grid.spread(island.body) & island.room & undecided)

    def _first_chart(self) -> Chart:
        cells = self.grid.cells
        return Chart(
            [
                Island(position, size, 1 << position, 1 << position, cells, cells, None)
                for position, size in self._sizes.items()
            ],
            0,
            self._clue_cells,
        )

    def _fit_islands(self, wall: int, land: int, chart: Chart) -> tuple[int, int, Chart]:
        """Fit each island that a new cell concerns, and mark what all its shapes share."""
        grid = self.grid
        islands, finished, claimed = chart
        growing = []
        for island in islands:
            claim = island.claim
            blocked = wall | claimed ^ claim
            if blocked & island.room or land & island.watched:
                self._deadline.check()
                island = fit(grid, island, blocked, land, self._effort)
                # What two islands each hold or touch, neither can hold.
                wall |= (island.shore | island.claim & ~claim & claimed) & grid.cells
                land |= island.body
                claimed |= island.claim
                if island.body == island.room and island.claim == grid.spread(island.body):
                    finished |= island.body
                    continue
            growing.append(island)
        return wall, land, Chart(growing, finished, claimed)

    def _break_squares(self, wall: int) -> int:
        """The fourth cell of each square with three walls."""
        width = self.grid.width
        upper = wall & wall >> 1  # by the square's first cell
        lower = upper >> width
        return (
            lower & wall >> 1
            | (lower & wall) << 1
            | (upper & wall >> width + 1) << width
            | (upper & wall >> width) << width + 1
        )

    def _keep_wall_whole(self, wall: int, land: int) -> tuple[int, int]:
        grid = self.grid
        if wall:
            land = grid.cells & ~grid.connected(lowest(wall), grid.cells & ~land)
        if wall & land or wall.bit_count() > self._most_wall or land.bit_count() > self._most_land:
            raise DeadEndError
        # A wall with no wall beside it and one way out takes that way.
        width = grid.width
        free = grid.cells & ~land
        left, right, above, below = free << 1, free >> 1, free << width, free >> width
        two_ways = left & right | above & below | (left | right) & (above | below)
        if wall & wall - 1:
            wall |= grid.spread(wall & ~two_ways) & free
        return wall, land

    def _assign_duties(self, wall: int, land: int, chart: Chart, contested: int) -> Chart | None:
        """Where only one island can reach an open cell, or a square that needs one, it must.
        None if that tells nothing new."""
        squares = self.grid.squares
        for index, island in enumerate(chart.growing):
            alone = island.room & ~contested & ~island.body
            owed = alone & land
            dry = wall | alone  # all wall but for this island
            if island.shapes is None:
                if not owed:
                    continue
                island = island._replace(body=island.body | owed)
            elif owed or squares(dry):
                shapes = [s for s in island.shapes if not (owed & ~s[0] or squares(dry & ~s[0]))]
                if len(shapes) == len(island.shapes):
                    continue
                island = island._replace(shapes=shapes)
            else:
                continue
            growing = chart.growing.copy()
            growing[index] = island._replace(watched=-1)  # to be fitted again
            return chart._replace(growing=growing)
        return None


def _coverage(chart: Chart) -> tuple[int, int]:
    """The cells that some island might hold, and those that two might."""
    reached, contested = chart.finished, 0
    for island in chart.growing:
        contested |= reached & island.room
        reached |= island.room
    return reached, contested


def _freedom(island: Island) -> int:
    return len(island.shapes) if island.shapes else _EFFORT + island.room.bit_count()
