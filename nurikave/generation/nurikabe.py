"""Making a Nurikabe, answer first: shape a layout, repair it where solving sticks, then change
it only in ways that keep it solvable."""

from nurikave._layouts import Draft, nurikabe_in_style
from nurikave.board import Board
from nurikave.generation.chance import Chance
from nurikave.generation.settings import Settings
from nurikave.generation.style import drawn_style
from nurikave.runtime.deadline import Deadline

_SHAPING_SWEEPS = 3


def attempt_nurikabe(
    settings: Settings, chance: Chance, attempt: int, deadline: Deadline
) -> tuple[Draft, bool]:
    """A draft, and whether it has the tier and the settings that were asked for."""
    board, style = Board(settings.rows, settings.cols), drawn_style(settings, chance, attempt)
    wall = lattice_by_lake(board, style.most_open, chance) if style.has_lake else lattice(board)
    draft = nurikabe_in_style(chance, board.rows, board.cols, "".join(board.shading(wall)), style)
    # A lake starts close to solvable, and hardly ever gets there again once it is shaken.
    if not (style.has_lake or draft.shape(deadline, _SHAPING_SWEEPS)):
        return draft, False
    stamina = 2 * min(attempt, 6)
    if not draft.repair(deadline, settings.quick_tier, stamina):
        return draft, False
    draft.polish(deadline, settings.quick_tier)
    tier, below = settings.difficulty, settings.tier_below
    return draft, not below or draft.toughen(deadline, tier, below, settings.least_left)


def lattice(board: Board) -> int:
    """A legal wall for any board: all but a 1 at every other cell of every other row."""
    if min(board.rows, board.cols) == 1:
        return board.all ^ 1
    rows, cols = range(0, board.rows, 2), range(0, board.cols, 2)
    return board.all ^ board.mask((row, col) for row in rows for col in cols)


def lattice_by_lake(board: Board, most_open: int, chance: Chance) -> int:
    """Just enough of the lattice, from the top or from the left, to leave so many cells open."""
    axis = chance.below(2)
    wall = 0
    for cell in sorted(board.cells(board.all ^ lattice(board)), key=lambda cell: cell[axis]):
        if (board.all ^ wall).bit_count() <= most_open:
            break
        one = board.mask([cell])
        row = one | one << 1 | one >> 1
        wall |= (row | row << board.stride | row >> board.stride) & board.all ^ one
    return wall
