"""The mistakes that show on a partly filled board, without the solution."""

from collections.abc import Iterator, Sequence

from nurikave.board import OPEN, UNDECIDED, Cell, Shading, cell_name
from nurikave.kinds import part_of
from nurikave.puzzle import Puzzle, require_puzzle, require_shading
from nurikave.referee.regions import regions
from nurikave.referee.rules import BrokenRule, walled_clues


def mistakes(puzzle: Puzzle, marks: Sequence[str]) -> tuple[BrokenRule, ...]:
    """The rules that marks already break, however the undecided cells are filled.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    marks
        One string a row: ``#`` wall, ``.`` open, ``?`` undecided.

    Returns
    -------
    tuple of BrokenRule
        Those that show without the solution.

    Raises
    ------
    InputError
        If the marks do not fit the board.

    Examples
    --------
    >>> nk.mistakes(nk.Puzzle("nurikabe", 1, 4, {(0, 0): 3}), ["??#?"])[0].message
    'The 3 at R1C1 is closed in with room for 2.'
    """
    marks = with_open_clues(puzzle, marks)
    return (*walled_clues(puzzle, marks), *part_of(puzzle.kind, "referee").mistakes(puzzle, marks))


def with_open_clues(puzzle: Puzzle, marks: Sequence[str]) -> Shading:
    """The marks, checked against the puzzle, with no clue left undecided."""
    grid = [list(row) for row in require_shading(require_puzzle(puzzle), marks, partial=True)]
    for row, col in puzzle.clues:
        if grid[row][col] == UNDECIDED:
            grid[row][col] = OPEN
    return tuple(map("".join, grid))


def cut_off(marks: Shading, symbol: str, noun: str) -> Iterator[BrokenRule]:
    """Cells of one symbol that cannot join the space that holds the most of them."""
    spaces = sorted(regions(marks, symbol + UNDECIDED), key=lambda space: (-len(space), space[0]))
    pieces = [piece for space in spaces if (piece := cells_marked(marks, space, symbol))]
    pieces.sort(key=len, reverse=True)
    for piece in pieces[1:]:
        message = f"The {noun} at {cell_name(piece[0])} is cut off from the rest."
        yield BrokenRule(f"split-{noun}", piece, message)


def cells_marked(marks: Shading, cells: list[Cell], symbol: str) -> tuple[Cell, ...]:
    return tuple((row, col) for row, col in cells if marks[row][col] == symbol)
