"""Ways to change a draft's clues, those that change less first."""

from collections.abc import Iterable, Iterator
from itertools import islice

from nurikave.board import OPEN, Shading
from nurikave.fixing.changes import Clues, cells_changed
from nurikave.fixing.for_solution import ClueSearch, Numbered, fitted
from nurikave.fixing.limits import Limits
from nurikave.fixing.mending import if_unique, mended, mended_keeping
from nurikave.fixing.single_change import quick_solutions, single_changes
from nurikave.kinds import WITH_OPTIONAL_CLUES
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline
from nurikave.solving.run import find_solutions

_INTENDED_EFFORT = 400  # steps of a ClueSearch on the setter's own solution
_OTHER_EFFORT = 25  # and on each one that is merely near the draft
_TARGETS = 6
_ATTEMPTS_COMPARED = 8


def candidates(
    limits: Limits, intended: Shading | None, deadline: Deadline
) -> Iterator[Clues | None]:
    """Each was found to have one solution. None stands for a try that gave nothing."""
    draft = limits.draft
    unknown = sum(clue is None for clue in draft.clues.values())
    is_pattern = limits.are_given and unknown > max(2, len(draft.clues) / 2)
    found = () if is_pattern else find_solutions(draft, deadline)
    if len(found) == 1:
        yield draft.clues
        if limits.tier and draft.kind in WITH_OPTIONAL_CLUES:
            for spared in draft.clues:
                others = {cell: clue for cell, clue in draft.clues.items() if cell != spared}
                yield if_unique(limits, others, deadline)
    if intended:
        yield from ClueSearch(limits, intended, deadline).unique_clues(_INTENDED_EFFORT)
        if limits.tier:
            yield from _fewest_first(draft, mended_keeping(limits, intended, deadline))
    targets: list[Shading] = []
    if not is_pattern:  # no one change would do for that, and its solutions say nothing
        yield from single_changes(draft, limits, deadline)
        near = (
            find_solutions(draft, deadline, _TARGETS) if found else _near_solutions(draft, deadline)
        )
        targets = list(islice(near, _TARGETS))
        yield from _fewest_first(draft, _fixes_for(limits, targets, deadline))
    attempts = mended(limits, [intended, *targets] if intended else targets, deadline)
    while some := list(
        islice(attempts, _ATTEMPTS_COMPARED if draft.rows * draft.cols <= 200 else 1)
    ):
        yield from _fewest_first(draft, some)
        yield from (each for each in some if each is None)


def _fewest_first(draft: Puzzle, found: Iterable[Clues | None]) -> list[Clues]:
    return sorted(filter(None, found), key=lambda clues: cells_changed(draft.clues, clues))


def _fixes_for(limits: Limits, targets: list[Shading], deadline: Deadline) -> Iterator[Clues]:
    """Unique clues for each target that has any, until half of the time left is gone."""
    draft, stop = limits.draft, deadline.elapsed + deadline.remaining / 2
    for target in targets:
        for clues in islice(ClueSearch(limits, target, deadline).unique_clues(_OTHER_EFFORT), 1):
            yield clues
            if cells_changed(draft.clues, clues) <= 2:
                return
        if deadline.elapsed > stop:
            return
    solvable = draft.replace(clues=fitted(draft, Numbered(draft.kind, targets[0])))
    if solvable != draft:
        yield from islice(single_changes(solvable, limits, deadline), 1)


def _near_solutions(puzzle: Puzzle, deadline: Deadline) -> Iterator[Shading]:
    """For a puzzle with no solution, shadings that break few of its clues: at least one."""

    def solution(clues: Clues) -> Shading | None:
        return next(iter(quick_solutions(puzzle, clues, deadline, 1)), None)

    any_found = False
    for cell, clue in puzzle.clues.items():
        if clue is not None and (shading := solution({**puzzle.clues, cell: None})):
            any_found = True
            yield shading
    if any_found:
        return
    # Take on each clue's place, and then each number, unless it leaves no solution.
    best: Shading = (OPEN * puzzle.cols,) * puzzle.rows
    kept: Clues = {}
    places = dict.fromkeys(puzzle.clues)
    if shading := solution(places):
        best, kept = shading, places
    for cell, clue in [*places.items(), *puzzle.clues.items()]:
        if kept.get(cell, 0) != clue and (shading := solution({**kept, cell: clue})):
            best, kept = shading, {**kept, cell: clue}
    yield best
