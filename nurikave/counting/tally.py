"""What is kept of solutions that are listed. Each is one string of all rows."""

from collections.abc import Iterable
from math import log
from operator import add

from nurikave.board import OPEN, WALL
from nurikave.runtime.deadline import Deadline

_WALL_BYTES = bytes.maketrans((WALL + OPEN).encode(), b"\1\0")
_BYTES_A_SOLUTION = 150  # besides its cells, which are held twice while they are sorted
MOST_TO_LIST = 10**7


class Tally:
    """Their number, and only if asked for, each cell's walls or the solutions themselves."""

    def __init__(
        self, cells: int, first: Iterable[str], *, counts_walls: bool = False, keeps: bool = False
    ) -> None:
        self.total = self.bytes = 0
        self.kept: list[str] = []
        self._counts_walls, self._keeps = counts_walls, keeps
        self._walls = [0] * cells
        for solution in first:
            self.add(solution)

    def add(self, solution: str) -> None:
        self.total += 1
        if self._counts_walls:
            self._walls = list(map(add, self._walls, _wall_bytes(solution)))
        if self._keeps:
            self.kept.append(solution)
            self.bytes += 2 * len(solution) + _BYTES_A_SOLUTION

    def wall_counts(self, deadline: Deadline) -> list[int]:
        return self._walls


class Spread:
    """How far a depth-first listing has got, by the cells that it has had both ways."""

    def __init__(self) -> None:
        self.found = self._first = self._varied = 0

    def add(self, solution: str) -> None:
        walls = int.from_bytes(_wall_bytes(solution))
        if not self.found:
            self._first = walls
        self.found += 1
        self._varied |= walls ^ self._first

    def may_finish(self, undecided: int) -> bool:
        """A guess, which takes the other undecided cells to multiply the solutions as these do."""
        return log(self.found or 1) * undecided <= log(MOST_TO_LIST) * self._varied.bit_count()


def _wall_bytes(solution: str) -> bytes:
    return solution.encode().translate(_WALL_BYTES)
