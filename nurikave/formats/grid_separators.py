"""Splitting a grid's lines into cells: spaced, compact, separated, boxed or Markdown."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from nurikave.formats.cells import Row, is_cell, is_compact, is_empty_mark, split_compact
from nurikave.formats.parsed import ReadError

_DOUBLED = {"..": ".", "__": "_", "--": "-"}  # as wide as a clue of two digits


class Line(NamedTuple):
    number: int
    text: str
    is_rule: bool = False


def separator_of(lines: Sequence[Line]) -> str | None:
    """What stands between the cells; None for spaces or nothing."""
    texts = [line.text for line in lines if not line.is_rule]
    for separator in "|;\t,":
        if 2 * sum(separator in text for text in texts) < max(len(texts), 1):
            continue
        fields = [field.strip() for text in texts for field in text.split("\t")]
        if separator != "\t" or not any(map(_holds_several_cells, fields)):  # else it indents
            return separator
    return None


def split_rows(lines: Sequence[Line]) -> list[Row]:
    separator = separator_of(lines)
    if separator == "|":
        return _barred(lines)
    lines = [line for line in lines if not line.is_rule]
    if separator:
        return _without_padding([_separated(line, separator) for line in lines])
    return _spaced(lines)


def _holds_several_cells(field: str) -> bool:
    return not is_cell(field) and re.fullmatch(r"[-\d._? ,]+", field) is not None


def _separated(line: Line, separator: str) -> Row:
    try:
        cells = next(csv.reader([line.text], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise ReadError(f"this is not valid CSV: {error}", line.number) from None
    return Row(line.number, [cell.strip() for cell in cells])


def _spaced(lines: Sequence[Line]) -> list[Row]:
    rows = [Row(line.number, [cell.strip('"') for cell in line.text.split()]) for line in lines]
    words = [row.cells[0] for row in rows if len(row.cells) == 1]
    if is_compact(rows) or (len(words) == len(rows) and all(map(_is_several_digits, words))):
        return split_compact(rows)
    rows = [Row(line, [_DOUBLED.get(cell, cell) for cell in cells]) for line, cells in rows]
    _refuse_meaningful_gaps(lines, rows)
    return rows


def _is_several_digits(word: str) -> bool:
    return len(word) > 1 and word.isdecimal()


def _refuse_meaningful_gaps(lines: Sequence[Line], rows: Sequence[Row]) -> None:
    """Wide gaps that alignment does not explain are empty cells, or part two grids."""
    gaps = [list(map(len, re.findall(" +", line.text.strip()))) for line in lines]
    cells = [cell for row in rows for cell in row.cells]
    slack = max(2, *map(len, cells))
    if any(map(is_empty_mark, cells)):
        narrowest = [min(column) for column in zip(*gaps, strict=False)]
        if len(rows) > 1 and narrowest and max(narrowest) - min(narrowest) >= slack:
            raise ReadError("these look like grids side by side: put one below the other")
    elif any(gap > slack for row in gaps for gap in row):
        raise ReadError("spaces cannot stand for empty cells: write a . in each")


def _barred(lines: Sequence[Line]) -> list[Row]:
    lines = _with_short_delimiter(lines)
    texts = [line._replace(text=line.text.strip()) for line in lines if not line.is_rule]
    framed = all(len(t.text) > 1 and t.text[0] == t.text[-1] == "|" for t in texts)
    if framed:
        texts = [line._replace(text=line.text[1:-1]) for line in texts]
    if framed and not any("|" in line.text for line in texts) and any(map(_is_wide, texts)):
        return _spaced(texts)  # a frame and no inner lines
    rows = [_separated(line, "|") if line.text else Row(line.number, [""]) for line in texts]
    rules = [index for index, line in enumerate(lines) if line.is_rule]
    dotted = any(is_empty_mark(cell) for row in rows for cell in row.cells)
    if framed and not (rules or dotted or any(" " in line.text for line in texts)):
        raise ReadError("the outer bars could be a frame or empty cells: write . in empty cells")
    if rules == [1] and len(rows) > 1 and rows[0].cells == ["1", "2", "3"]:
        return rows[1:]  # labels, though too few to tell outside a header
    if rules == [1] and not any(rows[0].cells) and len(rows) > 1:  # Markdown needs a header row
        if not dotted:
            raise ReadError("the blank header could be a row of the board: write . in empty cells")
        return rows[1:]
    return rows


def _is_wide(line: Line) -> bool:
    return _holds_several_cells(line.text.strip())


def _with_short_delimiter(lines: Sequence[Line]) -> Sequence[Line]:
    """Markdown may write the line under its header as ``|-|-|``, which looks like a row."""
    dashed = [index for index, line in enumerate(lines) if "-" in line.text]
    if dashed == [1] and re.fullmatch(r"\|?( *- *\|?)+", lines[1].text.strip()):
        return [lines[0], lines[1]._replace(is_rule=True), *lines[2:]]
    return lines


def _without_padding(rows: list[Row]) -> list[Row]:
    """Where a board marks its empty cells, the blank columns beside it are not part of it."""
    filled = [row for row in rows if any(row.cells)]
    if not any(is_empty_mark(cell) for row in filled for cell in row.cells):
        return rows
    used = [index for row in filled for index, cell in enumerate(row.cells) if cell]
    left, right = min(used), max(used) + 1
    if not all(all(row.cells[left:right]) for row in filled):
        return rows
    if left:  # it was typed somewhere in a sheet
        rows = rows[rows.index(filled[0]) : rows.index(filled[-1]) + 1]
    return [Row(row.line, row.cells[left:right]) for row in rows]
