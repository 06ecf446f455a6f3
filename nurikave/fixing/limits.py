"""What a fix may not change, and what it must come to."""

from collections.abc import Iterable
from dataclasses import dataclass

from nurikave.errors import InputError
from nurikave.fixing.changes import Clues
from nurikave.generation.orders import require_difficulty, require_possible
from nurikave.generation.settings import Settings
from nurikave.puzzle import Cell, Puzzle, cell_name, cells_named


@dataclass(frozen=True)
class Limits:
    draft: Puzzle
    locked: frozenset[Cell] = frozenset()
    numbers_only: bool = False
    tier: str | None = None

    @property
    def are_given(self) -> bool:
        return bool(self.locked or self.numbers_only or self.tier)

    def allow(self, clues: Clues) -> bool:
        old = self.draft.clues
        return all(cell in clues and clues[cell] == old[cell] for cell in self.locked) and (
            not self.numbers_only or clues.keys() == old.keys()
        )

    def settings(self) -> Settings:
        """The same as an order for a generator."""
        kind, rows, cols, old = self.draft.kind, self.draft.rows, self.draft.cols, self.draft.clues
        places = dict.fromkeys(old if self.numbers_only else ())
        pattern = Puzzle(kind, rows, cols, places | {cell: old[cell] for cell in self.locked})
        added = None if self.numbers_only else rows * cols
        return Settings(kind, rows, cols, self.tier, pattern=pattern, add_clues=added)


def checked_limits(
    draft: Puzzle, lock: Iterable[str | Cell], numbers_only: bool, difficulty: str | None
) -> Limits:
    locked = frozenset(cells_named(lock))
    for cell in sorted(locked - draft.clues.keys()):
        raise InputError(f"there is no clue at {cell_name(cell)} to lock")
    if numbers_only and not draft.clues:
        raise InputError("only numbers may change, and the draft has no clue")
    tier = None if difficulty is None else require_difficulty(difficulty)
    limits = Limits(draft, locked, bool(numbers_only), tier)
    if limits.are_given:
        try:
            require_possible(limits.settings())
        except InputError as error:
            raise InputError(f"what must stay makes a pattern that no fix fits: {error}") from None
    return limits
