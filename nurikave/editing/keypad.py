"""What each key of the keypad would do at the cursor."""

from collections.abc import Iterator
from contextlib import suppress

from nurikave.board import Cell
from nurikave.checking.draft import better_drafts, suggest
from nurikave.errors import LimitError
from nurikave.playing.board_data import Packed
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline

_DIGITS = range(1, 10)


def keys(puzzle: Puzzle, cell: Cell, seconds: float) -> Iterator[Packed]:
    """First the `counts` of forced cells. Then, for each digit that does not fit, the first
    `longer` number that starts with it and does; None if there is none. It may stay unknown."""
    found = suggest(puzzle, cell, largest=_DIGITS[-1], timeout=seconds)
    longer: dict[int, int | None] = {}
    answer = {"counts": dict(found), "complete": found.complete}
    yield answer | {"longer": {}, "is_final": False}
    if found.complete:
        deadline = Deadline(seconds)
        with suppress(LimitError):
            any_fits = is_completable(_with_clue(puzzle, cell, None), deadline)
            for digit in (digit for digit in _DIGITS if digit not in found):
                longer[digit] = _first_longer(puzzle, cell, digit, deadline) if any_fits else None
                yield answer | {"longer": dict(longer), "is_final": False}
    yield answer | {"longer": longer, "is_final": True}


def is_completable(puzzle: Puzzle, deadline: Deadline) -> bool:
    known = (draft.completable for draft in better_drafts(puzzle, deadline))
    return next(completable for completable in known if completable is not None)


def _first_longer(puzzle: Puzzle, cell: Cell, digit: int, deadline: Deadline) -> int | None:
    for number in range(10 * digit, puzzle.rows * puzzle.cols + 1):
        if str(number)[0] == str(digit):
            deadline.check()
            if is_completable(_with_clue(puzzle, cell, number), deadline):
                return number
    return None


def _with_clue(puzzle: Puzzle, cell: Cell, clue: int | None) -> Puzzle:
    return puzzle.replace(clues={**puzzle.clues, cell: clue})
