"""Row and column labels around a grid, as people and pandas write them."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from nurikave.formats.cells import Row
from nurikave.formats.draft import FlawError

_LETTERS = [*ascii_lowercase, *(a + b for a in "abcd" for b in ascii_lowercase)]


def without_labels(rows: list[Row]) -> list[Row]:
    if len(rows) < 2 or not all(row.cells for row in rows):
        return rows
    top, below = rows[0].cells, rows[1:]
    left = [row.cells[0] for row in rows]
    beside = [Row(row.line, row.cells[1:]) for row in rows]
    width = len(below[0].cells)
    has_corner = len(top) == width and not top[0].isdecimal() and top[0] not in (".", "?")
    across = top[1:] if has_corner else top
    if len(across) == width - 1 and _counts(across) and _counts(left[1:]):
        return beside[1:]
    if _labels_alone(top, below):
        return below
    return beside if width > 1 and _labels_alone(left, beside) else rows


def _counts(cells: Sequence[str]) -> bool:
    """Whether the cells run A, B, C or 1, 2, 3 or 0, 1, 2."""
    names = [re.sub(r"^(r|c|row|col|column)[ _]?(?=\d)", "", cell.lower()) for cell in cells]
    numbers = list(map(str, range(len(names) + 1)))
    if len(names) < 2:
        return names == ["0"]  # any other lone label looks like a clue or a slip
    return names in (_LETTERS[: len(names)], numbers[:-1], numbers[1:])


def _labels_alone(cells: Sequence[str], rest: Sequence[Row]) -> bool:
    """No solvable puzzle has a 1 beside a 2, but a short run may be a draft's clues."""
    if not _counts(cells):
        return False
    if not cells[-1].isdecimal() or int(cells[-1]) >= 4:
        return True
    if cells[0] != "0":
        return False
    if len(cells) < 3:  # only among blank cells is this 0 no mark for an empty one
        return any("" in row.cells for row in rest)
    if any("0" in row.cells for row in rest):
        raise FlawError(f"{' '.join(cells)} could be labels or cells: write . in empty cells")
    return True
