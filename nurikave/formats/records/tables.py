"""Tables of links, as CSV, a sheet or Markdown. Each row is a record, with a field a column."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain

from nurikave.formats.cursor import Cursor
from nurikave.formats.links import LINK_SIGN
from nurikave.formats.parsed import Found, Genre, Parsed, ReadError, quoted
from nurikave.formats.reading_options import ReadingOptions
from nurikave.formats.records.wrappers import puzzles_under

_LINK = re.compile(LINK_SIGN, re.IGNORECASE)
_LINK_COLUMN = re.compile(r"(.*[ _])?(url|link)s?", re.IGNORECASE)
_NO_NAME = re.compile(r"\W*(todo|tbd|n/?a|none|missing)?\W*|.*(\d/|\w \w).*", re.IGNORECASE)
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
    # The header, and any rows without a link below it, have been taken for titles.
    rows: list[tuple[int, list[str]]] = []
    while above and (len(row := _cells(above[-1][1], separator)) > 1) == (len(cells) > 1):
        rows.insert(0, (above.pop()[0], row))
    names = {n: row[columns[0]][:99] for n, (_, row) in enumerate(rows) if len(row) == len(cells)}
    headers = [n for n, name in names.items() if _LINK_COLUMN.fullmatch(name)]
    is_prose = len(cells) == 1 or (separator in ",;" and f"{separator} " in line)
    if not is_prose:
        headers += [n for n, name in names.items() if not _NO_NAME.fullmatch(name)]
    if not headers and (is_prose or len(columns) == len(cells)):
        return None
    header = rows[headers[0]][1] if headers else [""] * len(cells)
    rows = rows[headers[0] + 1 :] if headers else rows
    cursor.heading.lines = [each for each in cursor.heading.lines if each in above]
    return _records(cursor, chain(rows, _rows(cursor, separator, header)), header, columns[0])


def _records(
    cursor: Cursor, rows: Iterator[tuple[int, list[str]]], header: Sequence[str], column: int
) -> Iterator[Found]:
    names = [name or f"column {number}" for number, name in enumerate(header, 1)]
    names[column] = header[column] or "url"
    said, named = (
        Genre(variant=cursor.heading.take_title().genre.variant),
        cursor.options.grid_field,
    )
    for line, cells in rows:
        record = {name: cell for name, cell in zip(names, cells, strict=False) if cell}
        links = [name for name in record if _LINK.search(record[name]) and named in (None, name)]
        if any(cells[len(names) :]) or len(set(names)) < len(names):
            cause = "the table's header does not give each cell a name of its own"
        elif (first := named or names[column]) not in links:
            cause = f"this row of the table has no link, but {quoted(record.get(first, ''))}"
        else:
            yield from _puzzles_of(record, links, said, line, cursor.options)
            continue
        fault = ReadError(cause, line, record.get("id"))
        fault.record = record
        yield fault


def _puzzles_of(
    record: dict[str, str], links: list[str], said: Genre, line: int, options: ReadingOptions
) -> Iterator[Found]:
    """One for each link, but for those that give the same board again."""
    boards = []
    for name in links:
        for found in puzzles_under(said, record, line, options._replace(grid_field=name)):
            if isinstance(found, ReadError) or found.board not in boards:
                boards += [found.board] if isinstance(found, Parsed) else []
                yield found


def _rows(cursor: Cursor, separator: str, header: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Up to a blank line, unless more rows follow it. A quoted cell may go over several lines."""
    text, is_unclosed = "-", re.compile(rf'(?:^|[{separator}])"(?:[^"]|"")*+\Z').search
    while (line := cursor.peek()) is not None:
        is_after_gap = line.strip() and (not text.strip() or separator == "|")
        if is_after_gap and not 1 < len(_cells(line, separator)) == len(header):
            return
        number, text = cursor.number, cursor.take() or ""
        cursor.start_puzzle()
        while is_unclosed(text) and (more := cursor.take()) is not None:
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
