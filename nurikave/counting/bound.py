"""A lower bound on the solutions, for a count that cannot be finished."""

from collections.abc import Iterator

from nurikave.board import UNDECIDED
from nurikave.errors import MemoryLimitError
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline
from nurikave.solving.frontier import Frontier

_FIRST_WIDTH = 2
_STATES_A_TURN = 10_000


class LowerBound:
    """Counts the solutions that differ from a known one only in a band along one side.

    That is exact, and quick while the band is narrow. Each side is tried, and the best is widened.
    """

    def __init__(self, puzzle: Puzzle, marks: str, solution: str) -> None:
        """The solution fits the marks, and so do all that are counted."""
        self.total = 0
        self._puzzle, self._solution = puzzle, solution
        self._bands = self._widening_bands(marks)
        self._frontier = next(self._bands, None)

    @property
    def bytes(self) -> int:
        return self._frontier.bytes if self._frontier else 0

    def advance(self, deadline: Deadline, beside: int) -> bool:
        """Work for a turn, and leave room for so many bytes. False once it can do no more."""
        try:
            if self._frontier and self._frontier.advance(deadline, _STATES_A_TURN, beside):
                self.total = max(self.total, self._frontier.total)
                self._frontier = next(self._bands, None)
        except MemoryLimitError:
            self._frontier = None
        return self._frontier is not None

    def _widening_bands(self, marks: str) -> Iterator[Frontier]:
        """Each is counted before the next is asked for."""
        sides, totals = _lines_from_each_side(self._puzzle, marks), []
        for lines in sides:
            yield self._band(lines, _FIRST_WIDTH)
            totals.append(self.total)
        lines = sides[totals.index(self.total)]
        for width in range(_FIRST_WIDTH + 1, max(map(len, lines)) + 1):
            yield self._band(lines, width)

    def _band(self, lines: list[list[int]], width: int) -> Frontier:
        marks = list(self._solution)
        for line in lines:
            for place in line[:width]:
                marks[place] = UNDECIDED
        return Frontier(self._puzzle, "".join(marks), keeps_diagram=False)


def _lines_from_each_side(puzzle: Puzzle, marks: str) -> list[list[list[int]]]:
    """The undecided cells of each row or column, from that side on."""
    rows: list[list[int]] = [[] for _ in range(puzzle.rows)]
    cols: list[list[int]] = [[] for _ in range(puzzle.cols)]
    for place, mark in enumerate(marks):
        row, col = divmod(place, puzzle.cols)
        if mark == UNDECIDED and (row, col) not in puzzle.clues:
            rows[row].append(place)
            cols[col].append(place)
    return [[line[::step] for line in lines] for lines in (rows, cols) for step in (1, -1)]
