"""What came closest to an order that was not met, and what to loosen."""

from enum import IntEnum

from nurikave._layouts import Walk
from nurikave.generation.repairing import quick_tier
from nurikave.generation.settings import Settings
from nurikave.kinds import part_of
from nurikave.puzzle import TIERS
from nurikave.runtime.deadline import Deadline
from nurikave.wording import plural


class Lack(IntEnum):
    """What a draft lacks, the least first."""

    SCORE = 0
    TECHNIQUE = 1
    TIER = 2
    SOLVING = 3
    LAYOUT = 4
    ALL = 5


class Closest:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._best: tuple[Lack, float, str] = Lack.ALL, 0, ""

    def note_unsolved(self, walk: Walk, tier: str, deadline: Deadline) -> None:
        if walk.breaches and not self._settings.is_free:  # else it is only a theme that it misses
            by = plural(walk.breaches, "cell")
            self._note(Lack.LAYOUT, walk.breaches, f"missed the order's layout by {by}")
        elif left := walk.undecided(deadline, quick_tier(tier), []):
            self.note_stuck(left, quick_tier(tier))

    def note_stuck(self, left: int, tier: str) -> None:
        self._note(Lack.SOLVING, left, f"left {plural(left, 'cell')} undecided at the {tier} tier")

    def note_tier(self, tier: str) -> None:
        self._note(Lack.TIER, len(TIERS) - TIERS.index(tier), f"was {tier}")

    def note_unearned(self, tier: str, left: int, without: list[str]) -> None:
        if without:
            self._note(Lack.TECHNIQUE, 0, f"was {tier}, and was solved without {without[0]} too")
        else:
            needed = self._settings.least_left
            cells = f"{plural(left, 'cell')} undecided where {needed} are needed"
            self._note(Lack.TIER, -left, f"was {tier}, but the tier below left just {cells}")

    def note_score(self, score: float) -> None:
        if miss := self._settings.miss(score):
            self._note(Lack.SCORE, miss, f"scored {score:g}")

    def _note(self, lack: Lack, by: float, words: str) -> None:
        self._best = min(self._best, (lack, by, words))

    @property
    def words(self) -> str:
        """To end a sentence with."""
        return f" (the closest {self._best[2]})" if self._best[2] else ""

    @property
    def advice(self) -> str:
        settings, lack = self._settings, self._best[0]
        is_sized = settings.level or settings.pattern or settings.picture
        layout = {
            "allowing more added clues": settings.pattern,
            "more ? in the pattern": settings.pattern and any(settings.pattern.clues.values()),
            "more ? in the picture": settings.picture,
            "more numbers": settings.numbers,
            f"an island share nearer {part_of(settings.kind, 'generation').USUAL_SHARE}": (
                settings.island_share
            ),
            "a higher limit on islands": settings.max_island,
            "no symmetry": settings.symmetry,
        }
        changes = {
            "a wider band of scores": settings.score and lack in (Lack.SCORE, Lack.ALL),
            "another technique": settings.needs and lack in (Lack.TECHNIQUE, Lack.ALL),
            **(layout if lack != Lack.SCORE else {}),
            "another difficulty": settings.difficulty
            and not settings.level
            and lack != Lack.LAYOUT,
            "a larger board": not is_sized and min(settings.rows, settings.cols) < 5,
            "a smaller board": not is_sized and settings.area > 400,
        }
        helpful = [change for change, helps in changes.items() if helps]
        return "try " + " or ".join(helpful or ["a looser order"])
