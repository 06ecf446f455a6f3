"""Finding few changes of a draft's clues that leave exactly one solution."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import overload

from nurikave.arguments import require_positive
from nurikave.board import Cell, Shading
from nurikave.deduction.grading import grade
from nurikave.errors import InputError, OutOfTimeError, WorkerLostError, WrongAnswerError
from nurikave.fixing.candidates import candidates
from nurikave.fixing.changes import Clues, cells_changed
from nurikave.fixing.for_solution import Numbered, is_possible
from nurikave.fixing.limits import Limits, checked_limits
from nurikave.fixing.records import intended_solution, recorded
from nurikave.kinds import parts_in
from nurikave.puzzle import Puzzle, require_puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.runtime.pool import isolate
from nurikave.solving.methods import modules_for
from nurikave.solving.presets import method_named
from nurikave.solving.run import find_solutions

_PATIENCE = 200  # candidates in a row that bring no further option, or on a tiny board no fix
_TINY_AREA = 16


@overload
def fix(
    puzzle: Puzzle,
    *,
    lock: Iterable[str | Cell] = (),
    numbers_only: bool = False,
    difficulty: str | None = None,
    options: None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Puzzle: ...


@overload
def fix(
    puzzle: Puzzle,
    *,
    lock: Iterable[str | Cell] = (),
    numbers_only: bool = False,
    difficulty: str | None = None,
    options: int,
    timeout: float = DEFAULT_TIMEOUT,
) -> list[Puzzle]: ...


def fix(
    puzzle: Puzzle,
    *,
    lock: Iterable[str | Cell] = (),
    numbers_only: bool = False,
    difficulty: str | None = None,
    options: int | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Puzzle | list[Puzzle]:
    """Change as few clues as can be found, so that a draft has exactly one solution.

    Parameters
    ----------
    puzzle
        The draft. A unique one keeps its clues. Otherwise a ``solution`` in its record is kept
        where that can be done.
    lock
        Cells whose clues stay as they are, such as ``"R1C2"`` or ``(0, 1)``.
    numbers_only
        No clue is added, moved or removed.
    difficulty
        The tier that the result must have. With this or the two above, each ``?`` that is not
        locked gets a number.
    options
        Give a list of up to so many different results, the fewest changes first.
    timeout
        Seconds for all of the work.

    Returns
    -------
    Puzzle, or list of Puzzle
        With its ``solution``, and ``changes``, a sentence each. Its ``warning`` says if the
        record's solution was not kept. Any other field that held the board or its solution holds
        the new one, in the same shape.

    Raises
    ------
    InputError
        If a locked cell has no clue, or no fix can keep to the limits.
    OutOfTimeError
        If no fix was found in time.

    Examples
    --------
    >>> nk.fix(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 5})).changes
    ('Changed the 5 at R1C1 to 3.',)
    >>> [each.grid for each in nk.fix(nk.parse("2 . 9", kind="nurikabe"), lock="R1C1", options=2)]
    [('2 . .',)]
    """
    limits = checked_limits(require_puzzle(puzzle), lock, numbers_only, difficulty)
    wanted = 1 if options is None else require_positive("the number of options", options)
    records = fixes_within(limits, wanted, timeout)
    if options is None:
        return recorded(puzzle, records[0])
    return [recorded(puzzle, each).replace(option=n) for n, each in enumerate(records, 1)]


def fixes_within(limits: Limits, wanted: int, timeout: float) -> list[Puzzle]:
    """At least one, the fewest changes first."""
    parts = parts_in("fixing", "generation")
    modules = "nurikave.fixing.fix", *parts, *modules_for(method_named("auto"))
    try:
        fixes = isolate(partial(_fixes, limits, wanted), timeout, modules)
    except OutOfTimeError:
        fixes = []
    except WorkerLostError as lost:
        if lost.cause != "timeout":
            raise
        fixes = lost.partial
    if not fixes:
        raise OutOfTimeError(
            f"no fix was found in {timeout:g} s: allow a longer time-out, or {_advice(limits)}"
        )
    return sorted(fixes, key=lambda fixed: cells_changed(limits.draft.clues, fixed.clues))


def _advice(limits: Limits) -> str:
    changes = {
        "lock fewer clues": limits.locked,
        "let clues move": limits.numbers_only,
        "ask for another difficulty": limits.tier,
        "give the solution that you intend in the record's solution field": not limits.are_given,
    }
    return " or ".join(change for change, helps in changes.items() if helps)


def _fixes(limits: Limits, wanted: int, deadline: Deadline) -> list[Puzzle]:
    """Those found in the time, if that is any."""
    fixes: list[Puzzle] = []
    idle, is_tiny = 0, limits.draft.rows * limits.draft.cols <= _TINY_AREA
    with suppress(OutOfTimeError):
        for clues in candidates(limits, _intended(limits.draft), deadline):
            idle += 1
            fixed = None if clues is None else _finished(limits, clues, deadline)
            if fixed and fixed not in fixes:
                fixes, idle = [*fixes, fixed], 0
                deadline.keep(fixes)
            if len(fixes) == wanted or (idle > _PATIENCE and (fixes or is_tiny)):
                break
        if not fixes:
            raise InputError(f"no fix was found, and there may be none: {_advice(limits)}")
    return fixes


def _finished(limits: Limits, clues: Clues, deadline: Deadline) -> Puzzle | None:
    """The puzzle with its solution, if it keeps to the limits."""
    draft = limits.draft
    puzzle = Puzzle(draft.kind, draft.rows, draft.cols, clues)
    if not limits.allow(clues):
        return None
    if len(found := find_solutions(puzzle, deadline)) != 1:
        raise WrongAnswerError(
            f"a bug showed on the fixed {puzzle.kind} {puzzle.grid}: it was found to be unique, "
            f"and now has {'several solutions' if found else 'no solution'}"
        )
    if limits.are_given:
        numbers = Numbered(draft.kind, found[0]).numbers
        puzzle = puzzle.replace(
            clues={c: clue if c in limits.locked else numbers[c] for c, clue in clues.items()}
        )
    if limits.tier:
        graded = grade(puzzle, max_tier=limits.tier, timeout=deadline.checked_remaining())
        if graded.tier != limits.tier:
            return None
        names = "tier", "score", "what_ifs", "grader"
        puzzle = puzzle.replace(**{name: getattr(graded, name) for name in names})
    return puzzle.replace(solution=found[0])


def _intended(puzzle: Puzzle) -> Shading | None:
    shading = intended_solution(puzzle)
    return shading if shading and is_possible(puzzle, shading) else None
