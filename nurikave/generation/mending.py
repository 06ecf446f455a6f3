"""Finding few clue changes that leave one solution. This runs in a worker."""

from collections.abc import Iterator
from itertools import count, islice

from nurikave.checking.solving import find_solutions
from nurikave.errors import InputError, WrongAnswerError
from nurikave.generation.chance import Chance
from nurikave.generation.drafts import Workshop
from nurikave.generation.edits import Clues, cells_changed
from nurikave.generation.keeping import Answer, Keeper, fitted, is_possible
from nurikave.generation.layouts import Layout, layout_of
from nurikave.generation.scanning import quick_solutions, single_edit
from nurikave.generation.walking import Walk
from nurikave.puzzle import OPEN, WALL, Puzzle, Shading, require_shading
from nurikave.runtime.deadline import Deadline

_INTENDED_EFFORT = 400  # steps of a Keeper on the setter's own solution
_OTHER_EFFORT = 25  # and on each one that is merely near the draft
_TARGETS = 6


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


class _Closeness:
    """The goal of a walk that stays near a setter's clues."""

    def __init__(self, clues: dict[int, int | None]) -> None:
        self._clues = clues
        self._largest = max([9, *filter(None, clues.values())])

    def misfit(self, layout: Layout) -> float:
        old, new = self._clues, layout.clues
        gone = sum(index not in new for index in old)
        altered = sum(old.get(index, 0) not in (None, size) for index, size in new.items())
        oversize = sum(size - self._largest for size in new.values() if size > self._largest)
        return 4 * (gone + altered) + 2 * oversize

    def breaches(self, layout: Layout) -> int:
        return 0


def _relaid(puzzle: Puzzle, start: Shading, deadline: Deadline) -> Clues:
    """The last resort for a Nurikabe: the generator's walk, held near the setter's clues."""
    shop = Workshop(puzzle.kind, puzzle.rows, puzzle.cols, deadline)
    board, chance = shop.board, Chance(puzzle.grid)
    goal = _Closeness({board.index(cell): clue for cell, clue in puzzle.clues.items()})
    layout = layout_of(board, board.where(start, WALL), board.mask(puzzle.clues), chance)
    for attempt in count():
        walk = Walk(shop, chance, goal, layout)
        if attempt or max(layout.clues.values(), default=0) > board.rows + board.cols:
            walk.shape(sweeps=30)
        if walk.repair("medium", stamina=2 + attempt):
            break
    walk.polish("medium")
    shading = board.shading(walk.layout.wall)
    return Keeper(puzzle, shading, deadline).trimmed(shop.puzzle(walk.layout.draft).clues)
