"""The eight ways to turn and mirror a board."""

from collections.abc import Sequence
from contextlib import suppress

from nurikave.errors import InputError
from nurikave.puzzle import Cell, Puzzle, Shading, is_whole, require_puzzle, require_shading

SYMMETRIES = range(8)


def transform(puzzle: Puzzle, symmetry: int) -> Puzzle:
    """The puzzle and its solution, turned clockwise by 0 to 3 quarters; 4 to 7 mirror it first.

    >>> transform(Puzzle("cave", 1, 2, {(0, 0): 2}), 1).grid
    ('2', '.')
    """
    require_puzzle(puzzle)
    if not is_whole(symmetry) or symmetry not in SYMMETRIES:
        raise InputError(f"a symmetry is a number from 0 to 7, not {symmetry!r}")
    size = puzzle.rows, puzzle.cols
    clues = {transform_cell(cell, *size, symmetry): clue for cell, clue in puzzle.clues.items()}
    fields = puzzle.to_json()
    with suppress(InputError):  # a claim that is missing or malformed stays as it is
        solution = require_shading(puzzle, fields.get("solution"))
        fields["solution"] = list(transform_shading(solution, symmetry))
    return Puzzle(puzzle.kind, *_transform_size(*size, symmetry), clues, puzzle.id, fields)


def inverse(symmetry: int) -> int:
    return symmetry if symmetry >= 4 else -symmetry % 4  # a mirroring undoes itself


def transform_cell(cell: Cell, rows: int, cols: int, symmetry: int) -> Cell:
    row, col = cell
    if symmetry >= 4:
        col = cols - 1 - col
    for _ in range(symmetry % 4):
        row, col, rows, cols = col, rows - 1 - row, cols, rows
    return row, col


def transform_shading(shading: Sequence[str], symmetry: int) -> Shading:
    rows = tuple(row[::-1] if symmetry >= 4 else row for row in shading)
    for _ in range(symmetry % 4):
        rows = tuple("".join(column) for column in zip(*reversed(rows), strict=True))
    return rows


def canonical_form(puzzle: Puzzle) -> tuple[str, int]:
    """A text that two puzzles share just when one is the other turned or mirrored, and the
    first symmetry that gives it."""
    return min((_spelling(puzzle, symmetry), symmetry) for symmetry in SYMMETRIES)


def _spelling(puzzle: Puzzle, symmetry: int) -> str:
    size = puzzle.rows, puzzle.cols
    clues = sorted(
        (transform_cell(cell, *size, symmetry), clue) for cell, clue in puzzle.clues.items()
    )
    return f"{puzzle.kind}{_transform_size(*size, symmetry)}{clues}"


def _transform_size(rows: int, cols: int, symmetry: int) -> tuple[int, int]:
    return (cols, rows) if symmetry % 2 else (rows, cols)
