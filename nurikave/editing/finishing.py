"""Making a draft a unique puzzle of a tier."""

from contextlib import suppress
from typing import Any

from nurikave.checking.check import check
from nurikave.editing.drafts import puzzle_of
from nurikave.errors import InputError, OutOfTimeError
from nurikave.fixing.fix import fixes_within
from nurikave.fixing.limits import checked_limits
from nurikave.generation.generate import generate
from nurikave.playing.board_data import Packed
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline


def finished(content: Packed, tier: str, deadline: Deadline) -> Puzzle:
    """If new clues alone will do, none changes. Else any may that is not locked."""
    puzzle = puzzle_of(content)
    locked = [divmod(place, puzzle.cols) for place in content["locked"]]
    limits = checked_limits(puzzle, locked, False, tier, content["symmetric"])
    keeps_unknown = any(puzzle.clues[cell] is None for cell in locked)
    if not (keeps_unknown or check(puzzle, timeout=deadline.seconds / 10)):
        order: dict[str, Any] = {
            "add_clues": puzzle.rows * puzzle.cols,
            "symmetry": limits.order.symmetry,
        }
        is_all_kept = len(locked) == len(puzzle.clues)
        with suppress(InputError, OutOfTimeError):
            share = deadline.seconds / (2 if is_all_kept else 6)
            return generate(puzzle.kind, pattern=puzzle, difficulty=tier, timeout=share, **order)
    return fixes_within(limits, 1, deadline.checked_remaining())[0]
