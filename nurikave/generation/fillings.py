"""The shadings that fit a pattern and a picture, from which the recipe can start."""

from nurikave.board import WALL
from nurikave.checking.forcing import first_shadings
from nurikave.generation.order import Order
from nurikave.kinds import WITH_OPTIONAL_CLUES
from nurikave.runtime.deadline import Deadline

_WORK_A_CELL = (
    30_000  # for an effort of 1, in the search's units, so that every machine lists the same
)
_MOST = 40


class Fillings:
    """The first few that the search finds. `are_all` says that there is no other."""

    def __init__(self, order: Order, deadline: Deadline, effort: int = 1) -> None:
        self.found: list[str] = []
        self.are_all = False
        self.are_wanted = bool(order.pattern or order.picture)
        if self.are_wanted:
            # Where clues may be added, trying wall first keeps the islands without one small.
            is_draft = order.most_added > 0 and order.kind not in WITH_OPTIONAL_CLUES
            liked = WALL * order.area if is_draft and effort.bit_length() % 2 else ""
            pattern = order.required
            if effort % 3 == 2:  # the search is slow with large numbers, which the recipe can reach
                pattern = pattern.replace(clues=dict.fromkeys(pattern.clues))
            question = _MOST, _WORK_A_CELL * effort, order.marks, liked
            self.found, self.are_all = first_shadings(
                pattern, deadline, *question, is_draft=is_draft
            )
