"""Finding few clue changes that leave one solution. This runs in a worker."""

from collections.abc import Iterator
from itertools import count, islice

from nurikave._layouts import nurikabe_near
from nurikave.checking.solving import find_solutions
from nurikave.errors import InputError, WrongAnswerError
from nurikave.generation.chance import Chance
from nurikave.generation.edits import Clues, cells_changed
from nurikave.generation.keeping import Answer, Keeper, fitted, is_possible
from nurikave.generation.scanning import quick_solutions, single_edit
from nurikave.puzzle import OPEN, Puzzle, Shading, require_shading, rows_of
from nurikave.runtime.deadline import Deadline

_INTENDED_EFFORT = 400  # steps of a Keeper on the setter's own solution
_OTHER_EFFORT = 25  # and on each one that is merely near the draft
_TARGETS = 6
_SHAPING_SWEEPS = 30


def mend(puzzle: Puzzle, deadline: Deadline) -> tuple[Puzzle, Shading]:
    """The puzzle with clues that have one solution, and that solution."""
    found = find_solutions(puzzle, deadline)
    if len(found) != 1:
        puzzle = puzzle.replace(clues=_unique_clues(puzzle, bool(found), deadline))
        found = find_solutions(puzzle, deadline)
    if len(found) != 1:
        raise WrongAnswerError(f"a bug: the solver finds the mended {puzzle.grid} not unique")
    return puzzle, found[0]


def _unique_clues(puzzle: Puzzle, is_solvable: bool, deadline: Deadline) -> Clues:
    """Ways that change less come first."""
    intended = _intended(puzzle)
    if intended:
        kept = Keeper(puzzle, intended, deadline).unique_clues(_INTENDED_EFFORT)
        if kept is not None:
            return kept
    if edited := single_edit(puzzle, deadline):
        return edited
    if is_solvable:
        targets = list(find_solutions(puzzle, deadline, _TARGETS))
    else:
        targets = list(islice(_near_solutions(puzzle, deadline), _TARGETS))
    mended = list(_mended_for(puzzle, targets, deadline))
    if not mended:
        return _relaid(puzzle, intended or targets[0], deadline)
    return min(mended, key=lambda clues: cells_changed(puzzle.clues, clues))


def _intended(puzzle: Puzzle) -> Shading | None:
    try:
        shading = require_shading(puzzle, puzzle.fields.get("solution"))
    except InputError:
        return None
    return shading if is_possible(puzzle, shading) else None


def _mended_for(puzzle: Puzzle, targets: list[Shading], deadline: Deadline) -> Iterator[Clues]:
    """Unique clues for each target that has any, until half of the time left is gone."""
    stop = deadline.elapsed + deadline.remaining / 2
    for target in targets:
        if (clues := Keeper(puzzle, target, deadline).unique_clues(_OTHER_EFFORT)) is not None:
            yield clues
            if cells_changed(puzzle.clues, clues) <= 2:
                return
        if deadline.elapsed > stop:
            return
    solvable = puzzle.replace(clues=fitted(puzzle, Answer(puzzle.kind, targets[0])))
    if solvable != puzzle and (edited := single_edit(solvable, deadline)):
        yield edited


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


def _relaid(puzzle: Puzzle, start: Shading, deadline: Deadline) -> Clues:
    """The last resort for a Nurikabe: the generator's walk, held near the setter's clues."""
    chance = Chance(puzzle.grid)
    for attempt in count():
        draft = nurikabe_near(chance, puzzle, "".join(start))
        if attempt or max(draft.clues.values(), default=0) > puzzle.rows + puzzle.cols:
            draft.shape(deadline, _SHAPING_SWEEPS)
        stamina = 2 + attempt
        if draft.repair(deadline, "medium", stamina):
            break
    draft.polish(deadline, "medium")
    return Keeper(puzzle, rows_of(draft.solution, puzzle.cols), deadline).trimmed(draft.clues)
