"""A size line, ``ROWS COLUMNS`` or a square's side, perhaps a count, and a line for each clue."""

import re
from collections.abc import Callable, Iterator, Sequence

from nurikave.formats.cells import Row, plain
from nurikave.formats.cursor import Cursor
from nurikave.formats.parsed import (
    MAX_LINES,
    MAX_TEXT,
    TOO_MANY_LINES,
    Found,
    Parsed,
    ReadError,
    attempt,
    quoted,
    stated_size,
    whole_number,
)
from nurikave.formats.reading_options import ReadingOptions
from nurikave.formats.titles import Heading, Mention
from nurikave.puzzle import Cell, Clue, cell_name

_NUMBERS = re.compile(r"[#\s(\[]*[-\d?]")
_PARTING = re.compile(r"[\s,;:()\[\]#]+|(?<=\d)[x×](?=\d)")


def read(
    cursor: Cursor, heading: Heading, starts_other: Callable[[str], object]
) -> Iterator[Found]:
    lines: list[Row] = []
    mention = heading.mention
    while (line := cursor.peek()) is not None and len(line) <= MAX_TEXT and not starts_other(line):
        text = plain(line).strip()
        words = [word for word in _PARTING.split(text) if word] if _NUMBERS.match(text) else []
        if text.startswith("#") and len(words) != 2:
            words = []
        if not words:
            heading.note(text, cursor.number)
        elif not lines or (len(words) < 3 and len(lines) + len(words) > 2):  # a size, not a count
            if lines:
                yield attempt(lines[0].line, _parsed, lines, mention, cursor.options)
            lines, mention = [Row(cursor.number, words)], heading.mention
            heading.take_title()
        elif len(lines) <= MAX_LINES:
            lines.append(Row(cursor.number, words))
        cursor.take()
    if lines:
        yield attempt(lines[0].line, _parsed, lines, mention, cursor.options)


def _parsed(lines: Sequence[Row], mention: Mention, options: ReadingOptions) -> Parsed:
    (_, size), *listed = lines
    order = options.clue_list or ()
    if mention.refusal or len(lines) > MAX_LINES:
        raise ReadError(mention.refusal or TOO_MANY_LINES)
    if len(size) > 2:
        raise ReadError("a list of clues starts with the size: ROWS COLUMNS")
    if listed and len(listed[0].cells) == 1:
        (line, (count,)), *listed = listed
        if count != str(len(listed)):
            raise ReadError(f"{quoted(count)} is not the count of the clues, {len(listed)}", line)
    if not listed:
        raise ReadError(
            f"no clue follows {quoted(' '.join(size))}: it is a size, or a damaged clue"
        )
    rows, cols = stated_size(size[0], size[-1])
    entries = [(line, *_clue(line, words, order)) for line, words in listed]
    origin = options.origin
    if origin is None:
        origin = _origin([cell for _, cell, _ in entries], rows, cols)
    clues: dict[Cell, Clue] = {}
    for line, (row, col), clue in entries:
        if not (0 <= row - origin < rows and 0 <= col - origin < cols):
            place = f"row {row}, column {col}, counted from {origin},"
            raise ReadError(f"{place} is outside the {rows}×{cols} board (rows×columns)", line)
        if clues.setdefault(cell := (row - origin, col - origin), clue) != clue:
            raise ReadError(f"{cell_name(cell)} is given twice", line)
    is_turned = rows != cols and order.index("col") < order.index("row")
    warning = f"the size is read as {rows} rows and {cols} columns" if is_turned else None
    return Parsed(rows, cols, clues, mention.kind, hinted=mention.hinted, warning=warning)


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
