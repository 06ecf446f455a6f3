"""Where a Nurikabe's clues can go."""

from collections.abc import Iterator

from nurikave.board import OPEN, Cell, Shading
from nurikave.fixing.changes import Clues
from nurikave.puzzle import Puzzle
from nurikave.referee.regions import regions

_LARGEST_ISLAND_TRIED = 12


def clue_places(shading: Shading) -> Iterator[tuple[list[Cell], int]]:
    """Each island holds one clue, anywhere in it."""
    return ((island, len(island)) for island in regions(shading, OPEN))


def may_stand(cell: Cell, clues: Clues) -> bool:
    row, col = cell
    beside = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
    return not any(other in clues for other in beside)


def largest_clue_tried(puzzle: Puzzle) -> int:
    return _LARGEST_ISLAND_TRIED
