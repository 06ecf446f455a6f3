"""The search that learns clauses, compiled from core/learning."""

from collections.abc import Sequence

from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline

class Learner:
    """Answers many questions about one puzzle, and keeps what it learns from each.

    Marks and solutions are one string of all rows, and a clue is known by its place in it.
    """

    is_impossible: bool  # the last question has no solution
    blamed: list[int]  # if so, and clues may be dropped: enough of them to make it so
    conflicts: int
    variables: int
    bytes: int

    def __init__(
        self,
        puzzle: Puzzle,
        *,
        is_draft: bool = False,
        may_drop_clues: bool = False,
        seed: int = 0,
        keeps_reasons: bool = False,
    ) -> None:
        """In a draft an island may have no clue, and a dropped clue is gone. Otherwise a dropped
        clue becomes a ?. A seed other than 0 sends the search another way."""

    def solve(
        self,
        deadline: Deadline,
        marks: str = "",
        liked: str = "",
        dropped: Sequence[int] = (),
        most_conflicts: int | None = None,
    ) -> str | None:
        """A solution that fits the marks, with the values in `liked` tried first. None if there
        is none, or after so many further conflicts."""

    def restrict_to(self, marks: str) -> None:
        """All later solutions fit these marks."""

    def exclude(self, shading: str) -> None:
        """No later solution is this one."""

    def settled(self) -> str:
        """The marks that are known so far to hold in all later solutions."""

    def reasons(self) -> list[list[tuple[str, int, int, bool]]]:
        """With `keeps_reasons`: each reason that a propagator has given, as facts of which one must
        hold. A fact is a variable's name, its two places, and its value: see models/lcg.md."""
