"""A Nurikabe position, which keeps track of its islands and of how far they reach."""

from collections.abc import Mapping
from typing import Self

from nurikave.board import Board
from nurikave.deduction.position import ContradictionError, Position
from nurikave.puzzle import Clue
from nurikave.runtime.deadline import Deadline

_UNSURVEYED = (-1,)


class Island:
    """A clued island that may still grow. Positions share it, so it never changes."""

    __slots__ = ("cells", "clue", "halo", "layers", "numbered", "reach", "spare")

    def __init__(
        self, clue: int, numbered: bool, cells: int, halo: int, spare: int, layers: tuple[int, ...]
    ) -> None:
        self.clue = clue  # its cell
        self.numbered = numbered  # a ? island may use its spare cells, but need not
        self.cells = cells
        self.halo = halo  # its cells and their neighbours
        self.spare = spare
        self.layers = layers  # what it reaches with 0, 1, 2, ... more cells
        self.reach = layers[-1]

    def can_take(self, stray: int) -> bool:
        """Whether it has the cells to get to a stray piece and then to hold all of it."""
        steps = self.spare - stray.bit_count() + 1
        return steps > 0 and bool(self.layers[min(steps, len(self.layers) - 1)] & stray)


class NurikabePosition(Position):
    def __init__(self, board: Board, clues: Mapping[int, Clue], deadline: Deadline) -> None:
        super().__init__(board, clues, deadline)
        sizes = [clue for clue in clues.values() if clue is not None]
        self.wall_size = board.rows * board.cols - sum(sizes) if len(sizes) == len(clues) else None
        self.growing: dict[int, Island] = {}  # by the index of the clue
        self.strays: list[tuple[int, int]] = []  # open pieces with no clue yet, and their halos
        self.clued = 0  # the cells of all clued islands
        self.complete = 0  # those of the complete ones
        self.touched = 0  # cells in or beside a clued island
        self.touched_twice = 0
        self.room_due = self.touch_due = 0  # clues whose reach changed since a technique looked
        self._reached = 0
        self._stale = board.all  # where a reach may have changed

    def copy(self) -> Self:
        twin = super().copy()
        twin.growing = self.growing.copy()
        return twin

    def decide(self, wall: int, open_: int) -> None:
        Position.decide(self, wall, open_)
        self._stale |= wall
        if not open_:
            return
        board = self.board
        self._stale |= board.grow(open_)
        self.strays = [stray for stray in self.strays if not stray[1] & open_]
        while open_:
            piece = board.flood(open_ & -open_, self.open)
            open_ &= ~piece
            if clue := piece & self.clue_cells:
                self._enlarge(clue, piece)
            else:
                self.strays.append((piece, board.grow(piece)))

    def _enlarge(self, clue: int, cells: int) -> None:
        if clue & clue - 1:
            raise ContradictionError("two-clues", cells)
        index = clue.bit_length() - 1
        size = self.clues[index]
        spare = (size or self.board.rows * self.board.cols + 1) - cells.bit_count()
        if spare < 0:
            raise ContradictionError("too-large", cells)
        halo = self.board.grow(cells)
        before = self.growing.get(index)
        newly_touched = halo ^ before.halo if before else halo
        self.touched_twice |= newly_touched & self.touched
        self.touched |= newly_touched
        self._stale |= newly_touched
        self.clued |= cells
        if spare:
            self.growing[index] = Island(clue, size is not None, cells, halo, spare, _UNSURVEYED)
        else:
            self.growing.pop(index, None)
            self.complete |= cells

    def survey(self) -> int:
        """Bring each island's reach up to date, and give all the cells that any reaches."""
        stale = self._stale
        if not stale:
            return self._reached
        stride, growing = self.board.stride, self.growing
        usable = (self.free | self.open) & ~self.touched_twice
        untouched = usable & ~self.touched
        reached = resurveyed = 0
        for index, island in growing.items():
            reach = island.reach
            if reach & stale:
                self.deadline.check()
                cells, halo, spare = island.cells, island.halo, island.spare
                reach = halo & usable
                layers = [cells, reach]
                for _ in range(spare - 1):
                    grown = (
                        reach << 1 | reach >> 1 | reach << stride | reach >> stride
                    ) & untouched
                    grown |= reach
                    if grown == reach:
                        break
                    reach = grown
                    layers.append(reach)
                growing[index] = Island(
                    island.clue, island.numbered, cells, halo, spare, tuple(layers)
                )
                resurveyed |= island.clue
            reached |= reach
        self.room_due |= resurveyed
        self.touch_due |= resurveyed
        self._stale, self._reached = 0, reached
        return reached

    def room(self, island: Island) -> int:
        """The island's reach, less the cells beside open ones that it cannot reach."""
        foreign = self.open & ~self.clued & ~island.reach
        return island.reach & ~self.board.grow(foreign) if foreign else island.reach
