"""The eight ways to turn and mirror a board."""

from collections.abc import Iterable, Sequence

from nurikave.board import Cell, Clue, CluedBoard, Shading

SYMMETRIES = range(8)
# Each reverses the order of the rows, of the columns, both or neither. Odd ones then transpose.
_ROWS_REVERSED = 1, 2, 5, 6
_COLS_REVERSED = 2, 3, 4, 5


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


def canonical_form(puzzle: CluedBoard) -> tuple[str, int]:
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
        (f"{heads[symmetry]}{sorted(turned_clues(puzzle, symmetry))}", symmetry)
        for symmetry, start in starts.items()
        if start == least
    )


def canonical_id(puzzle: CluedBoard) -> str:
    from hashlib import sha256  # only now, since every command imports this module

    short, long = sorted((puzzle.rows, puzzle.cols))
    digest = sha256(canonical_form(puzzle)[0].encode()).hexdigest()
    return f"{puzzle.kind}-{short}x{long}-{digest[:24]}"


def turned_clues(puzzle: CluedBoard, symmetry: int) -> Iterable[tuple[Cell, Clue]]:
    cells = transform_cells(puzzle.clues, puzzle.rows, puzzle.cols, symmetry)
    return zip(cells, puzzle.clues.values(), strict=True)


def transform_size(rows: int, cols: int, symmetry: int) -> tuple[int, int]:
    return (cols, rows) if symmetry % 2 else (rows, cols)
