"""Listing solutions in memory that does not grow with their number.

Marks and solutions are one string of all rows. Each generator gives None now and then while it
finds nothing, so that its caller can do something else for a while.
"""

from collections.abc import Generator, Iterable, Iterator
from itertools import islice

from nurikave._learning import Learner
from nurikave._search import Search
from nurikave.board import OPEN, UNDECIDED, WALL, rows_of
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline
from nurikave.solving.run import require_solution

_WORK_A_TURN = 20_000  # for each cell, in the search's units
_WORK_A_SOLUTION = 2_000
_CONFLICTS_A_TURN = 500
_SOLUTIONS_A_TURN = 2  # for lcg
_BYTES_TO_REMEMBER = 1 << 20
_BYTES_A_SOLUTION = 100  # besides its cells
_BYTES_A_FORK = 4_500  # on the largest boards
_OTHER = {WALL: OPEN, OPEN: WALL}


class Listing:
    """The search is the quickest, and gives nothing twice. But it can get stuck, so the first
    solutions are remembered, for lcg to take over without them. The search then starts again from
    one of lcg's, and each time both get twice as long."""

    def __init__(self, puzzle: Puzzle, marks: str, deadline: Deadline, known: Iterable[str] = ()):
        self._puzzle, self._marks, self._deadline = puzzle, marks, deadline
        self._cells = puzzle.rows * puzzle.cols
        self._given = dict.fromkeys(known)  # an ordered set
        self._learner: Learner | None = None

    @property
    def bytes(self) -> int:
        """The search may have to remember a fork for each cell."""
        return self._cells * _BYTES_A_FORK + (self._learner.bytes if self._learner else 0)

    def __iter__(self) -> Iterator[str | None]:
        """Each solution that fits the marks and is not known, once the referee has passed it."""
        for solution in self._solutions():
            self._deadline.check()
            if solution:
                require_solution(self._puzzle, rows_of(solution, self._puzzle.cols), "auto")
            yield solution

    def _solutions(self) -> Iterator[str | None]:
        marks, turns, excluded = self._marks, 1, 0
        while marks := (yield from self._by_search(marks, turns * _WORK_A_TURN)):
            learner = self._learner = self._learner or Learner(self._puzzle)
            learner.restrict_to(marks)
            for solution in islice(self._given, excluded, None):
                learner.exclude(solution)
            if (yield from self._by_learning(learner, turns * _SOLUTIONS_A_TURN)):
                return
            turns, excluded = 2 * turns, len(self._given)

    @property
    def _remembers_all(self) -> bool:
        return len(self._given) * (self._cells + _BYTES_A_SOLUTION) < _BYTES_TO_REMEMBER

    def _by_search(self, marks: str, work: int) -> Generator[str | None, None, str]:
        """Returns marks that all further solutions fit, or none if there are no more."""
        search = Search(self._puzzle, marks, liked=next(reversed(self._given), ""))
        turn = _WORK_A_TURN
        while True:
            if solution := search.next(self._deadline, work * self._cells):
                work, turn = work + _WORK_A_SOLUTION, _WORK_A_TURN
                if solution not in self._given:
                    if self._remembers_all:
                        self._given[solution] = None
                    yield solution
            elif (remainder := search.remainder()) is None or self._remembers_all:
                return remainder[0] if remainder else ""
            else:
                # Probing that is cut short starts over, so the turns must grow.
                work, turn = work + turn, 2 * turn
                yield None

    def _by_learning(self, learner: Learner, most: int) -> Generator[str | None, None, bool]:
        """Returns whether there are no more."""
        for _ in range(most):
            if not (solution := (yield from self._solve(learner))):
                return True
            self._given[solution] = None
            learner.exclude(solution)
            yield solution
            if not self._remembers_all:
                yield from self._by_first_difference(learner)
                return True
        return False

    def _by_first_difference(self, learner: Learner) -> Iterator[str | None]:
        """Slower, but it excludes nothing: the solutions beside one are split by the cell at
        which they first differ from it."""
        cases: list[Iterator[str]] = [iter([""])]
        while cases:
            if (start := next(cases[-1], None)) is None:
                cases.pop()
            elif solution := (yield from self._solve(learner, start)):
                cases.append(_other_starts(solution, len(start), learner.settled()))
                yield solution

    def _solve(self, learner: Learner, start: str = "") -> Generator[None, None, str | None]:
        marks = start.ljust(self._cells, UNDECIDED)
        while True:
            solution = learner.solve(self._deadline, marks, most_conflicts=_CONFLICTS_A_TURN)
            yield None
            if solution or learner.is_impossible:
                return solution


def _other_starts(solution: str, fixed: int, settled: str) -> Iterator[str]:
    """The longest come first, so that few cases wait at a time."""
    for place in reversed(range(fixed, len(solution))):
        if settled[place] == UNDECIDED:
            yield solution[:place] + _OTHER[solution[place]]
