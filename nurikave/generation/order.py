"""What one puzzle is ordered to be. The core reads it as the `Order` of generator.hpp."""

from dataclasses import dataclass, fields
from functools import cached_property
from math import ceil, floor
from typing import Any

from nurikave.board import OPEN, UNDECIDED, Cell, Shading
from nurikave.deduction.techniques import TECHNIQUE_NAMED, TECHNIQUES
from nurikave.kinds import Kind, part_of
from nurikave.puzzle import TIERS, Puzzle
from nurikave.wording import listing

SYMMETRY_NAMES = "none", "rotational", "mirror"
_SHARE_TOLERANCE = 0.04
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Order:
    """Each field after the kind is a keyword of `generate`, and a flag."""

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
    clues: tuple[int, int] | None = None
    largest: tuple[int, int] | None = None
    needs: str | None = None
    without: tuple[str, ...] | None = None
    score: tuple[float, float] | None = None
    what_ifs: tuple[int, int] | None = None
    max_chain: int | None = None

    @property
    def area(self) -> int:
        return self.rows * self.cols

    @cached_property
    def tiers(self) -> tuple[str, ...]:
        """Those that the puzzle may have, lowest first."""
        lowest = TECHNIQUE_NAMED[self.needs].tier if self.needs else TIERS[0]
        named = [self.difficulty] if self.difficulty else TIERS[TIERS.index(lowest) : -1]
        return tuple(tier for tier in named or [lowest] if not self.against(tier))

    def against(self, tier: str) -> str | None:
        """The option that rules a tier out, in words, if one does."""
        least, most = self.what_ifs or (0, 1)
        if tier not in TIERS[2:]:
            if least:
                return "asking for what-ifs"
        elif not most:
            return "asking for no what-ifs"
        elif self.max_chain == 0:
            return "a longest chain of 0"
        elif "what-if" in (self.without or ()):
            return "leaving out what-if"
        own = (t.name for t in TECHNIQUES if t.tier == tier and t.kind in (None, self.kind))
        if self.without and all(name in self.without for name in own):
            return f"leaving out every {tier} technique"
        return None

    @property
    def stuck_without(self) -> list[str]:
        """A technique that has a stand-in can be needed only beside those that are left."""
        stand_in, _ = part_of(self.kind, "generation").STAND_INS.get(self.needs, (None, None))
        others = self.without if self.without and stand_in in self.without else ()
        return [self.needs, *others] if self.needs else []

    @property
    def open_cells(self) -> tuple[int, int] | None:
        """The fewest and the most that may be open."""
        if self.island_share is None:
            return None
        wanted = self.island_share * self.area
        slack = max(1, _SHARE_TOLERANCE * self.area) - _ROUNDING
        return max(1, ceil(wanted - slack)), min(self.area, floor(wanted + slack))

    @cached_property
    def allowed(self) -> list[int]:
        """The numbers that a clue may have, rising."""
        most = min(self.area, self.max_island or self.area, (self.largest or (0, self.area))[1])
        return [number for number in self.numbers or range(1, most + 1) if number <= most]

    def partner(self, cell: Cell) -> Cell:
        """The cell that the symmetry maps this one to."""
        row = self.rows - 1 - cell[0] if self.symmetry == "rotational" else cell[0]
        return (row, self.cols - 1 - cell[1]) if self.symmetry else cell

    @cached_property
    def required(self) -> Puzzle:
        """The clues that must be there: the pattern's, and a ? for each partner that it lacks."""
        given = self.pattern.clues if self.pattern else {}
        clues = dict.fromkeys(map(self.partner, given)) | dict(given)
        return Puzzle(self.kind, self.rows, self.cols, clues)

    @property
    def most_added(self) -> int:
        """Clues beyond those."""
        if self.pattern is None:
            return self.area
        partners = len(self.required.clues) - len(self.pattern.clues)
        return min(self.add_clues or 0, self.area) - partners

    @cached_property
    def marks(self) -> str:
        """The picture as one string, with those clues' cells open."""
        marks = list("".join(self.picture or ()) or UNDECIDED * self.area)
        for row, col in self.required.clues:
            marks[row * self.cols + col] = OPEN
        return "".join(marks)

    def to_json(self) -> dict[str, Any]:
        """The keyword arguments that give this order again."""
        given = {name: getattr(self, name) for name in OPTIONS}
        given["pattern"] = self.pattern and self.pattern.grid
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in given.items()
            if value is not None
        }

    def __str__(self) -> str:
        wishes = {
            "pattern": "this pattern",
            "picture": "this picture",
            "numbers": "these numbers",
            "clues": "{0[0]} to {0[1]} clues",
            "largest": "a largest clue from {0[0]} to {0[1]}",
            "needs": "a need for {}",
            "without": "these techniques left out",
            "score": "a score from {0[0]:g} to {0[1]:g}",
            "what_ifs": "{0[0]} to {0[1]} what-ifs",
            "max_chain": "no chain longer than {}",
        }
        given = self.to_json()
        words = listing(
            [text.format(given[name]) for name, text in wishes.items() if name in given]
        )
        name = f"{self.difficulty or ''} {self.rows}×{self.cols} {self.kind}".strip()
        return f"{name} with {words}" if words else name


OPTIONS = tuple(each.name for each in fields(Order)[1:])
