"""The deduction engine, compiled from core/deduction. A place is ``row * cols + col``."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline

# A technique, the places made wall and open, the facts, the support, and a what-if's chain.
RawStep: TypeAlias = tuple[str, list[int], list[int], dict[str, Any], list[int], list[RawStep]]

def techniques(kind: str) -> list[tuple[str, str, float, str]]:
    """Name, tier, effort and description, simplest first."""

def solve(
    puzzle: Puzzle,
    deadline: Deadline,
    report: Callable[[list[tuple[str, int]], list[RawStep], str], None],
    start: str,
    max_tier: str,
    without: Sequence[str],
    wants_steps: bool,
    most_steps: int | None,
) -> dict[str, Any] | None:
    """Solve from the marks in `start`. Gives the facts of a contradiction, if it ends in one.

    Now and then, and at the end, `report` gets each new step's technique with the number of cells
    that were undecided before it, those steps if they are wanted, and the marks so far.
    """
