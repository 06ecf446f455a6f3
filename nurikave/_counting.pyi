"""The counter that lists no solutions, compiled from core/counting."""

from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline

class Counter:
    """Counts the solutions that fit some marks. Marks and solutions are one string of all rows."""

    is_too_large: bool  # it has stopped for good, since it needs more than `most_bytes`
    states: int  # of the frontier, over all cells so far
    bytes: int

    def __init__(self, puzzle: Puzzle, marks: str, *, keeps_diagram: bool) -> None:
        """`wall_counts` and `solution_at` need the diagram, which has the states of all cells."""

    def advance(self, deadline: Deadline, most_bytes: int, most_states: int | None = None) -> bool:
        """Go on to the end, or for so many more states. True if the count is finished."""

    def total(self) -> int: ...
    def wall_counts(self, deadline: Deadline) -> list[int]:
        """For each cell, the solutions in which it is wall."""

    def solution_at(self, rank: int) -> str:
        """Solutions are ranked from 0, by their first difference in `cell_order`: wall is lower."""

def cell_order(puzzle: Puzzle, marks: str) -> list[int]:
    """The order in which a counter decides the cells."""
