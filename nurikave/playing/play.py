"""Playing in a notebook."""

from typing import TYPE_CHECKING

from nurikave.checking.vetting import vet
from nurikave.extras import require_extra
from nurikave.locales import require_language
from nurikave.puzzle import Puzzle, require_puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT

if TYPE_CHECKING:
    from nurikave.playing.widget import BoardWidget


def play(
    puzzle: Puzzle, *, timeout: float = DEFAULT_TIMEOUT, language: str | None = None
) -> "BoardWidget":
    """A playable board for a notebook.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    timeout
        Seconds to prove it unique, and as many to explain it.
    language
        Of the board's words: ``en`` or ``ja``. By default it follows the browser.

    Returns
    -------
    widget
        Read, set or observe its ``marks``, and ``step``, the place of its slider in the
        explanation. ``solved`` says whether the walls are right.

    Raises
    ------
    InputError
        If the language is unknown.
    NurikaveError
        If the puzzle is not unique, or the ``notebook`` extra is missing.
    OutOfTimeError
        If it was not proved unique in time.

    Examples
    --------
    >>> board = nk.play(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2}))
    >>> board.marks = ["??#"]
    >>> board.marks, board.solved
    (('.?#',), True)
    """
    require_puzzle(puzzle)
    language = None if language is None else require_language(language)
    require_extra("notebook", "anywidget", "nk.play")
    from nurikave.playing.widget import BoardWidget

    (vetted,) = vet([puzzle], timeout=timeout, jobs=1, with_steps=True)
    return BoardWidget(vetted, language)
