"""What one puzzle is ordered to be."""

from dataclasses import dataclass, field, fields
from functools import cached_property
from math import ceil, floor
from typing import Any, NamedTuple

from nurikave.board import OPEN, UNDECIDED, Shading
from nurikave.deduction.techniques import TECHNIQUE_NAMED
from nurikave.errors import InputError
from nurikave.kinds import Kind
from nurikave.puzzle import TIERS, Puzzle
from nurikave.wording import listing

_SHARE_TOLERANCE = 0.04
_ROUNDING = 1e-9


class Demands(NamedTuple):
    """The settings as the core takes them. core/layouts/layouts.hpp explains each."""

    pattern: Puzzle
    most_added: int
    picture: str
    misses: list[int]
    least_open: int
    most_open: int
    is_symmetric: bool


class PatternWords(NamedTuple):
    """What a refusal calls the pattern."""

    whole: str = "the pattern"
    part: str = "the pattern's"  # before a clue, or "islands"


@dataclass(frozen=True)
class Settings:
    kind: Kind
    rows: int
    cols: int
    difficulty: str | None = None  # None is any tier up to hard
    level: int | None = None
    max_island: int | None = None
    island_share: float | None = None
    symmetry: str | None = None
    pattern: Puzzle | None = None
    add_clues: int | None = None
    picture: Shading | None = None
    numbers: tuple[int, ...] | None = None
    needs: str | None = None
    score: tuple[float, float] | None = None
    words: PatternWords = field(default=PatternWords(), compare=False, repr=False)

    @property
    def area(self) -> int:
        return self.rows * self.cols

    @property
    def tiers(self) -> tuple[str, ...]:
        """Those that the puzzle may have, lowest first."""
        if self.difficulty:
            return (self.difficulty,)
        lowest = TECHNIQUE_NAMED[self.needs].tier if self.needs else TIERS[0]
        return TIERS[TIERS.index(lowest) : -1] or (lowest,)

    @property
    def least_left(self) -> int:
        """How many cells the tier below must leave undecided, for a difficulty to be earned."""
        return max(2, min(self.area // 8, 24))

    @property
    def open_cells(self) -> range:
        """How many cells may be open."""
        if self.island_share is None:
            return range(1, self.area + 1)
        wanted = self.island_share * self.area
        slack = max(1, _SHARE_TOLERANCE * self.area) - _ROUNDING
        return range(max(1, ceil(wanted - slack)), min(self.area, floor(wanted + slack)) + 1)

    @cached_property
    def allowed(self) -> list[int]:
        """The numbers that a clue may have, rising."""
        largest = min(self.max_island or self.area, self.area)
        return [number for number in self.numbers or range(1, largest + 1) if number <= largest]

    @cached_property
    def demands(self) -> Demands:
        given = self.pattern.clues if self.pattern else {}
        partners = [(self.rows - 1 - row, self.cols - 1 - col) for row, col in given]
        clues = dict.fromkeys(partners if self.symmetry else []) | dict(given)
        spare = self.area if self.pattern is None else min(self.add_clues or 0, self.area)
        marks = list("".join(self.picture or ()) or UNDECIDED * self.area)
        for row, col in clues:
            marks[row * self.cols + col] = OPEN
        return Demands(
            pattern=Puzzle(self.kind, self.rows, self.cols, clues),
            most_added=spare - (len(clues) - len(given)),
            picture="".join(marks),
            misses=distances_to(self.allowed, self.area),
            least_open=self.open_cells.start,
            most_open=self.open_cells.stop - 1,
            is_symmetric=self.symmetry is not None,
        )

    @property
    def is_free(self) -> bool:
        """Whether nothing binds the layout."""
        binding = self.pattern, self.picture, self.numbers, self.max_island, self.island_share
        return not (self.symmetry or any(binding))

    @property
    def is_tied(self) -> bool:
        """Whether given numbers leave so little play that a shaken layout is hard to mend."""
        return any(self.demands.pattern.clues.values()) and self.demands.most_added < 3

    def miss(self, score: float) -> float:
        """How far a score lies outside the band."""
        low, high = self.score or (score, score)
        return max(0, low - score, score - high)

    def to_json(self) -> dict[str, Any]:
        """The keyword arguments that give these settings again."""
        given = {each.name: getattr(self, each.name) for each in fields(self)[1:] if each.compare}
        given["pattern"] = self.pattern and self.pattern.grid
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in given.items()
            if value is not None
        }

    def __str__(self) -> str:
        parts = {
            "this pattern": self.pattern,
            "this picture": self.picture,
            "these numbers": self.numbers,
            f"a need for {self.needs}": self.needs,
            "a score from {:g} to {:g}".format(*self.score or (0, 0)): self.score,
        }
        wishes = listing([words for words, given in parts.items() if given])
        name = f"{self.difficulty or ''} {self.rows}×{self.cols} {self.kind}".strip()
        return f"{name} with {wishes}" if wishes else name


def distances_to(allowed: list[int], largest: int) -> list[int]:
    distances = [largest] * (largest + 1)
    for number in allowed:
        distances[number] = 0
    for number in range(largest):
        distances[number + 1] = min(distances[number + 1], distances[number] + 1)
    for number in reversed(range(largest)):
        distances[number] = min(distances[number], distances[number + 1] + 1)
    return distances


def require_difficulty(difficulty: object, tiers: tuple[str, ...] = TIERS) -> str:
    name = difficulty.strip().lower() if isinstance(difficulty, str) else None
    if name is None or name not in tiers:
        raise InputError(
            f"the difficulty is {', '.join(tiers[:-1])} or {tiers[-1]}, not {difficulty!r}"
        )
    return name
