"""Where a Nurikabe's clues can go."""

from collections.abc import Iterator
from itertools import count

from nurikave._layouts import nurikabe_near
from nurikave.fixing.changes import Clues
from nurikave.generation.seeded_random import SeededRandom
from nurikave.puzzle import OPEN, Cell, Puzzle, Shading, rows_of
from nurikave.referee.regions import regions
from nurikave.runtime.deadline import Deadline

_LARGEST_ISLAND_TRIED = 12
_SHAPING_SWEEPS = 30


def clue_places(shading: Shading) -> Iterator[tuple[list[Cell], int]]:
    """Each island holds one clue, anywhere in it."""
    return ((island, len(island)) for island in regions(shading, OPEN))


def may_stand(cell: Cell, clues: Clues) -> bool:
    row, col = cell
    beside = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
    return not any(other in clues for other in beside)


def largest_clue_tried(puzzle: Puzzle) -> int:
    return _LARGEST_ISLAND_TRIED


def fresh_clues(puzzle: Puzzle, start: Shading, deadline: Deadline) -> tuple[Shading, Clues]:
    """A solution and unique clues for it, by the generator's walk, held near the setter's clues."""
    rng = SeededRandom(puzzle.grid)
    for attempt in count():
        draft = nurikabe_near(rng, puzzle, "".join(start))
        if attempt or max(draft.clues.values(), default=0) > puzzle.rows + puzzle.cols:
            draft.shape(deadline, _SHAPING_SWEEPS)
        patience_a_cell = 2 + attempt
        if draft.repair(deadline, "medium", patience_a_cell):
            break
    draft.polish(deadline, "medium")
    return rows_of(draft.solution, puzzle.cols), draft.clues
