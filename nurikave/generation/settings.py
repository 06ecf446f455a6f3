"""What a user asks the generators for, checked before any work starts."""

from dataclasses import asdict, dataclass
from math import ceil, floor
from numbers import Real
from typing import Any

from nurikave.arguments import is_whole, require_positive
from nurikave.errors import InputError
from nurikave.kinds import KINDS, Kind, kind_named
from nurikave.puzzle import require_size

DIFFICULTIES = ("easy", "medium", "hard")
SYMMETRY_NAMES = ("none", "rotational")
DEFAULT_SIDE = 10
_SHARE_TOLERANCE = 0.04
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Settings:
    kind: Kind
    rows: int
    cols: int
    difficulty: str
    level: int | None
    max_island: int | None
    island_share: float | None
    symmetry: str | None

    @property
    def area(self) -> int:
        return self.rows * self.cols

    @property
    def tier_below(self) -> str | None:
        rank = DIFFICULTIES.index(self.difficulty)
        return DIFFICULTIES[rank - 1] if rank else None

    @property
    def quick_tier(self) -> str:
        """The tier that does most of a generator's work: what-ifs cost too much for that."""
        return "easy" if self.difficulty == "easy" else "medium"

    @property
    def least_left(self) -> int:
        """How many cells the tier below must leave undecided, for the tier to be earned."""
        return max(2, min(self.area // 8, 24))

    @property
    def open_cells(self) -> range:
        """How many cells may be open."""
        if self.island_share is None:
            return range(1, self.area + 1)
        wanted = self.island_share * self.area
        slack = max(1, _SHARE_TOLERANCE * self.area) - _ROUNDING
        return range(max(1, ceil(wanted - slack)), min(self.area, floor(wanted + slack)) + 1)

    @property
    def advice(self) -> str:
        """What to change when no puzzle is found."""
        usual_share = self.kind.part("generation").USUAL_SHARE
        changes = {
            f"an island share nearer {usual_share}": self.island_share is not None,
            "a higher limit on islands": self.max_island is not None,
            "no symmetry": self.symmetry is not None,
            "another difficulty": self.level is None,
            "a larger board": self.level is None and min(self.rows, self.cols) < 5,
            "a smaller board": self.area > 400,
            "another seed": self.level is not None,
        }
        return "try " + " or ".join(change for change, helps in changes.items() if helps)

    def to_json(self) -> dict[str, Any]:
        """The keyword arguments that give these settings again."""
        return {k: v for k, v in asdict(self).items() if v is not None and k != "kind"}

    def __str__(self) -> str:
        return f"{self.difficulty} {self.rows}×{self.cols} {self.kind}"


def checked_settings(
    kind: str,
    rows: int | None = None,
    cols: int | None = None,
    difficulty: str | None = None,
    level: int | None = None,
    max_island: int | None = None,
    island_share: float | None = None,
    symmetry: str | None = None,
) -> Settings:
    """Settings with the defaults filled in. Raises InputError for those that no puzzle meets."""
    name = kind_named(kind)
    if difficulty is not None:
        difficulty = require_difficulty(difficulty)
    if level is not None:
        rows, cols, difficulty = _of_level(name, level, rows, cols, difficulty)
    if rows is None:
        rows = DEFAULT_SIDE if cols is None else cols
    if cols is None:
        cols = rows
    require_size(rows, cols)
    if symmetry is not None and symmetry not in SYMMETRY_NAMES:
        raise InputError(f"the symmetry is rotational or none, not {symmetry!r}")
    settings = Settings(
        name,
        int(rows),
        int(cols),
        difficulty or "medium",
        None if level is None else int(level),
        None if max_island is None else require_positive("the largest island", max_island),
        None if island_share is None else _require_share(island_share),
        None if symmetry == "none" else symmetry,
    )
    if conflict := name.part("generation").conflict(settings):
        raise InputError(conflict)
    return settings


def require_difficulty(difficulty: object) -> str:
    name = difficulty.strip().lower() if isinstance(difficulty, str) else None
    if name is None or name not in DIFFICULTIES:
        raise InputError(f"the difficulty is easy, medium or hard, not {difficulty!r}")
    return name


def _require_share(share: object) -> float:
    if isinstance(share, bool) or not isinstance(share, Real) or not 0 < float(share) <= 1:
        raise InputError(f"the island share is a number above 0 and at most 1, not {share!r}")
    return float(share)


def _of_level(
    kind: Kind, level: int, rows: int | None, cols: int | None, difficulty: str | None
) -> tuple[int, int, str]:
    if not (levels := kind.part("generation").LEVELS):
        others = " and ".join(other for other in KINDS if other.part("generation").LEVELS)
        raise InputError(f"levels are for {others}: give a {kind} its rows, cols and difficulty")
    if not is_whole(level) or level not in levels:
        raise InputError(f"the level is a number from 1 to {len(levels)}, not {level!r}")
    side, tier, *_ = levels[level]
    fixed = {"rows": (rows, side), "cols": (cols, side), "difficulty": (difficulty, tier)}
    for name, (given, needed) in fixed.items():
        if given not in (None, needed):
            raise InputError(
                f"level {level} is {tier} and {side}×{side}, which conflicts with {name} "
                f"{given!r}: leave one of them out"
            )
    return side, side, tier
