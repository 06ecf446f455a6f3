"""Finding few changes of a draft's clues that leave exactly one solution."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from nurikave.checking.methods import method_named, modules_for
from nurikave.checking.run import find_solutions
from nurikave.errors import InputError, OutOfTimeError, WorkerLostError, WrongAnswerError
from nurikave.fixing.changes import Clues, cells_changed, in_words
from nurikave.fixing.for_solution import ClueSearch, Numbered, fitted, is_possible
from nurikave.fixing.single_change import quick_solutions, single_change
from nurikave.kinds import parts_in
from nurikave.plain_data import json_value
from nurikave.puzzle import OPEN, Puzzle, Shading, require_puzzle, require_shading
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.runtime.pool import isolate

# What a record says about its old clues, which is not true of new ones.
_STALE_FIELDS = ("tier", "score", "what_ifs", "level", "seed", "settings", "generator", "grader")
_INTENDED_EFFORT = 400  # steps of a ClueSearch on the setter's own solution
_OTHER_EFFORT = 25  # and on each one that is merely near the draft
_TARGETS = 6


def fix(puzzle: Puzzle, *, timeout: float = DEFAULT_TIMEOUT) -> Puzzle:
    """Change as few clues as can be found, so that a draft has exactly one solution.

    Parameters
    ----------
    puzzle
        The draft. A unique one keeps its clues. Otherwise a ``solution`` in its record is kept
        where that can be done.
    timeout
        Seconds for all of the work.

    Returns
    -------
    Puzzle
        With its ``solution``, and ``changes``, a sentence each. Its ``warning`` says if the
        record's solution was not kept.

    Raises
    ------
    InputError
        If the time-out is not a number above 0.
    OutOfTimeError
        If no fix was found in time.

    Examples
    --------
    >>> nk.fix(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 5})).changes
    ('Changed the 5 at R1C1 to 3.',)
    """
    require_puzzle(puzzle)
    try:
        fixed, solution = isolate(
            partial(_fixed, puzzle),
            timeout,
            ("nurikave.fixing.fix", *parts_in("fixing"), *modules_for(method_named("auto"))),
        )
    except (OutOfTimeError, WorkerLostError) as error:
        if isinstance(error, WorkerLostError) and error.cause != "timeout":
            raise
        raise OutOfTimeError(
            f"no fix was found in {timeout:g} s: allow a longer time-out, or give the solution "
            "that you intend in the record's solution field"
        ) from None
    changes = in_words(puzzle.clues, fixed.clues)
    dropped = ("warning", *(_STALE_FIELDS if changes else ()))
    fields = {name: value for name, value in puzzle.fields.items() if name not in dropped}
    if json_value(fields.get("solution")) is not None and not _is_intended(puzzle, solution):
        fields["warning"] = "The solution in the record " + (
            "could not be kept." if changes else "is not the puzzle's one solution."
        )
    fields |= {"solution": list(solution), "changes": changes}
    return Puzzle(puzzle.kind, puzzle.rows, puzzle.cols, fixed.clues, puzzle.id, fields)


def _is_intended(puzzle: Puzzle, solution: Shading) -> bool:
    try:
        return require_shading(puzzle, puzzle.solution) == solution
    except InputError:
        return False


def _fixed(puzzle: Puzzle, deadline: Deadline) -> tuple[Puzzle, Shading]:
    """The puzzle with clues that have one solution, and that solution."""
    found = find_solutions(puzzle, deadline)
    if len(found) != 1:
        puzzle = puzzle.replace(clues=_unique_clues(puzzle, bool(found), deadline))
        found = find_solutions(puzzle, deadline)
    if len(found) != 1:
        raise WrongAnswerError(f"a bug: the solver finds the fixed {puzzle.grid} not unique")
    return puzzle, found[0]


def _unique_clues(puzzle: Puzzle, is_solvable: bool, deadline: Deadline) -> Clues:
    """Ways that change less come first."""
    intended = _intended(puzzle)
    if intended:
        kept = ClueSearch(puzzle, intended, deadline).unique_clues(_INTENDED_EFFORT)
        if kept is not None:
            return kept
    if edited := single_change(puzzle, deadline):
        return edited
    if is_solvable:
        targets = list(find_solutions(puzzle, deadline, _TARGETS))
    else:
        targets = list(islice(_near_solutions(puzzle, deadline), _TARGETS))
    fixed = list(_fixes_for(puzzle, targets, deadline))
    if not fixed:
        last_resort = puzzle.kind.part("fixing").fresh_clues
        shading, clues = last_resort(puzzle, intended or targets[0], deadline)
        return ClueSearch(puzzle, shading, deadline).trimmed(clues)
    return min(fixed, key=lambda clues: cells_changed(puzzle.clues, clues))


def _intended(puzzle: Puzzle) -> Shading | None:
    try:
        shading = require_shading(puzzle, puzzle.fields.get("solution"))
    except InputError:
        return None
    return shading if is_possible(puzzle, shading) else None


def _fixes_for(puzzle: Puzzle, targets: list[Shading], deadline: Deadline) -> Iterator[Clues]:
    """Unique clues for each target that has any, until half of the time left is gone."""
    stop = deadline.elapsed + deadline.remaining / 2
    for target in targets:
        if (clues := ClueSearch(puzzle, target, deadline).unique_clues(_OTHER_EFFORT)) is not None:
            yield clues
            if cells_changed(puzzle.clues, clues) <= 2:
                return
        if deadline.elapsed > stop:
            return
    solvable = puzzle.replace(clues=fitted(puzzle, Numbered(puzzle.kind, targets[0])))
    if solvable != puzzle and (edited := single_change(solvable, deadline)):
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
