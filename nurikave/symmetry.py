"""The eight ways to turn and mirror a board."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from nurikave.arguments import is_whole
from nurikave.errors import InputError
from nurikave.puzzle import Cell, Clue, Puzzle, Shading, require_puzzle, require_shading

SYMMETRIES = range(8)
# Each reverses the order of the rows, of the columns, both or neither. Odd ones then transpose.
_ROWS_REVERSED = 1, 2, 5, 6
_COLS_REVERSED = 2, 3, 4, 5


def transform(puzzle: Puzzle, symmetry: int) -> Puzzle:
    """Turn or mirror a puzzle.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    symmetry
        0 to 3 quarter turns clockwise; 4 to 7 mirror it first.

    Returns
    -------
    Puzzle
        With the same id and fields, and any ``solution`` turned too.

    Raises
    ------
    InputError
        If the symmetry is not a number from 0 to 7.

    Examples
    --------
    >>> nk.transform(nk.Puzzle("cave", 1, 2, {(0, 0): 2}), 1).grid
    ('2', '.')
    """
    require_puzzle(puzzle)
    if not is_whole(symmetry) or symmetry not in SYMMETRIES:
        raise InputError(f"a symmetry is a number from 0 to 7, not {symmetry!r}")
    fields = dict(puzzle.fields)
    with suppress(InputError):  # a claim that is missing or malformed stays as it is
        solution = require_shading(puzzle, fields.get("solution"))
        fields["solution"] = list(transform_shading(solution, symmetry))
    return turned(puzzle, symmetry, fields)


def turned(puzzle: Puzzle, symmetry: int, fields: Mapping[str, object] | None = None) -> Puzzle:
    """The turned board and clues, with no fields but those given."""
    size = transform_size(puzzle.rows, puzzle.cols, symmetry)
    return Puzzle(puzzle.kind, *size, dict(_turned_clues(puzzle, symmetry)), puzzle.id, fields)


def inverse(symmetry: int) -> int:
    return symmetry if symmetry >= 4 else -symmetry % 4  # a mirroring undoes itself


def transform_cells(cells: Iterable[Cell], rows: int, cols: int, symmetry: int) -> list[Cell]:
    new_rows = range(rows)[:: -1 if symmetry in _ROWS_REVERSED else 1]
    new_cols = range(cols)[:: -1 if symmetry in _COLS_REVERSED else 1]
    if symmetry % 2:
        return [(new_cols[col], new_rows[row]) for row, col in cells]
    return [(new_rows[row], new_cols[col]) for row, col in cells]


def transform_shading(shading: Sequence[str], symmetry: int) -> Shading:
    rows = shading[::-1] if symmetry in _ROWS_REVERSED else shading
    if symmetry in _COLS_REVERSED:
        rows = [row[::-1] for row in rows]
    return tuple(map("".join, zip(*rows, strict=True)) if symmetry % 2 else rows)


def canonical_form(puzzle: Puzzle) -> tuple[str, int]:
    """A text that two puzzles share just when one is the other turned or mirrored, and the
    first symmetry that gives it."""
    size = puzzle.rows, puzzle.cols
    heads = [f"{puzzle.kind}{transform_size(*size, symmetry)}" for symmetry in SYMMETRIES]
    # The size and the first clue's cell begin the text, and nearly always decide.
    starts = {
        symmetry: str(min(transform_cells(puzzle.clues, *size, symmetry), default=None))
        for symmetry, head in enumerate(heads)
        if head == min(heads[:2])
    }
    least = min(starts.values())
    return min(
        (f"{heads[symmetry]}{sorted(_turned_clues(puzzle, symmetry))}", symmetry)
        for symmetry, start in starts.items()
        if start == least
    )


def canonical_id(puzzle: Puzzle) -> str:
    from hashlib import sha256  # only now, since every command imports this module

    short, long = sorted((puzzle.rows, puzzle.cols))
    digest = sha256(canonical_form(puzzle)[0].encode()).hexdigest()
    return f"{puzzle.kind}-{short}x{long}-{digest[:24]}"


def _turned_clues(puzzle: Puzzle, symmetry: int) -> Iterable[tuple[Cell, Clue]]:
    cells = transform_cells(puzzle.clues, puzzle.rows, puzzle.cols, symmetry)
    return zip(cells, puzzle.clues.values(), strict=True)


def transform_size(rows: int, cols: int, symmetry: int) -> tuple[int, int]:
    return (cols, rows) if symmetry % 2 else (rows, cols)
