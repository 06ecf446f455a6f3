"""A list of clues: the size, perhaps a count, and then three numbers for each clue."""

import re
from collections.abc import Iterator, Sequence

from nurikave.board import Cell, Clue, cell_name
from nurikave.formats.cells import Row, plain
from nurikave.formats.cursor import Cursor
from nurikave.formats.grids.lines import FACT, numbered_lines
from nurikave.formats.parsed import (
    Extent,
    Found,
    Parsed,
    ReadError,
    Size,
    attempt,
    quoted,
    stated_size,
    whole_number,
)
from nurikave.formats.reading_options import ReadingOptions
from nurikave.formats.titles import Title

_NUMBERS = re.compile(r"[^\w#/]*[\d?]|# *\d+[ ,x×]+\d+$")
_WORD = re.compile(r"(?:[^\s,;:()\[\]#x×]|(?<!\d)x)+")


def read(cursor: Cursor) -> Iterator[Found]:
    lines: list[Row] = []
    title = Title()
    for number, words in _lines(cursor):
        is_count = len(words) == len(lines) == 1
        if lines and len(words) < 3 and not is_count:  # the next size
            yield from _puzzles(lines, title, cursor)
            lines = []
        title = title if lines else cursor.heading.take_title()
        lines.append(Row(number, words))
    if lines:
        yield from _puzzles(lines, title, cursor)


def _lines(cursor: Cursor) -> Iterator[tuple[int, list[str]]]:
    for number, line in numbered_lines(cursor):
        text = plain(line).strip()
        for part in re.split(r"(?<=\)\.) *", text.partition("%")[0]):  # facts may share a line
            if FACT.fullmatch(part):
                yield number, _WORD.findall(part[part.index("(") : -1])
            elif _NUMBERS.match(part):
                yield number, _WORD.findall(part)
            elif part:
                cursor.heading.lines.append((number, part))


def _puzzles(lines: Sequence[Row], title: Title, cursor: Cursor) -> Iterator[Found]:
    cursor.start_puzzle()
    for part in _by_counts(lines) or [lines]:
        yield attempt(part[0].line, _parsed, part, title, cursor.options)


def _by_counts(lines: Sequence[Row]) -> list[Sequence[Row]]:
    """The puzzles, if each starts with its size and count, and that uses all lines."""
    parts, start = [], 0
    while start < len(lines):
        if not re.fullmatch(r"[1-9]\d* [1-9]\d* \d{1,5}", " ".join(lines[start].cells)):
            return []
        parts.append(lines[start : (start := start + 1 + int(lines[start].cells[2]))])
    return parts if start == len(lines) else []


def _parsed(lines: Sequence[Row], title: Title, options: ReadingOptions) -> Parsed:
    size, listed = _size(lines, title.size or options.size)
    order = options.clue_list or ()
    entries = [(line, *_clue(line, words, order)) for line, words in listed]
    (rows, cols), origin = size, options.origin
    if origin is None:
        origin = _origin([cell for _, cell, _ in entries], rows, cols)
    clues: dict[Cell, Clue] = {}
    for line, (row, col), clue in entries:
        if not (0 <= row - origin < rows and 0 <= col - origin < cols):
            place = f"row {row}, column {col}, counted from {origin},"
            raise ReadError(f"{place} is outside the {rows}×{cols} board (rows×columns)", line)
        if (cell := (row - origin, col - origin)) in clues:
            raise ReadError(f"{cell_name(cell)} is given twice", line)
        clues[cell] = clue
    is_turned = rows != cols and order.index("col") < order.index("row") and size != options.size
    extent = Extent.EITHER_WAY if is_turned else Extent.SHOWN
    return Parsed(rows, cols, clues, title.kind, title.genre, extent, title.id)


def _size(lines: Sequence[Row], given: Size | None) -> tuple[Size, Sequence[Row]]:
    """The size, and the lines that are left."""
    (_, first), *listed = lines
    if len(first) > 2 and given and not (_by_counts(lines) and given == stated_size(*first[:2])):
        return given, lines
    if len(first) > 2 and not _by_counts(lines):
        raise ReadError(
            "a list of clues starts with the size, ROWS COLUMNS, and perhaps the count of the "
            "clues: add that line, or give --size"
        )
    if listed and len(listed[0].cells) == 1:
        (line, (count,)), *listed = listed
        if count != str(len(listed)):
            raise ReadError(f"{quoted(count)} is not the count of the clues, {len(listed)}", line)
    if not listed:
        raise ReadError(f"no clue follows {quoted(' '.join(first))}: it is a size, or damaged")
    size = stated_size(first[0], first[:2][-1])
    return given if given == size[::-1] else size, listed


def _clue(line: int | None, words: list[str], order: Sequence[str]) -> tuple[Cell, Clue]:
    try:
        if len(words) != len(order):
            raise ReadError(f"a clue is three numbers ({', '.join(order)}), not {len(words)}")
        named = dict(zip(order, words, strict=True))
        cell = whole_number(named["row"], "the row"), whole_number(named["col"], "the column")
        return cell, None if named["value"] == "?" else whole_number(named["value"], "the clue")
    except ReadError as error:
        raise ReadError(str(error), line) from None


def _origin(cells: list[Cell], rows: int, cols: int) -> int:
    if any(0 in cell for cell in cells):
        return 0
    if any(row == rows or col == cols for row, col in cells):
        return 1
    raise ReadError("rows and columns could count from 0 or from 1: give --origin")
