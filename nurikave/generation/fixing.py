"""Mending a setter's draft."""

from functools import partial

from nurikave.checking.methods import method_named, modules_for
from nurikave.errors import InputError, OutOfTimeError, WorkerLostError
from nurikave.generation.edits import in_words
from nurikave.puzzle import Puzzle, Shading, require_puzzle, require_shading
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.runtime.pool import isolate

# What a record says about its old clues, which is not true of new ones.
_STALE_FIELDS = ("tier", "score", "what_ifs", "level", "seed", "settings", "generator", "grader")


def fix(puzzle: Puzzle, *, timeout: float = DEFAULT_TIMEOUT) -> Puzzle:
    """The puzzle with the fewest clue changes found that leave exactly one solution.

    The result holds that `solution`, and `changes`, a sentence each. A unique puzzle keeps its
    clues. Otherwise a `solution` in the record is kept where that can be done, and where it
    cannot, the result's `warning` says so.

    >>> fix(Puzzle("nurikabe", 1, 3, {(0, 0): 5})).changes
    ('Changed the 5 at R1C1 to 3.',)
    """
    require_puzzle(puzzle)
    try:
        mended, solution = isolate(
            partial(_mend, puzzle),
            timeout,
            ("nurikave.generation.mending", *modules_for(method_named("auto"))),
        )
    except (OutOfTimeError, WorkerLostError) as error:
        if isinstance(error, WorkerLostError) and error.cause != "timeout":
            raise
        raise OutOfTimeError(
            f"no fix was found in {timeout:g} s: allow a longer time-out, or give the solution "
            "that you intend in the record's solution field"
        ) from None
    changes = in_words(puzzle.clues, mended.clues)
    dropped = ("warning", *(_STALE_FIELDS if changes else ()))
    fields = {name: value for name, value in puzzle.to_json().items() if name not in dropped}
    if fields.get("solution") is not None and not _is_intended(puzzle, solution):
        fields["warning"] = "The solution in the record " + (
            "could not be kept." if changes else "is not the puzzle's one solution."
        )
    fields |= {"solution": list(solution), "changes": changes}
    return Puzzle(puzzle.kind, puzzle.rows, puzzle.cols, mended.clues, puzzle.id, fields)


def _is_intended(puzzle: Puzzle, solution: Shading) -> bool:
    try:
        return require_shading(puzzle, puzzle.solution) == solution
    except InputError:
        return False


def _mend(puzzle: Puzzle, deadline: Deadline) -> tuple[Puzzle, Shading]:
    from nurikave.generation.mending import mend  # only workers load the solver

    return mend(puzzle, deadline)
