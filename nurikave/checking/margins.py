"""A sheet's blank outer rows and columns, which stray separators may have added."""

from itertools import product

from nurikave.checking.methods import BUILT_IN, DEFAULT_SOLVER
from nurikave.checking.run import Run
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline
from nurikave.wording import listing, plural

_SECONDS = 2  # for all of the boards that are tried


def margin_warning(puzzle: Puzzle) -> str | None:
    """If the board has no solution, and has one without some of its blank margin."""
    if puzzle._blank_margin is None:
        return None
    deadline = Deadline(_SECONDS)
    if _is_solvable(puzzle, deadline) is not False:
        return None
    for top, bottom, right in product(*(range(side, -1, -1) for side in puzzle._blank_margin)):
        rows, cols = puzzle.rows - top - bottom, puzzle.cols - right
        clues = {(row - top, col): clue for (row, col), clue in puzzle.clues.items()}
        if not deadline.remaining:
            break
        if _is_solvable(Puzzle(puzzle.kind, rows, cols, clues), deadline):
            parts = (
                (top, "row", "at the top"),
                (bottom, "row", "below"),
                (right, "column", "on the right"),
            )
            trimmed = [f"{plural(n, f'blank {noun}')} {place}" for n, noun, place in parts if n]
            return (
                f"this {puzzle.rows}×{puzzle.cols} board has no solution, but without "
                f"{listing(trimmed)} it has, as {rows}×{cols}: look for trailing separators"
            )
    return None


def _is_solvable(puzzle: Puzzle, deadline: Deadline) -> bool | None:
    reached = Run(puzzle, BUILT_IN["auto"], 1, DEFAULT_SOLVER).finish(deadline.remaining or 1e-9)
    return None if reached.reason else reached.found > 0
