"""Playing in a notebook."""

from typing import TYPE_CHECKING

from nurikave.extras import require_extra
from nurikave.playing.vetting import vet
from nurikave.puzzle import Puzzle, require_puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT

if TYPE_CHECKING:
    from nurikave.playing.notebook import BoardWidget


def play(puzzle: Puzzle, *, timeout: float = DEFAULT_TIMEOUT) -> "BoardWidget":
    """A playable board for a notebook. A puzzle that is not unique is refused.

    Read, set or observe its `marks`, and `step`, the place of its slider in the explanation.
    `solved` says whether the walls are right.

    >>> board = play(Puzzle("nurikabe", 1, 3, {(0, 0): 2}))
    >>> board.marks = ["??#"]
    >>> board.marks, board.solved
    (('.?#',), True)
    """
    require_puzzle(puzzle)
    require_extra("notebook", "anywidget", "nk.play")
    from nurikave.playing.notebook import BoardWidget

    return BoardWidget(*vet([puzzle], timeout=timeout, jobs=1, with_steps=True))
