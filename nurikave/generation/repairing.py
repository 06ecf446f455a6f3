"""Bringing a walk to a puzzle that deduction finishes."""

from nurikave._layouts import Walk
from nurikave.generation.settings import Settings
from nurikave.runtime.deadline import Deadline

_PATIENCE = 6  # solves a cell that bring no gain


def quick_tier(tier: str) -> str:
    """The tier that does most of a generator's work: what-ifs cost too much for that."""
    return "easy" if tier == "easy" else "medium"


def repair(
    walk: Walk, settings: Settings, tier: str, attempt: int, deadline: Deadline, *, polish: int
) -> bool:
    """Whether an allowed tier now finishes. `polish` is the most solves spent on the looks."""
    patience = (_PATIENCE if tier == "medium" else _PATIENCE // 2) * min(attempt, 3) * settings.area
    if walk.repair(deadline, quick_tier(tier), patience):
        walk.polish(deadline, quick_tier(tier), polish)
        return True
    # A tight order may leave nothing that falls without what-ifs.
    may_suppose = tier != "easy" and settings.tiers[-1] in ("hard", "expert")
    is_tight = settings.pattern or settings.picture or settings.numbers
    return bool(may_suppose and is_tight) and walk.repair(deadline, "hard", 8 * min(attempt, 12))
