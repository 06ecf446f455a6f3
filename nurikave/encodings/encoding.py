"""A model together with the meaning of its variables."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from nurikave.backends.model import FALSE, TRUE, Clause, Model, Values
from nurikave.bitboard import Board, indices
from nurikave.board import OPEN, WALL, Shading

Cutter: TypeAlias = Callable[[Values], Sequence[Clause]]
"""Gives clauses that a candidate breaks and no solution does, or none if it has no objection."""

Remainder: TypeAlias = tuple[str, list[tuple[bytes, bytes, bytes]]]
"""What a presolve leaves: the marks of all rows, and the core, known cells and room of each
unfinished island, as little-endian bitboards."""


class Encoding:
    """`wall[i]` is the literal for "cell i is wall": a constant where that is known beforehand."""

    def __init__(self, model: Model, board: Board, known_wall: int, known_open: int) -> None:
        self.model = model
        self.board = board
        self.known_wall = known_wall
        self.known_open = known_open
        self.undecided = board.all & ~(known_wall | known_open)
        self.cutters: list[Cutter] = []
        # For each clue's island, "it owns this cell" by index. A call may add to the model.
        self.owners_by_clue: Callable[[], list[dict[int, int]]] = list
        # A spare row makes every place off the board read as wall, by a negative index too.
        self.wall = [TRUE] * ((board.rows + 1) * board.stride + 1)
        for index in indices(known_open):
            self.wall[index] = FALSE
        free = model.in_seeded_order(indices(self.undecided))
        self._variables = dict(zip(free, model.new_literals(len(free)), strict=True))
        for index, variable in self._variables.items():
            self.wall[index] = variable

    def solutions(self) -> Iterator[int]:
        """The wall of each solution, once."""
        while (wall := self.solve()) is not None:
            yield wall
            self.require_difference(wall, self.undecided)

    def solve(self) -> int | None:
        """The wall of a solution, or None if there is none."""
        model = self.model
        while (values := model.solve()) is not None:
            cuts = [cut for cutter in self.cutters for cut in cutter(values)]
            if not cuts:
                return self.wall_in(values)
            model.tally.cut_rounds += 1
            model.tally.cuts += len(cuts)
            with model.adding("cuts"):
                model.add_clauses(cuts)
        return None

    def require_difference(self, wall: int, cells: int) -> None:
        """From now on, a solution differs from this wall in at least one of the cells."""
        opened = [-self.wall[index] for index in indices(cells & wall)]
        walled = [self.wall[index] for index in indices(cells & ~wall)]
        self.model.add_clauses([[FALSE, *opened, *walled]])

    def require_marks(self, marks: Shading) -> None:
        for symbol, sign in (WALL, 1), (OPEN, -1):
            cells = indices(self.board.where(marks, symbol))
            self.model.add_clauses([[sign * self.wall[index]] for index in cells])

    def wall_in(self, values: Values) -> int:
        chosen = [1 << index for index, x in self._variables.items() if values[x - 1] > 0]
        return self.known_wall | sum(chosen)
