"""Splitting a grid's lines into cells: spaced, compact, separated, boxed or Markdown."""

import csv
import re
from collections.abc import Sequence

from nurikave.formats.cells import Row, is_cell, is_empty_mark, spelled_out
from nurikave.formats.grids.lines import Line, Role
from nurikave.formats.parsed import ReadError

_DOUBLED = {"..": ".", "__": "_", "--": "-"}  # as wide as a clue of two digits
_SIDE_BY_SIDE = "these look like grids side by side: put one below the other"


def separator_of(lines: Sequence[Line]) -> str | None:
    """What stands between the cells; None for spaces or nothing."""
    texts = [line.text for line in lines if line.role is Role.ROW]
    for separator in "|;\t,":
        if 2 * sum(separator in text for text in texts) < max(len(texts), 1):
            continue
        fields = (field for text in texts for field in text.split("\t"))
        if separator != "\t" or not any(map(_holds_several_cells, fields)):  # else it indents
            return separator
    return None


def split_rows(lines: Sequence[Line]) -> list[Row]:
    separator = separator_of(lines)
    if separator == "|":
        return _barred(lines)
    lines = [line for line in lines if line.role is Role.ROW]
    if separator:
        return _without_padding([_separated(line, separator) for line in lines])
    return _spaced(lines)


def width_of(line: Line) -> int:
    """How many cells it has, as far as it shows that by itself."""
    if separator := separator_of([line]):
        return line.text.count(separator) + 1
    words = line.text.split()
    return len(words[0] if len(words) == 1 else words)


def _holds_several_cells(field: str) -> bool:
    return not is_cell(field.strip()) and re.fullmatch(r"[-\d._? ,]+", field) is not None


def _separated(line: Line, separator: str) -> Row:
    try:
        cells = next(csv.reader([line.text], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise ReadError(f"this is not valid CSV: {error}", line.number) from None
    return Row(line.number, [cell.strip() for cell in cells] or [""])


def _spaced(lines: Sequence[Line]) -> list[Row]:
    """Wide gaps that alignment does not explain are empty cells, or part two grids."""
    rows = spelled_out([Row(n, [w.strip('"') for w in text.split()]) for n, text, *_ in lines])
    rows = [Row(line, [_DOUBLED.get(cell, cell) for cell in cells]) for line, cells in rows]
    gaps = [
        list(map(len, re.findall(" +", line.text.strip().replace("\t", " " * 8)))) for line in lines
    ]
    cells = [cell for row in rows for cell in row.cells]
    slack = max(map(len, cells), default=1)
    if any(map(is_empty_mark, cells)):
        narrowest = [min(column) for column in zip(*gaps, strict=False)]
        if len(rows) > 1 and narrowest and max(narrowest) - min(narrowest) >= slack:
            raise ReadError(_SIDE_BY_SIDE)
    elif any(gap > max(2, slack) for row in gaps for gap in row):
        raise ReadError("spaces cannot stand for empty cells: write a . in each")
    return rows


def _barred(lines: Sequence[Line]) -> list[Row]:
    rules = [index for index, line in enumerate(lines) if line.role is Role.RULE]
    dashed = [index for index, line in enumerate(lines) if "-" in line.text]
    if dashed == [1] and re.fullmatch(r" *\|?( *- *\|?)+", lines[1].text):  # Markdown's shortest
        rules = dashed
    texts = [
        line._replace(text=line.text.strip()) for n, line in enumerate(lines) if n not in rules
    ]
    if is_framed := all(len(t.text) > 1 and t.text[0] == t.text[-1] == "|" for t in texts):
        texts = [line._replace(text=line.text[1:-1]) for line in texts]
    if is_framed and any(_holds_several_cells(line.text) for line in texts):
        return _spaced(texts)  # a frame and no inner lines
    rows = [_separated(line, "|") for line in texts]
    is_dotted = any(is_empty_mark(cell) for row in rows for cell in row.cells)
    if is_framed and not (rules or is_dotted or any(" " in line.text for line in texts)):
        raise ReadError("the outer bars could be a frame or empty cells: write . in empty cells")
    header = rows[0].cells if rules == [1] and len(rows) > 1 else None  # Markdown needs one
    if header and not any(header) and not is_dotted:
        raise ReadError("the blank header could be a row of the board: write . in empty cells")
    is_unused = header and (header == ["1", "2", "3"] or not any(header))
    return _without_padding(rows[1:] if is_unused else rows)


def _without_padding(rows: list[Row]) -> list[Row]:
    """Where a board marks its empty cells, blank rows and columns are no part of it."""
    filled = [row for row in rows if any(row.cells)]
    used = sorted({index for row in filled for index, cell in enumerate(row.cells) if cell})
    is_marked = any(is_empty_mark(cell) for row in filled for cell in row.cells)
    if not (is_marked and all(all(row.cells[c : c + 1]) for row in filled for c in used)):
        return rows
    if len(used) <= used[-1] - used[0]:
        raise ReadError(_SIDE_BY_SIDE)
    rows = rows[rows.index(filled[0]) : max(n for n, row in enumerate(rows) if any(row.cells)) + 1]
    return [Row(row.line, row.cells[used[0] : used[-1] + 1]) for row in rows]
