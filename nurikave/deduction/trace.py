"""One run of the deduction engine, and what it found."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from nurikave import _deduction
from nurikave.board import Shading, rows_of
from nurikave.deduction.sentences import Facts
from nurikave.deduction.steps import Step, StepBuilder
from nurikave.errors import LimitError
from nurikave.locales import DEFAULT_LANGUAGE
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
        counts_links: bool = False,
        most_links: int | None = None,
        language: str = DEFAULT_LANGUAGE,
    ) -> None:
        self.entries: list[tuple[str, int]] = []  # a step's technique, and the cells left before it
        self.steps: list[Step] = []  # if they are wanted
        self.longest_chain = 0  # if steps are wanted or links are counted
        self.contradiction: Facts | None = None  # what breaks
        self.limit: LimitError | None = None  # what stopped it
        symmetry = 0 if start else canonical_form(puzzle)[1]
        seen, marks = turned(puzzle, symmetry) if symmetry else puzzle, ""
        builder = StepBuilder(puzzle, symmetry, start, language)

        def take(
            entries: list[tuple[str, int]], steps: list["RawStep"], so_far: str, longest: int
        ) -> None:
            nonlocal marks
            marks = so_far
            self.entries += entries
            new = list(map(builder.take, steps))
            self.steps += new
            self.longest_chain = max(self.longest_chain, longest, *(len(s.chain) for s in new))

        choice = max_tier, list(without), with_steps, most_steps, counts_links, most_links
        try:
            facts = _deduction.solve(seen, deadline, take, "".join(start or ()), *choice)
            self.contradiction = builder.facts(facts) if facts else None
        except LimitError as error:
            self.limit = error
        self.marks = transform_shading(rows_of(marks, seen.cols), inverse(symmetry))
