"""A grid's lines to a board, held to the size that its title or header states."""

import re
from collections.abc import Sequence
from typing import TypeAlias

from nurikave.formats.cells import (
    Row,
    clues_of,
    is_cell,
    marked_clues,
    require_stated_size,
    size_of,
)
from nurikave.formats.draft import FlawError, stated_size
from nurikave.formats.labels import without_labels
from nurikave.formats.tables import Line, separator_of, split_rows
from nurikave.puzzle import Cell, Clue

Size: TypeAlias = tuple[int, int]

_SIZE_LINE = re.compile(r" *[1-9]\d{0,8}(?:(?: +|[\t,;] *)[1-9]\d{0,8})?[\s,;]*")


def board_of(lines: Sequence[Line], titled: Size | None) -> tuple[Size, dict[Cell, Clue]]:
    if titled and (rows := _fitted(lines, titled)):
        return size_of(rows), clues_of(rows)
    length = header_length(lines)
    header, body = lines[:length], lines[length:]
    if header and not all(line.is_rule for line in body) and (size := _header_size(header, body)):
        if length == 2:  # a PencilBox file, which may be a saved game
            return size, marked_clues(split_rows(body), size)
        rows = _fitted(body, size) or without_labels(split_rows(body))
        require_stated_size(rows, size)
        return size, clues_of(rows)
    if len(lines) > 1 and _is_puzzle_number(lines[0], lines[1]):
        lines = lines[1:]
    rows = without_labels(split_rows(lines))
    if titled and size_of(rows)[::-1] != titled:  # 7x5 is as often columns by rows
        require_stated_size(rows, titled)
    return size_of(rows), clues_of(rows)


def header_length(lines: Sequence[Line]) -> int:
    """How many lines could be a size: ``ROWS COLUMNS`` on one line or two, or a square's side."""
    top = [line.text for line in lines[:2]]
    if not _SIZE_LINE.fullmatch(top[0]):
        return 0
    return 2 if sum(bool(re.fullmatch(r" *[1-9]\d{0,8} *", text)) for text in top) == 2 else 1


def _header_size(header: Sequence[Line], body: Sequence[Line]) -> Size | None:
    """The size at the top, or None if those numbers are the first cells of the grid."""
    numbers = re.findall(r"\d+", " ".join(line.text for line in header))
    stated = int(numbers[0]), int(numbers[-1])
    if _is_rectangle([*header, *body]):
        if len(numbers) < 2:
            return None
        rows = split_rows(body)
        dashed = len(rows[0].cells) == 2 and any("-" in row.cells for row in rows)
        if not dashed and (len(rows), len(rows[0].cells)) == stated:
            raise FlawError(
                "the numbers at the top could be the size or clues: "
                f"put a line such as {stated[0]}x{stated[1]} above the grid, and no other size"
            )
        if not dashed:
            return None
    elif len(numbers) < 2 and len(body) != stated[0]:
        return None
    elif separator_of(header) and len(split_rows(header)[0].cells) > 2 and len(body) != stated[0]:
        return None  # a sheet's first row, and another row is ragged
    return stated_size(numbers[0], numbers[-1])


def _is_puzzle_number(line: Line, below: Line) -> bool:
    if line.text.strip().isdecimal():
        return below.number > line.number + 1
    return bool(re.fullmatch(r" *\d+\. *", line.text)) and " " in below.text.strip()


def _is_rectangle(lines: Sequence[Line]) -> bool:
    try:
        return len({len(row.cells) for row in split_rows(lines)}) == 1
    except FlawError:
        return False


def _fitted(lines: Sequence[Line], size: Size) -> list[Row]:
    """The rows, if they have the size in their title once a spreadsheet's padding is gone."""
    height, width = size
    if width == 1 and all(is_cell(line.text.strip(" \t,;")) for line in lines):
        rows = [Row(line.number, [line.text.strip(" \t,;")]) for line in lines]
    else:
        rows = split_rows(lines)
    fits = len(rows) == height and all(
        len(row.cells) >= width and not any(row.cells[width:]) for row in rows
    )
    return [Row(row.line, row.cells[:width]) for row in rows] if fits else []
