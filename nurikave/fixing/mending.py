"""The last resort: the generator's stages, held near the setter's clues."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from nurikave._generation import Draft, start_generator
from nurikave.board import OPEN, Shading, rows_of
from nurikave.fixing.changes import Clues
from nurikave.fixing.for_solution import Numbered
from nurikave.fixing.limits import Limits
from nurikave.generation.fillings import Fillings
from nurikave.runtime.deadline import Deadline
from nurikave.solving.run import find_solutions

_TRIES_TO_KEEP = 4  # attempts in which only the clues move


def mended_keeping(limits: Limits, solution: Shading, deadline: Deadline) -> Iterator[Clues | None]:
    """As `mended`, for one solution."""
    draft, start = limits.draft, "".join(solution)
    if _fits(start, limits.order.marks):
        generator = start_generator(replace(limits.order, picture=solution), str(draft.grid))
        for _ in range(_TRIES_TO_KEEP):
            yield _clues(limits, generator.mend(deadline, draft, [start], False), deadline)


def mended(limits: Limits, near: list[Shading], deadline: Deadline) -> Iterator[Clues | None]:
    """Clues for each attempt that finds any. It ends only if there is no more to try."""
    draft, order = limits.draft, limits.order
    generator, fillings = start_generator(order, str(draft.grid)), Fillings(order, deadline)
    if fillings.are_all and limits.numbers_only:
        for filling in fillings.found:
            numbers = Numbered(draft.kind, rows_of(filling, draft.cols)).numbers
            clues = {cell: numbers[cell] for cell in draft.clues}
            yield if_unique(limits, clues, deadline)
        return
    starts = [start for start in map("".join, near) if _fits(start, order.marks)]
    for attempt in count(1):
        deadline.check()
        if not starts and not fillings.found:
            fillings = Fillings(order, deadline, effort=2 * attempt)
        if choices := starts if attempt <= 2 * len(starts) else starts + fillings.found:
            made = generator.mend(deadline, draft, choices, attempt > len(starts))
            yield _clues(limits, made, deadline)


def if_unique(limits: Limits, clues: Clues, deadline: Deadline) -> Clues | None:
    """For clues that are only a guess. Each locked one is put back first."""
    clues = {c: limits.draft.clues[c] if c in limits.locked else clue for c, clue in clues.items()}
    return clues if len(find_solutions(limits.draft.replace(clues=clues), deadline)) == 1 else None


def _clues(limits: Limits, made: Draft | None, deadline: Deadline) -> Clues | None:
    """The generator numbers a locked ? too, and without that number there may be more solutions."""
    if made and any(limits.draft.clues[cell] is None for cell in limits.locked):
        return if_unique(limits, made.clues, deadline)
    return made.clues if made else None


def _fits(shading: str, picture: str) -> bool:
    return all(
        symbol == OPEN for symbol, mark in zip(shading, picture, strict=True) if mark == OPEN
    )
