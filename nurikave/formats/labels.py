"""Row and column labels around a grid, as people and pandas write them."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from nurikave.formats.cells import Row


def without_labels(rows: list[Row]) -> list[Row]:
    if len(rows) < 2 or not all(row.cells for row in rows):
        return rows
    top, body = rows[0].cells, rows[1:]
    width = len(body[0].cells)
    has_corner = len(top) == width and not top[0].isdecimal() and top[0] not in (".", "?")
    across = top[1:] if has_corner else top
    down = [row.cells[0] for row in body]
    if len(across) == width - 1 and _counts(across, 2) and _counts(down, 2):
        return [Row(row.line, row.cells[1:]) for row in body]
    if _counts(top, 4):
        return body
    if width > 1 and _counts([top[0], *down], 4):
        return [Row(row.line, row.cells[1:]) for row in rows]
    return rows


def _counts(cells: Sequence[str], fewest_numbers: int) -> bool:
    """Whether the cells run A, B, C or 1, 2, 3. No solvable puzzle has a 1 next to a 2."""
    names = [cell.lower() for cell in cells]
    letters = [*ascii_lowercase, *(a + b for a in "abcd" for b in ascii_lowercase)]
    if len(names) > 1 and names == letters[: len(names)]:
        return True
    numbers = [re.sub(r"^(r|c|row|col|column)[ _]?", "", name) for name in names]
    return any(
        numbers == [str(start + n) for n in range(len(names))]
        and len(names) >= (2 if numbers != names else max(2, fewest_numbers - 1 + start))
        for start in (0, 1)
    )
