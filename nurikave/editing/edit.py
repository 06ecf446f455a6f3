"""Setting a puzzle in a notebook."""

from typing import TYPE_CHECKING

from nurikave.errors import InputError
from nurikave.extras import require_extra
from nurikave.kinds import NURIKABE
from nurikave.puzzle import Puzzle, require_puzzle
from nurikave.runtime.deadline import require_timeout

if TYPE_CHECKING:
    from nurikave.editing.widget import EditorWidget

EDITOR_TIMEOUT = 20.0
BLANK_SIDE = 10


def edit(
    puzzle: Puzzle | None = None, *, kind: str | None = None, timeout: float = EDITOR_TIMEOUT
) -> "EditorWidget":
    """An editor for a notebook, which shows what a draft forces, and its grade, as you type.

    Parameters
    ----------
    puzzle
        To start from. None is a blank 10×10 board.
    kind
        Of the blank board: ``nurikabe`` (the default) or ``cave``.
    timeout
        Seconds for each answer.

    Returns
    -------
    widget
        Read or set its ``puzzle``.

    Raises
    ------
    InputError
        If the board has over 64 cells a side, or both a puzzle and a kind are given.
    NurikaveError
        If the ``notebook`` extra is missing.

    Examples
    --------
    >>> editor = nk.edit(kind="cave")
    >>> editor.puzzle = editor.puzzle.replace(clues={(0, 0): 3})
    >>> dict(editor.puzzle.clues)
    {(0, 0): 3}
    """
    if puzzle is None:
        puzzle = blank(kind)
    elif kind is not None:
        raise InputError("a kind is only for a blank board: the puzzle has its own")
    require_puzzle(puzzle)
    require_extra("notebook", "anywidget", "nk.edit")
    from nurikave.editing.widget import EditorWidget

    return EditorWidget(puzzle, require_timeout(timeout))


def blank(kind: str | None) -> Puzzle:
    return Puzzle(NURIKABE if kind is None else kind, BLANK_SIDE, BLANK_SIDE, {}, "draft")
