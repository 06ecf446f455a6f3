"""Where each island can lie: what an encoding needs variables for."""

from dataclasses import dataclass

from nurikave.board import Board
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline

_MOST_PLACEMENTS = 30
_MOST_SPARE_TO_LIST = 5  # with more cells to place, only a tight room has few placements
_TIGHT_SLACK = 3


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


@dataclass(slots=True)
class Outline:
    board: Board
    islands: list[Island]
    wall: int
    open: int


def bare_outline(puzzle: Puzzle) -> Outline:
    """Nothing but the clues: every island may lie anywhere."""
    board = Board(puzzle.rows, puzzle.cols)
    clues = {1 << board.index(cell): size for cell, size in puzzle.clues.items()}
    islands = [Island(size, clue, clue, board.all) for clue, size in clues.items()]
    return Outline(board, islands, wall=0, open=sum(clues))


def outline_from_clues(puzzle: Puzzle, deadline: Deadline) -> Outline:
    """Each island lies within reach of its clue, and away from the other clues."""
    outline = bare_outline(puzzle)
    board = outline.board
    reached = 0
    for island in outline.islands:
        deadline.check()
        allowed = board.all & ~board.grow(outline.open ^ island.core) | island.core
        island.room = rings(board, island.core, allowed, island.spare)[-1]
        island.placements = few_placements(board, island)
        reached |= island.room
    outline.wall = board.all ^ reached
    return outline


def rings(board: Board, start: int, allowed: int, steps: int) -> list[int]:
    """Entry d holds the cells within d steps of `start`. The list ends when it stops growing."""
    stride = board.stride
    found = [start]
    for _ in range(steps):
        grown = start | (start << 1 | start >> 1 | start << stride | start >> stride) & allowed
        if grown == start:
            break
        found.append(start := grown)
    return found


def few_placements(board: Board, island: Island) -> list[int] | None:
    """Every connected set of the island's size between its core and its room, or None if many."""
    if island.size is None:
        return None
    spare = island.spare
    if spare > _MOST_SPARE_TO_LIST and island.room.bit_count() > island.size + _TIGHT_SLACK:
        return None
    if spare <= 0:
        return [island.core] if spare == 0 else []
    stride = board.stride
    found = []
    unused = island.room ^ island.core
    stack = [(island.core, board.grow(island.core) & unused, unused, spare)]
    for _ in range(6 * _MOST_PLACEMENTS):  # dead ends cost time too
        shape, frontier, unused, missing = stack.pop()
        while frontier:
            cell = frontier & -frontier
            frontier ^= cell
            if missing == 1:
                found.append(shape | cell)
            else:  # later branches do without this cell, so no shape comes twice
                unused ^= cell
                beside = cell << 1 | cell >> 1 | cell << stride | cell >> stride
                stack.append((shape | cell, frontier | beside & unused, unused, missing - 1))
        if len(found) > _MOST_PLACEMENTS:
            return None
        if not stack:
            return found
    return None
