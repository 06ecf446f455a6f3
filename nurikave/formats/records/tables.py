"""Tables of links, as CSV, a sheet or Markdown. Each row is a record, with a field a column."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain

from nurikave.formats.cursor import Cursor
from nurikave.formats.links import LINK_SIGN
from nurikave.formats.parsed import Found, ReadError, quoted
from nurikave.formats.records.wrappers import puzzles_in

_LINK = re.compile(LINK_SIGN, re.IGNORECASE)
_LINK_COLUMN = re.compile(r"(.*[ _])?(url|link)s?", re.IGNORECASE)
_NO_NAME = re.compile(r"\W*(todo|tbd|n/?a|none|missing)?\W*|.*\d/.*", re.IGNORECASE)
_NO_ROW = re.compile(r"[-:|,;\s]*|\s*(# |// |```).*")  # a blank row, a rule or a comment


def table_at(cursor: Cursor, line: str) -> Iterator[Found] | None:
    """The rows of the table that this line is in, if it has a link in a cell of its own."""
    above = [(n, text) for n, text in cursor.heading.lines if not _NO_ROW.fullmatch(text)]
    for separator in "\t|;,":
        cells = _cells(line, separator)
        columns = [index for index, cell in enumerate(cells) if _LINK.search(cell)]
        if len(cells) > 1 and columns and (separator in "\t|" or " " not in cells[columns[0]]):
            break
    else:
        separator, cells, columns = "\t", [line], [0]
    # The rows without a link that are above this one have been taken for titles.
    rows: list[tuple[int, list[str]]] = []
    while above and len(row := _cells(above[-1][1], separator)) == len(cells):
        rows.insert(0, (above.pop()[0], row))
    names = [row[columns[0]] for _, row in rows]
    headers = [n for n, name in enumerate(names) if _LINK_COLUMN.fullmatch(name)]
    if len(cells) > 1:
        headers += [n for n, name in enumerate(names) if not _NO_NAME.fullmatch(name)]
    if not headers and (len(cells) == 1 or len(columns) > 1):
        return None  # only a line of links
    header = rows[headers[0]][1] if headers else [""] * len(cells)
    rows = rows[headers[0] + 1 :] if headers else rows
    cursor.heading.lines = [each for each in cursor.heading.lines if each in above]
    return _records(cursor, chain(rows, _rows(cursor, separator, header)), header, columns[0])


def _records(
    cursor: Cursor, rows: Iterator[tuple[int, list[str]]], header: Sequence[str], column: int
) -> Iterator[Found]:
    names = [name or f"column {number}" for number, name in enumerate(header, 1)]
    names[column] = header[column] or "url"
    variant = cursor.heading.take_title().genre.variant
    options = cursor.options._replace(grid_field=cursor.options.grid_field or names[column])
    for line, cells in rows:
        record = {name: cell for name, cell in zip(names, cells, strict=False) if cell}
        if any(cells[len(names) :]) or len(set(names)) < len(names):
            fault = ReadError("the table's header does not give each cell a name of its own", line)
        elif not _LINK.search(link := record.get(options.grid_field or "", "")):
            fault = ReadError(f"this row of the table has no link, but {quoted(link)}", line)
        else:
            yield from puzzles_in(record | ({"variant": variant} if variant else {}), line, options)
            continue
        fault.id, fault.record = record.get("id"), record
        yield fault


def _rows(cursor: Cursor, separator: str, header: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Up to a blank line, unless more rows follow it. A quoted cell may go over several lines."""
    text = "-"
    while (line := cursor.peek()) is not None:
        if (
            not text.strip()
            and line.strip()
            and not 1 < len(_cells(line, separator)) == len(header)
        ):
            return
        number, text = cursor.number, cursor.take() or ""
        cursor.start_puzzle()
        while text.count('"') % 2 and separator != "|" and (more := cursor.take()) is not None:
            cursor.require_within_limits()
            text += "\n" + more
        is_row = _LINK.search(text) or not _NO_ROW.fullmatch(text)
        if is_row and (cells := _cells(text, separator)) != header:
            yield number, cells


def _cells(line: str, separator: str) -> list[str]:
    if separator == "|":
        line = re.sub(r"^ *\||\| *$", "", line)
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=separator))]
    except csv.Error:  # a cell is overlong
        return [line]
