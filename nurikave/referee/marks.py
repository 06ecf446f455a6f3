"""The mistakes that show on a partly filled board, without the solution."""

from collections.abc import Iterator, Sequence

from nurikave.board import OPEN, UNDECIDED, Cell, Shading
from nurikave.kinds import part_of
from nurikave.locales import DEFAULT_LANGUAGE, require_language
from nurikave.puzzle import Puzzle, require_puzzle, require_shading
from nurikave.referee.regions import regions
from nurikave.referee.rules import BrokenRule, broken, walled_clues


def mistakes(
    puzzle: Puzzle, marks: Sequence[str], *, language: str = DEFAULT_LANGUAGE
) -> tuple[BrokenRule, ...]:
    """The rules that marks already break, however the undecided cells are filled.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    marks
        One string a row: ``#`` wall, ``.`` open, ``?`` undecided.
    language
        Of the messages: ``en`` or ``ja``.

    Returns
    -------
    tuple of BrokenRule
        Those that show without the solution.

    Raises
    ------
    InputError
        If the marks do not fit the board, or the language is unknown.

    Examples
    --------
    >>> nk.mistakes(nk.Puzzle("nurikabe", 1, 4, {(0, 0): 3}), ["??#?"])[0].message
    'The 3 at R1C1 is closed in with room for 2.'
    """
    marks, language = with_open_clues(puzzle, marks), require_language(language)
    found = *walled_clues(puzzle, marks), *part_of(puzzle.kind, "referee").mistakes(puzzle, marks)
    return tuple(each.in_language(language) for each in found)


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
        yield broken(f"split-{noun}", piece)


def cells_marked(marks: Shading, cells: list[Cell], symbol: str) -> tuple[Cell, ...]:
    return tuple((row, col) for row, col in cells if marks[row][col] == symbol)
