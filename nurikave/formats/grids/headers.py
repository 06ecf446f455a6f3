"""What a grid's lines hold besides the board: a size, a number, and row and column labels."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from nurikave.formats.cells import (
    PLAYER_MARKS,
    Row,
    folded,
    is_cell,
    is_clue_list,
    require_stated_size,
    size_of,
)
from nurikave.formats.grids.lines import Line
from nurikave.formats.grids.separators import separator_of, split_rows, width_of
from nurikave.formats.parsed import ReadError, Size, stated_size

_SIZE_LINE = re.compile(r" *[1-9]\d{0,8}(?:(?: +|[\t,;] *)[1-9]\d{0,8})?[\s,;]*")
_LETTERS = [*ascii_lowercase, *(a + b for a in "abcd" for b in ascii_lowercase)]


def board_of(lines: Sequence[Line], titled: Size | None) -> tuple[list[Row], bool]:
    """The board's rows, and whether its title or a header gives their size."""
    if titled and (rows := _fitted(lines, titled)):
        return rows, True
    length = header_length(lines)
    header, body = lines[:length], lines[length:]
    if header and body and (size := _header_size(header, body)):
        rows = split_rows(body)
        if is_clue_list(rows) and len(rows[0].cells) == 3:
            raise ReadError(f"it needs its size written as {len(rows)}x3")
        rows = _fitted(body, size) or _without_labels(rows)
        require_stated_size(rows, size)
        marks = PLAYER_MARKS if length == 2 else ()  # a PencilBox file may be a saved game
        return [Row(n, ["." if c in marks else c for c in cells]) for n, cells in rows], True
    if len(lines) > 1 and _is_puzzle_number(lines[0], lines[1]):
        lines = lines[1:]
    rows = split_rows(lines)
    rows = rows if is_clue_list(rows) else _without_labels(rows)
    if titled and size_of(rows)[::-1] != titled:  # 7x5 is as often columns by rows
        require_stated_size(rows, titled)
    return rows, titled is not None


def header_length(lines: Sequence[Line]) -> int:
    """How many lines could be a size: ``ROWS COLUMNS`` on one line or two, or a square's side."""
    top = [line.text for line in lines[:2]]
    if not _SIZE_LINE.fullmatch(top[0]):
        return 0
    return 2 if sum(bool(re.fullmatch(r" *[1-9]\d{0,8}", text)) for text in top) == 2 else 1


def _header_size(header: Sequence[Line], body: Sequence[Line]) -> Size | None:
    """The size at the top, or None if those numbers are the first cells of the grid."""
    numbers = re.findall(r"\d+", " ".join(line.text for line in header))
    stated = int(numbers[0]), int(numbers[-1])
    if _is_rectangle([*header, *body]):
        rows = split_rows(body)
        is_dashed = len(rows[0].cells) == 2 and any("-" in row.cells for row in rows)
        if len(numbers) == 2 and not is_dashed and (len(rows), len(rows[0].cells)) == stated:
            raise ReadError(
                "the numbers at the top could be the size or clues: "
                f"put a line such as {stated[0]}x{stated[1]} above the grid, and no other size"
            )
        is_header = len(numbers) == 2 and is_dashed
    elif len(numbers) < 2 or (separator_of(header) and width_of(header[0]) > 2):
        is_header = len(body) == stated[0] or bool(_fitted(body, stated))  # or a row is ragged
    else:
        is_header = True
    return stated_size(numbers[0], numbers[-1]) if is_header else None


def _is_puzzle_number(line: Line, below: Line) -> bool:
    if line.text.strip().isdecimal():
        return below.number > line.number + 1
    return bool(re.fullmatch(r" *\d+\.", line.text)) and " " in below.text.strip()


def _is_rectangle(lines: Sequence[Line]) -> bool:
    try:
        return len({len(row.cells) for row in split_rows(lines)}) == 1
    except ReadError:
        return False


def _fitted(lines: Sequence[Line], size: Size) -> list[Row]:
    """The rows, if they have this size once a spreadsheet's padding is gone."""
    height, width = size
    if width == 1 and all(is_cell(line.text.strip(" \t,;")) for line in lines):
        rows = [Row(line.number, [line.text.strip(" \t,;")]) for line in lines]
    else:
        rows = folded(split_rows(lines), size)
    is_padded = not any(any(row.cells) for row in rows[height:]) and all(
        len(row.cells) >= width and not any(row.cells[width:]) for row in rows
    )
    fits = is_padded and len(rows) >= height
    return [Row(row.line, row.cells[:width]) for row in rows[:height]] if fits else []


def _without_labels(rows: list[Row]) -> list[Row]:
    if len(rows) < 2 or not all(row.cells for row in rows):
        return rows
    top, below = rows[0].cells, rows[1:]
    left = [row.cells[0] for row in rows]
    beside = [Row(row.line, row.cells[1:]) for row in rows]
    width = len(below[0].cells)
    has_corner = len(top) == width and not top[0].isdecimal() and top[0] not in (".", "?")
    across = top[1:] if has_corner else top
    if len(across) == width - 1 and are_labels(across) and are_labels(left[1:]):
        return beside[1:]
    if _labels_alone(top, below):
        return below
    if width > 1 and _labels_alone(left, beside):
        return beside
    if width > 3 and are_labels(rows[-1].cells):
        return rows[:-1]
    has_right = len(rows) > 3 and width > 1 and are_labels([row.cells[-1] for row in rows])
    return [Row(row.line, row.cells[:-1]) for row in rows] if has_right else rows


def are_labels(cells: Sequence[str]) -> bool:
    """Whether the cells run A, B, C or 1, 2, 3 or 0, 1, 2."""
    names = [re.sub(r"^(r|c|row|col|column)[ _]?(?=\d)", "", cell.lower()) for cell in cells]
    numbers = list(map(str, range(len(names) + 1)))
    if len(names) < 2:
        return names == ["0"]  # any other lone label looks like a clue or a slip
    return names in (_LETTERS[: len(names)], numbers[:-1], numbers[1:])


def _labels_alone(cells: Sequence[str], rest: Sequence[Row]) -> bool:
    """No solvable puzzle has a 1 beside a 2, but a short run may be a puzzle's clues."""
    if not are_labels(cells):
        return False
    if not cells[-1].isdecimal() or int(cells[-1]) >= 4:
        return True
    if cells[0] != "0":
        return False
    if len(cells) < 3:  # only among blank cells is this 0 no mark for an empty one
        return any("" in row.cells for row in rest)
    if any("0" in row.cells for row in rest):
        raise ReadError(f"{' '.join(cells)} could be labels or cells: write . in empty cells")
    return True
