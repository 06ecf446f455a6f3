"""A partly solved board, and what a technique may say about it."""

from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from typing import Any, Self, TypeAlias, TypeVar

from nurikave.board import Board
from nurikave.puzzle import Clue
from nurikave.runtime.deadline import Deadline

P = TypeVar("P", bound="Position")
T = TypeVar("T")

# New wall cells, new open cells, and the subject: the clue or piece that the argument is about.
Finding: TypeAlias = tuple[int, int, int]
# The cells that an argument rests on, and the argument as a clause.
Argument: TypeAlias = tuple[int, str]

_MEMORY_ENTRIES = 40_000
_MEMORY_BITS = 20_000_000  # entries times cells, which bounds the memory on large boards


class ContradictionError(Exception):
    """No solution extends the position. The arguments are a fault's name and its cells."""


class Position:
    """The cells decided so far. Each kind adds what its techniques keep between steps.

    Whatever is kept only saves work: what a technique finds depends on the cells alone.
    """

    def __init__(self, board: Board, clues: Mapping[int, Clue], deadline: Deadline) -> None:
        self.board = board
        self.clues = clues
        self.clue_cells = sum(1 << index for index in clues)
        self.deadline = deadline
        self.wall = self.open = 0
        self.free = board.all
        self.notes: dict[str, Any] = {}  # by technique; the values are immutable
        self._memory = _memory(board.rows, board.cols)

    def decide(self, wall: int, open_: int) -> None:
        """Fill in undecided cells."""
        if wall & open_:
            raise ContradictionError("both", wall & open_)
        self.wall |= wall
        self.open |= open_
        self.free ^= wall | open_

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.notes = self.notes.copy()
        return twin

    def piece_at(self, cells: int) -> int:
        """The connected wall or open cells that hold the first of these."""
        first = cells & -cells
        return self.board.flood(first, self.wall if first & self.wall else self.open)

    def recall(self, *call: Any) -> Any:
        """`function(self, *arguments)`, remembered across positions and puzzles of this size.

        The function may use nothing of the position but its board and deadline.
        """
        memory = self._memory
        result = memory.get(call)
        if result is None:
            if len(memory) > min(_MEMORY_ENTRIES, _MEMORY_BITS // self.board.all.bit_length()):
                memory.clear()
            result = memory[call] = call[0](self, *call[1:])
        return result


def once_a_position(work_out: Callable[[P], T]) -> Callable[[P], T]:
    """Keep a function's result until another cell is decided."""
    name = work_out.__name__

    def kept(position: P) -> T:
        result: T
        free, result = position.notes.get(name, (None, None))
        if free != position.free:
            result = work_out(position)
            position.notes[name] = position.free, result
        return result

    return kept


def indispensable(candidates: int, way_without: Callable[[int], int]) -> int:
    """The candidates that no way can do without.

    `way_without` gives the cells that some way needs if it must avoid one cell, or 0 for no way.
    Each way found clears all the candidates that it does not need.
    """
    needed = 0
    while candidates:
        cell = candidates & -candidates
        if way := way_without(cell):
            candidates &= way & ~cell
        else:
            needed |= cell
            candidates ^= cell
    return needed


@lru_cache(maxsize=2)
def _memory(rows: int, cols: int) -> dict[Hashable, Any]:
    return {}
