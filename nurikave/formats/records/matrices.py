"""A grid as a Python value: rows as strings, nested lists, a NumPy array or a DataFrame."""

import re
from collections.abc import Sequence
from typing import Any

from nurikave.arguments import is_whole
from nurikave.board import OPEN, WALL
from nurikave.formats.cells import (
    Row,
    clues_of,
    clues_within,
    folded,
    plain,
    refuse_unknown_for_empty,
    size_of,
    spelled_out,
)
from nurikave.formats.parsed import MAX_DIGITS, Parsed, ReadError, Size
from nurikave.plain_data import json_value
from nurikave.puzzle import MAX_SIDE, require_size

SIZE_AND_CELLS = re.compile(r"(\d{1,3})[x×](\d{1,3}):(.*)")


def from_matrix(grid: object, size: Size | None = None, *, is_ours: bool = False) -> Parsed:
    """With a size, all cells may be in one row. In a record of ours, nothing is in doubt."""
    if isinstance(grid, str) and (sized := SIZE_AND_CELLS.fullmatch(grid)):
        size, grid = (int(sized[1]), int(sized[2])), sized[3]
    rows = (size and _flat_rows(grid, size)) or rows_in(grid, is_ours=is_ours)
    parsed = Parsed(*size_of(rows), clues := clues_of(rows))
    if not is_ours:
        refuse_unknown_for_empty(clues)
    return parsed


def _flat_rows(grid: object, size: Size) -> list[Row] | None:
    if isinstance(grid, str):
        grid = grid.split(",") if "," in grid else grid.split() if " " in grid else list(grid)
    if not isinstance(grid, list) or any(isinstance(cell, list) for cell in grid):
        return None
    rows = folded([Row(None, list(map(_cell, grid)))], size)
    is_whole_board = [len(row.cells) for row in rows] == [size[1]] * size[0]
    return rows if is_whole_board else None


def at_size(grid: object, size: Size) -> Parsed:
    return Parsed(*size, clues_within(rows_in(grid), size))


def shading_in(matrix: object, board: Parsed) -> list[str] | None:
    """A matrix of 0 and 1 as a shading, if the clues' cells show which of the two is open."""
    rows = json_value(matrix)
    if not (isinstance(rows, list) and all(isinstance(row, list | str) for row in rows)):
        return None
    digits = [
        re.sub("[ ,]", "", row) if isinstance(row, str) else "".join(map(_digit, row))
        for row in rows
    ]
    if len(digits) != board.rows or not all(
        re.fullmatch(f"[01]{{{board.cols}}}", row) for row in digits
    ):
        return None
    if len(open_digits := {digits[row][col] for row, col in board.clues}) != 1:
        return None
    return ["".join(OPEN if digit in open_digits else WALL for digit in row) for row in digits]


def _digit(value: object) -> str:
    return "0" if value in (0, "0") else "1" if value in (1, "1") else "x"


def rows_in(grid: object, *, is_ours: bool = False) -> list[Row]:
    if isinstance(grid, str) and re.search(r"[\s./]", grid):
        grid = re.split(r"\r\n|[\r\n/]", grid.strip(), maxsplit=MAX_SIDE)
    items = _items(grid, "a grid is a list of rows")
    if not items:
        raise ReadError("the grid has no rows")
    if len(items) > MAX_SIDE:
        raise ReadError(f"a board has 1 to {MAX_SIDE} cells a side, not {len(items)} rows")
    items = [item[0] if _is_one_text(item) else item for item in items]
    rows = [_row(item, len(items)) for item in items]
    spelled = all(isinstance(item, str) for item in items)
    if spelled and _has_blanks_for_cells(items):
        raise ReadError("blanks cannot stand for empty cells here: write a . in each")
    is_column = is_ours and all(len(row.cells) == 1 and row.cells[0].isdecimal() for row in rows)
    return spelled_out(rows) if spelled and not is_column else rows


def _is_one_text(row: object) -> bool:
    return isinstance(row, list) and len(row) == 1 and isinstance(row[0], str) and len(row[0]) > 2


def _has_blanks_for_cells(lines: Sequence[str]) -> bool:
    if len(lines) < 2 or not re.fullmatch("[ 1-9?]+", "".join(lines)):
        return False
    from nurikave.formats.grids.lines import blanks_are_cells

    return len(set(map(len, lines))) == 1 and blanks_are_cells(lines)


def _row(item: object, height: int) -> Row:
    if isinstance(item, str):
        return Row(None, plain(item).split())
    cells = _items(item, "a row is a string or a list of cells")
    require_size(height, len(cells))
    return Row(None, list(map(_cell, cells)))


def _cell(value: object) -> str:
    """Unlike a typed 0, the number 0 is a matrix's own way to say empty, whatever is beside it."""
    return "" if is_whole(value) and not value else cell_text(value)


def _items(value: Any, expected: str) -> Sequence[Any]:
    if type(value) is list:
        return value
    if len(shape := getattr(value, "shape", ())) == 2:
        require_size(*shape)  # before a huge array is copied
    if hasattr(value, "to_numpy"):
        value = value.astype(object).where(value.notna(), None).to_numpy()
    if shape and hasattr(value, "tolist"):
        value = value.tolist()
    if not isinstance(value, list | tuple):
        raise ReadError(f"{expected}, not {'null' if value is None else type(value).__name__}")
    return value


def cell_text(value: Any) -> str:
    """A value as a grid would spell it. None and NaN are empty cells."""
    if isinstance(value, str):
        return plain(value).strip()
    if getattr(value, "shape", None) == ():
        value = value.tolist()
    if value is None or (isinstance(value, float) and value != value):
        return ""
    if is_whole(value) or (isinstance(value, float) and value.is_integer()):
        limit = 10**MAX_DIGITS  # Python refuses to spell out the very largest numbers
        return str(max(-limit, min(int(value), limit)))
    return str(value) if isinstance(value, bool | float) else f"a {type(value).__name__}"
