"""The search's one entry point."""

from collections.abc import Iterator

from nurikave.puzzle import Puzzle, Shading
from nurikave.runtime.deadline import Deadline
from nurikave.search.backtracking import walls_of_solutions
from nurikave.search.cave import CaveRules
from nurikave.search.grid import Grid
from nurikave.search.nurikabe import NurikabeRules


def solutions(puzzle: Puzzle, deadline: Deadline) -> Iterator[Shading]:
    """Every solution, once each and as it is found. Raises OutOfTimeError at the deadline."""
    grid = Grid(puzzle.rows, puzzle.cols)
    if puzzle.kind == "nurikabe":
        walls = walls_of_solutions(NurikabeRules(grid, puzzle.clues, deadline), deadline)
    else:
        walls = walls_of_solutions(CaveRules(grid, puzzle.clues, deadline), deadline)
    return map(grid.shading, walls)
