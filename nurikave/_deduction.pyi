"""The deduction engine, compiled from core/deduction. A place is ``row * cols + col``."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline

# A technique, the places made wall and open, the facts, the support, a what-if's chain, and if that
# ends in a split, a what-if against each of its cases.
RawStep: TypeAlias = tuple[
    str, list[int], list[int], dict[str, Any], list[int], list[RawStep], list[RawStep]
]

GRADER: int

def techniques(kind: str) -> list[tuple[str, str, float]]:
    """Name, tier and effort, simplest first."""

def solve(
    puzzle: Puzzle,
    deadline: Deadline,
    report: Callable[[list[tuple[str, int]], list[RawStep], str, int], None],
    start: str,
    max_tier: str,
    without: Sequence[str],
    wants_steps: bool,
    most_steps: int | None,
    counts_links: bool,
    most_links: int | None,
) -> dict[str, Any] | None:
    """Solve from the marks in `start`. Gives the facts of a contradiction, if it ends in one.

    Now and then, and at the end, `report` gets each new step's technique with the number of cells
    that were undecided before it, those steps if they are wanted, the marks so far, and the length
    of the longest chain so far if links are counted. A proof by cases is cut after `most_links`.
    """

# In the four below the marks have their clues open, and but for `hint` they fit the solution.
# core/deduction/advice.hpp says more.
def moves(
    puzzle: Puzzle,
    marks: str,
    solution: str,
    through_tier: str,
    max_tier: str,
    deadline: Deadline,
    report: Callable[[list[RawStep]], None],
    /,
) -> None:
    """Now and then, and at the end, `report` gets the new steps that start from these marks."""

def step_for(
    puzzle: Puzzle,
    marks: str,
    solution: str,
    through_tier: str,
    max_tier: str,
    place: int,
    deadline: Deadline,
    /,
) -> RawStep | None:
    """The first of those steps that decides an undecided place."""

def refutation_at(
    puzzle: Puzzle, marks: str, solution: str, place: int, deadline: Deadline, /
) -> RawStep | None:
    """A what-if against the value that the solution does not have in an undecided place."""

def hint(
    puzzle: Puzzle,
    marks: str,
    solution: str,
    suspects: Sequence[int],
    deadline: Deadline,
    report: Callable[[str, int | None, RawStep | None], None],
    /,
) -> None:
    """Now and then, and at the end, `report` gets the best action so far, its place and step."""

def features(entries: Sequence[tuple[str, int]], left: int, cells: int, /) -> list[float]:
    """What the score is made from. `left` counts the cells on which the solve got stuck."""

def score(features: Sequence[float], /) -> float: ...
