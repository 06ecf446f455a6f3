"""A Cave position, which keeps track of what each clue sees."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from nurikave.board import Board
from nurikave.deduction.position import ContradictionError, Position
from nurikave.puzzle import Clue
from nurikave.runtime.deadline import Deadline


class Sight(NamedTuple):
    """What one clue's lines of sight decide."""

    closed_off: int
    too_much: int
    needed: int


_NOTHING = Sight(0, 0, 0)


class CavePosition(Position):
    def __init__(self, board: Board, clues: Mapping[int, Clue], deadline: Deadline) -> None:
        super().__init__(board, clues, deadline)
        self._numbers = [
            (index, clue, self.recall(_cross, index, clue))
            for index, clue in clues.items()
            if clue is not None
        ]
        self._sights: dict[int, Sight] = {}
        self._free_when_seen = -1

    def copy(self) -> Self:
        twin = super().copy()
        twin._sights = self._sights.copy()
        return twin

    def sights(self) -> dict[int, Sight]:
        """The clues that decide something, by index."""
        sights = self._sights
        if changed := self._free_when_seen ^ self.free:
            wall, open_, recall = self.wall, self.open, self.recall
            for index, clue, cross in self._numbers:
                if cross & changed:
                    sight = recall(_sight, index, clue, wall & cross, open_ & cross)
                    if sight is not _NOTHING:
                        sights[index] = sight
                    elif index in sights:
                        del sights[index]
            self._free_when_seen = self.free
        return sights


def rays(position: Position, index: int) -> tuple[int, ...]:
    """The cells in line with one cell, in each of the four directions."""
    board = position.board
    row, col = board.cell(index)
    across = (1 << board.cols) - 1 << row * board.stride
    down = position.recall(_first_column) << col
    before, after = (1 << index) - 1, -2 << index
    return down & before, across & before, across & after, down & after


def _first_column(position: Position) -> int:
    return position.board.mask((row, 0) for row in range(position.board.rows))


def run(index: int, ray: int, stops: int) -> int:
    """The cells of a ray that come before the first stop."""
    stops &= ray
    if ray >> index:
        return ray & (stops & -stops) - 1
    return ray & -1 << stops.bit_length()


def nearest(index: int, cells: int) -> int:
    """Of some cells on one ray, the one nearest to its start."""
    return cells & -cells if cells >> index else 1 << cells.bit_length() >> 1


def _cross(position: Position, index: int, clue: int) -> int:
    """The cells that can matter to a clue: itself, and those in line and within its count."""
    cross = 1 << index
    for ray in position.recall(rays, index):
        cross |= _first(index, ray, clue)
    return cross


def _first(index: int, ray: int, count: int) -> int:
    """The nearest `count` cells of an unbroken part of a ray."""
    if ray.bit_count() <= count:
        return ray
    start = nearest(index, ray)
    span = count * abs(start.bit_length() - nearest(index, ray ^ start).bit_length())
    return ray & ~(ray << span if ray >> index else ray >> span)


def _sight(position: Position, index: int, clue: int, wall: int, open_: int) -> Sight:
    position.deadline.check()
    lines = []
    seen = possible = 1 << index
    for ray in position.recall(rays, index):
        longest = run(index, ray, wall)
        shortest = run(index, longest, ~open_)
        possible |= longest
        seen |= shortest
        if longest != shortest:
            lines.append(longest ^ shortest)
    missing, slack = clue - seen.bit_count(), possible.bit_count() - clue
    if missing < 0 or slack < 0:
        raise ContradictionError("sees-too-much" if missing < 0 else "sees-too-little", 1 << index)
    ends = needed = 0
    for unseen in lines:
        end = nearest(index, unseen)
        if run(index, unseen, ~(open_ | end)).bit_count() > missing:
            ends |= end
        if (shortfall := unseen.bit_count() - slack) > 0:
            needed |= _first(index, unseen, shortfall) & ~open_
    if not (ends or needed):
        return _NOTHING
    return Sight(0, ends, needed) if missing else Sight(ends, 0, 0)
