"""Making a Cave: dig one, add clues where solving sticks, then strip those that can be spared."""

from typing import NamedTuple

from nurikave._layouts import Draft, cave_in_style
from nurikave.generation.chance import Chance
from nurikave.generation.levels import LEVELS
from nurikave.generation.settings import Settings
from nurikave.runtime.deadline import Deadline

_SHARES = 0.51, 0.71
# Each puzzle draws how many places are compared for a new clue. More make a sparser puzzle.
_PLACES_COMPARED = 1, 2, 4, 8
# Some setters keep to small numbers where they can, which takes more clues.
_LARGEST_PREFERRED = 3, 4, 6, None, None, None
_SPARE_PERCENTAGES = 0, 0, 0, 0, 2, 4  # some also leave in clues that are not needed


class CaveStyle(NamedTuple):
    size: int
    least_open: int
    most_open: int
    has_crosses: bool
    walls_in_sight: bool
    is_symmetric: bool


def attempt_cave(
    settings: Settings, chance: Chance, attempt: int, deadline: Deadline
) -> tuple[Draft, bool]:
    """A draft, and whether it has the tier and the settings that were asked for."""
    style = CaveStyle(
        size=round((settings.island_share or chance.between(*_SHARES)) * settings.area),
        least_open=settings.open_cells.start,
        most_open=settings.open_cells.stop - 1,
        has_crosses=settings.level is None,  # they would blur the levels
        walls_in_sight=settings.difficulty == "easy",
        is_symmetric=settings.symmetry is not None,
    )
    draft = cave_in_style(chance, settings.rows, settings.cols, style)
    if not draft.dig(deadline, settings.quick_tier):
        return draft, False
    if settings.level:
        liked = LEVELS[settings.level].vague_from, settings.area
    else:
        liked = 1, chance.pick(_LARGEST_PREFERRED) or settings.area
    draft.show_enough(deadline, settings.quick_tier, chance.pick(_PLACES_COMPARED), *liked)
    if settings.difficulty == "hard":
        draft.strip(deadline, "hard")
    if not settings.level and settings.difficulty != "easy":  # an easy Cave has plenty as it is
        draft.show_spares(deadline, settings.area * chance.pick(_SPARE_PERCENTAGES) // 100)
    below = settings.tier_below
    return draft, not below or draft.undecided(deadline, below) >= settings.least_left
