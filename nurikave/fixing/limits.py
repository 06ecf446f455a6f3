"""What a fix may not change, and what it must come to."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from nurikave.board import Cell, cell_name, cells_named
from nurikave.errors import InputError
from nurikave.fixing.changes import Clues
from nurikave.generation.conflicts import PatternWords, require_possible
from nurikave.generation.options import require_difficulty
from nurikave.generation.order import Order
from nurikave.puzzle import Puzzle

_WORDS = PatternWords("what must stay", "the locked")


@dataclass(frozen=True)
class Limits:
    draft: Puzzle
    locked: frozenset[Cell] = frozenset()
    numbers_only: bool = False
    tier: str | None = None
    is_symmetric: bool = False

    @property
    def are_given(self) -> bool:
        return bool(self.locked or self.numbers_only or self.tier or self.is_symmetric)

    def allow(self, clues: Clues) -> bool:
        old, last = self.draft.clues, (self.draft.rows - 1, self.draft.cols - 1)
        if self.is_symmetric and any((last[0] - r, last[1] - c) not in clues for r, c in clues):
            return False
        return all(cell in clues and clues[cell] == old[cell] for cell in self.locked) and (
            not self.numbers_only or clues.keys() == old.keys()
        )

    @cached_property
    def order(self) -> Order:
        """The same as an order for a generator."""
        kind, rows, cols, old = self.draft.kind, self.draft.rows, self.draft.cols, self.draft.clues
        places = dict.fromkeys(old if self.numbers_only else ())
        pattern = Puzzle(kind, rows, cols, places | {cell: old[cell] for cell in self.locked})
        added = None if self.numbers_only else rows * cols
        symmetry = "rotational" if self.is_symmetric else None
        return Order(
            kind, rows, cols, self.tier, symmetry=symmetry, pattern=pattern, add_clues=added
        )


def checked_limits(
    draft: Puzzle,
    lock: Iterable[str | Cell],
    numbers_only: bool,
    difficulty: str | None,
    is_symmetric: bool = False,
) -> Limits:
    locked = frozenset(cells_named(lock))
    for cell in sorted(locked - draft.clues.keys()):
        raise InputError(f"there is no clue at {cell_name(cell)} to lock")
    if numbers_only and not draft.clues:
        raise InputError("only numbers may change, and the draft has no clue")
    tier = None if difficulty is None else require_difficulty(difficulty)
    limits = Limits(draft, locked, bool(numbers_only), tier, is_symmetric)
    if limits.are_given:
        try:
            require_possible(limits.order, _WORDS)
        except InputError as error:
            raise InputError(f"no fix keeps to these limits: {error}") from None
    return limits
