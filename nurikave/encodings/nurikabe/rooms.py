"""Where each island can lie: what an encoding needs variables for."""

from dataclasses import dataclass

from nurikave.bitboard import Board
from nurikave.board import OPEN, WALL, rows_of
from nurikave.encodings.encoding import Remainder
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline


@dataclass(slots=True)
class Island:
    size: int | None
    core: int  # its cells that are known to be joined to the clue
    held: int  # all of its known cells
    room: int  # the cells that it may cover
    placements: list[int] | None = None  # every way that it can lie, if there are few

    @property
    def spare(self) -> int:
        """How many cells it has besides its core, at most."""
        return (self.room.bit_count() if self.size is None else self.size) - self.core.bit_count()

    @property
    def is_finished(self) -> bool:
        return self.room == self.core and self.size in (None, self.core.bit_count())


@dataclass(slots=True)
class Rooms:
    """The islands of a board, and the cells that are known."""

    board: Board
    islands: list[Island]
    wall: int
    open: int

    @property
    def wall_size(self) -> int | None:
        """What the islands leave over, unless a clue is ?."""
        sizes = [island.size for island in self.islands if island.size is not None]
        return self.board.all.bit_count() - sum(sizes) if len(sizes) == len(self.islands) else None


def rooms_from_clues(puzzle: Puzzle, deadline: Deadline) -> Rooms:
    """Each island lies within reach of its clue, and away from the other clues."""
    board = Board(puzzle.rows, puzzle.cols)
    clues = board.mask(puzzle.clues)
    islands = []
    reached = 0
    for cell, size in puzzle.clues.items():
        deadline.check()
        clue = board.mask([cell])
        island = Island(size, clue, clue, board.all)
        island.room = _within(board, clue, board.all & ~board.grow(clues ^ clue), island.spare)
        islands.append(island)
        reached |= island.room
    return Rooms(board, islands, wall=board.all ^ reached, open=clues)


def rooms_from_remainder(puzzle: Puzzle, remainder: Remainder, deadline: Deadline) -> Rooms:
    board = Board(puzzle.rows, puzzle.cols)
    marks = rows_of(remainder[0], puzzle.cols)
    rooms = Rooms(board, [], board.where(marks, WALL), board.where(marks, OPEN))
    clues = board.mask(puzzle.clues)
    bounds = ([int.from_bytes(part, "little") for part in island] for island in remainder[1])
    unfinished = {core & clues: (core, held, room) for core, held, room in bounds}
    for cell, size in puzzle.clues.items():
        deadline.check()
        clue = board.mask([cell])
        core, held, room = unfinished.get(clue) or [board.flood(clue, rooms.open)] * 3
        island = Island(size, core, held, room)
        rooms.islands.append(island)
    return rooms


def _within(board: Board, start: int, allowed: int, steps: int) -> int:
    """The start, and what so many steps through `allowed` reach."""
    for _ in range(steps):
        if (grown := start | board.grow(start) & allowed) == start:
            break
        start = grown
    return start
