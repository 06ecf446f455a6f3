"""Making a Cave: dig one, add clues where solving sticks, then strip those that can be spared."""

from math import inf
from typing import NamedTuple

from nurikave._layouts import Draft, cave_in_style
from nurikave.generation.seeded_random import SeededRandom
from nurikave.generation.settings import Settings
from nurikave.runtime.deadline import Deadline

USUAL_SHARE = 0.6
_SHARES = 0.51, 0.71
# Each puzzle draws how many places are compared for a new clue. More make a sparser puzzle.
_PLACES_COMPARED = 1, 2, 4, 8
# Some setters keep to small numbers where they can, which takes more clues.
_LARGEST_PREFERRED = 3, 4, 6, None, None, None
_SPARE_PERCENTAGES = 0, 0, 0, 0, 2, 4  # some also leave in clues that are not needed


class Level(NamedTuple):
    side: int
    tier: str
    what_ifs: tuple[int, float]  # the least and the most
    scores: tuple[float, float]  # from the first, and below the second
    vague_from: int = 1  # clues from this number are preferred, which makes for more what-ifs

    def admits(self, what_ifs: int, score: float) -> bool:
        (least, most), (lowest, too_high) = self.what_ifs, self.scores
        return least <= what_ifs <= most and lowest <= score < too_high


# The bands of scores follow the grader: experiments/generation/bands.py suggests new ones.
LEVELS = {
    1: Level(5, "easy", (0, 0), (0, 1.6)),
    2: Level(6, "medium", (0, 0), (1.5, 1.74)),
    3: Level(7, "medium", (0, 0), (1.74, 1.9)),
    4: Level(7, "medium", (0, 0), (1.9, 2.1)),
    5: Level(8, "medium", (0, 0), (2.0, 2.8), vague_from=4),
    6: Level(8, "hard", (1, 2), (2.3, 3.0)),
    7: Level(9, "hard", (2, 4), (2.7, 3.3)),
    8: Level(10, "hard", (5, inf), (3.1, inf), vague_from=5),
}


class CaveStyle(NamedTuple):
    size: int
    least_open: int
    most_open: int
    has_crosses: bool
    walls_in_sight: bool
    is_symmetric: bool


def make_draft(
    settings: Settings, rng: SeededRandom, attempt: int, deadline: Deadline
) -> tuple[Draft, bool]:
    """A draft, and whether it has the tier and the settings that were asked for."""
    style = CaveStyle(
        size=round((settings.island_share or rng.triangular(*_SHARES)) * settings.area),
        least_open=settings.open_cells.start,
        most_open=settings.open_cells.stop - 1,
        has_crosses=settings.level is None,  # they would blur the levels
        walls_in_sight=settings.difficulty == "easy",
        is_symmetric=settings.symmetry is not None,
    )
    draft = cave_in_style(rng, settings.rows, settings.cols, style)
    if not draft.dig(deadline, settings.quick_tier):
        return draft, False
    if settings.level:
        liked = LEVELS[settings.level].vague_from, settings.area
    else:
        liked = 1, rng.pick(_LARGEST_PREFERRED) or settings.area
    draft.show_enough(deadline, settings.quick_tier, rng.pick(_PLACES_COMPARED), *liked)
    if settings.difficulty == "hard":
        draft.strip(deadline, "hard")
    if not settings.level and settings.difficulty != "easy":  # an easy Cave has plenty as it is
        draft.show_spares(deadline, settings.area * rng.pick(_SPARE_PERCENTAGES) // 100)
    below = settings.tier_below
    return draft, not below or draft.undecided(deadline, below) >= settings.least_left


def conflict(settings: Settings) -> str | None:
    """Why no puzzle meets the settings, where that can be seen at once."""
    if settings.max_island is not None:
        return "a largest island is for nurikabe: a cave has no islands"
    # Lines of sight decide only walls beside the cave, and n open cells have 2n + 2 neighbours.
    if settings.difficulty == "easy" and 3 * settings.open_cells[-1] + 2 < settings.area:
        return (
            f"an island share of {settings.island_share} conflicts with the difficulty easy: "
            "every wall must be in sight of the cave, which takes over a third of the board"
        )
    return None
