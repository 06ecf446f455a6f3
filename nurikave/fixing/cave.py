"""Where a Cave's clues can go."""

from collections.abc import Iterator

from nurikave.board import OPEN, Cell, Shading
from nurikave.fixing.changes import Clues
from nurikave.puzzle import Puzzle
from nurikave.referee.cave import cells_seen
from nurikave.referee.regions import regions


def clue_places(shading: Shading) -> Iterator[tuple[list[Cell], int]]:
    """Each open cell may hold a clue of its own."""
    cells = (cell for cave in regions(shading, OPEN) for cell in cave)
    return (([cell], len(cells_seen(shading, cell))) for cell in cells)


def may_stand(cell: Cell, clues: Clues) -> bool:
    return True


def largest_clue_tried(puzzle: Puzzle) -> int:
    return puzzle.rows + puzzle.cols - 1
