"""The method that counts solutions without listing them."""

import sys
from collections.abc import Iterator

from nurikave._counting import Counter
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline, memory_error, memory_limit


class Frontier:
    """A count under way. Marks and solutions are one string of all rows.

    Anything but the total needs the diagram of all solutions, which takes more memory.
    """

    def __init__(self, puzzle: Puzzle, marks: str = "", *, keeps_diagram: bool) -> None:
        self._counter = Counter(puzzle, marks, keeps_diagram=keeps_diagram)

    @property
    def states(self) -> int:
        return self._counter.states

    @property
    def bytes(self) -> int:
        return self._counter.bytes

    @property
    def total(self) -> int:
        return self._counter.total()

    def advance(self, deadline: Deadline, most_states: int | None = None, beside: int = 0) -> bool:
        """Go on to the end, or for so many more states. True once the count is finished.

        It leaves room for so many bytes `beside` it.
        """
        most_bytes = min(max(0, deadline.most_bytes - beside), sys.maxsize)
        is_finished = self._counter.advance(deadline, most_bytes, most_states)
        if self._counter.is_too_large:
            raise memory_error(memory_limit())
        return is_finished

    def wall_counts(self, deadline: Deadline) -> list[int]:
        return self._counter.wall_counts(deadline)

    def solution_at(self, rank: int) -> str:
        return self._counter.solution_at(rank)

    def solutions(self, deadline: Deadline) -> Iterator[str]:
        self.advance(deadline)
        return map(self.solution_at, range(self.total))
