"""The shadings that fit a pattern and a picture, from which a walk can start."""

from nurikave.board import WALL
from nurikave.checking.forcing import first_shadings
from nurikave.generation.settings import Settings
from nurikave.kinds import WITH_OPTIONAL_CLUES
from nurikave.runtime.deadline import Deadline

_WORK_A_CELL = 30_000  # for a spell, in the search's units, so that every machine lists the same
_MOST = 40


class Fillings:
    """The first few that the search finds. `are_all` says that there is no other."""

    def __init__(self, settings: Settings, deadline: Deadline, spells: int = 1) -> None:
        self.found: list[str] = []
        self.are_all = False
        self.are_wanted = bool(settings.pattern or settings.picture)
        if self.are_wanted:
            demands = settings.demands
            # Where clues may be added, trying wall first keeps the islands without one small.
            is_draft = demands.most_added > 0 and settings.kind not in WITH_OPTIONAL_CLUES
            liked = WALL * settings.area if is_draft and spells.bit_length() % 2 else ""
            question = _MOST, _WORK_A_CELL * spells, demands.picture, liked
            self.found, self.are_all = first_shadings(
                demands.pattern, deadline, *question, is_draft=is_draft
            )
