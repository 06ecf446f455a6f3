"""One run of the deduction engine, and what it found."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from nurikave import _deduction
from nurikave.board import Shading, rows_of
from nurikave.deduction.sentences import what_breaks
from nurikave.deduction.steps import Step, StepBuilder
from nurikave.errors import LimitError
from nurikave.puzzle import TIERS, Puzzle, turned
from nurikave.runtime.deadline import Deadline
from nurikave.symmetry import canonical_form, inverse, transform_shading

if TYPE_CHECKING:
    from nurikave._deduction import RawStep


class Trace:
    """From a blank board, it is made in the one orientation that all eight of a puzzle share."""

    def __init__(
        self,
        puzzle: Puzzle,
        deadline: Deadline,
        max_tier: str = TIERS[-1],
        without: Collection[str] = (),
        *,
        with_steps: bool = False,
        start: Shading | None = None,
        most_steps: int | None = None,
    ) -> None:
        self.entries: list[tuple[str, int]] = []  # a step's technique, and the cells left before it
        self.steps: list[Step] = []  # if they are wanted
        self.contradiction: str | None = None  # what breaks
        self.limit: LimitError | None = None  # what stopped it
        symmetry = 0 if start else canonical_form(puzzle)[1]
        seen, marks = turned(puzzle, symmetry) if symmetry else puzzle, ""
        builder = StepBuilder(puzzle, symmetry, start)

        def take(entries: list[tuple[str, int]], steps: list["RawStep"], so_far: str) -> None:
            nonlocal marks
            marks = so_far
            self.entries += entries
            self.steps += map(builder.step, steps)

        choice = max_tier, list(without)
        try:
            facts = _deduction.solve(
                seen, deadline, take, "".join(start or ()), *choice, with_steps, most_steps
            )
            self.contradiction = what_breaks(builder.facts(facts)) if facts else None
        except LimitError as error:
            self.limit = error
        self.marks = transform_shading(rows_of(marks, seen.cols), inverse(symmetry))


def next_step(puzzle: Puzzle, marks: Shading, deadline: Deadline) -> Step | None:
    """A simplest step from marks that fit a solution, if any technique finds one."""
    solve = Trace(puzzle, deadline, with_steps=True, start=marks, most_steps=1)
    if solve.limit:
        raise solve.limit
    return next(iter(solve.steps), None)
