"""Cutting a text into blocks of lines, each of which should be one grid."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from nurikave.formats.cells import is_empty_mark
from nurikave.formats.cursor import Cursor
from nurikave.formats.doubts import with_dots_for_blanks
from nurikave.formats.grid_lines import Role, cleaned, role_of, row_text
from nurikave.formats.grid_separators import Line, separator_of
from nurikave.formats.parsed import MAX_LINES, MAX_TEXT, TOO_MANY_LINES, ReadError
from nurikave.formats.titles import Heading, Mention, Title, is_title
from nurikave.puzzle import MAX_SIDE

_EVERYTHING = re.compile(".+", re.DOTALL)
_WITH_BLANKS = re.compile(rf"[ 1-9?]{{2,{2 * MAX_SIDE}}}")
_MOST_LINES = 2 * MAX_SIDE + 8  # a boxed grid with labels
_WIDEST_ROW = 64 * MAX_SIDE
_TOO_LARGE = f"a board has 1 to {MAX_SIDE} cells a side, and this one has more"


@dataclass(frozen=True)
class Block:
    lines: Sequence[Line]
    mention: Mention
    title: Title
    glued: bool  # only text parts it from the block before, and no blank line
    had_blanks: bool = False  # for its empty cells, which are now dots


def read_blocks(
    cursor: Cursor, heading: Heading, starts_other: Callable[[str], object]
) -> Iterator[Block | ReadError]:
    """The blocks up to the first line of another format."""

    dotted = range(0)  # the numbers of the lines whose blanks became dots

    def next_line() -> str | None:
        nonlocal dotted
        if cursor.number not in dotted and (count := _fill_in_blanks(cursor)):
            dotted = range(cursor.number, cursor.number + count)
        line = cursor.peek()
        return None if line is None or len(line) > MAX_TEXT or starts_other(line) else cleaned(line)

    glued, start, text_lines = False, cursor.passed, 0
    while (line := next_line()) is not None:
        if cursor.passed - start > MAX_TEXT or text_lines > MAX_LINES:
            yield ReadError(TOO_MANY_LINES, cursor.number)
            cursor.skip(_EVERYTHING)
            return
        role, text_lines = role_of(line), text_lines + 1
        if role in (Role.BLANK, Role.TEXT):
            if role is Role.TEXT:
                heading.note(line, cursor.number)
            glued = glued and role is Role.TEXT
            cursor.take()
            continue
        try:
            grids = _grids_in(_take_run(cursor, next_line, heading.title.line is not None))
        except ReadError as fault:
            yield fault
            grids, glued, start = [], False, cursor.passed
            heading.take_title()
        for index, lines in enumerate(grids):
            title, had_blanks = heading.take_title(), lines[-1].number in dotted
            yield Block(lines, heading.mention, title, glued and not index, had_blanks)
            glued, start, text_lines = True, cursor.passed, 0
    heading.take_title()


def _fill_in_blanks(cursor: Cursor) -> int:
    """If a grid with blanks for its empty cells starts here, put dots in. Gives its height."""
    lines: list[str] = []
    for line in cursor.lines_ahead():
        if not _WITH_BLANKS.fullmatch(line) or len(line) != len((lines or [line])[0]):
            if lines and role_of(line) is Role.ROW:
                return 0  # they are labels, or the rows of some other grid
            break
        lines.append(line)
        if len(lines) > MAX_SIDE:
            break
    if len(lines) < 2 or not (text := with_dots_for_blanks(lines)):
        return 0
    cursor.overwrite(text)
    return len(lines)


def _take_run(cursor: Cursor, next_line: Callable[[], str | None], titled: bool) -> list[Line]:
    """The rows and rules that follow one another from here."""
    lines: list[Line] = []
    first, rows = cursor.number, 0
    while (line := next_line()) is not None and (role := role_of(line)) is not Role.BLANK:
        if role is Role.TEXT and not _is_spoiled_row(line, lines[-1].text, titled):
            break
        text = row_text(line.rstrip(" ")[: _WIDEST_ROW + 1])
        rows = 0 if role is Role.RULE and _divides(text) else rows + 1
        if rows > _MOST_LINES or len(text) > _WIDEST_ROW or len(lines) > MAX_LINES:
            cursor.skip_past("\n\n")
            raise ReadError(_TOO_LARGE, first)
        lines.append(Line(cursor.number, text, role is Role.RULE))
        cursor.take()
    return lines


def _is_spoiled_row(text: str, above: str, titled: bool) -> bool:
    """Text with as many separators as the row above is a row too, unless it is the next title."""
    shaped = any(text.count(mark) == above.count(mark) > 1 for mark in "\t,;|")
    has_letters = any(map(str.isalpha, text))
    if not shaped or (has_letters and is_title(text)) or re.match(r'"?# ?\w', text):
        return False
    return not (titled and re.match(r'[| "]*[^\W\d]{2}\D*$', text))


def _divides(text: str) -> bool:
    return len(set(text.strip())) == 1


def _grids_in(run: list[Line]) -> list[list[Line]]:
    """A run of lines, cut where a rule stands between two grids."""
    separator = separator_of(run)
    if separator == "|":
        return _boxes_in(run)
    run = [_as_row_if_dashes(line, run) if line.is_rule else line for line in run]

    padding = " \t"
    if separator in (",", ";", "\t") and _marks_every_empty_cell(run, separator):
        padding += separator  # so a line of nothing but separators is no row
    elif separator == "\t":
        padding = ""

    def is_gap(line: Line) -> bool:
        return line.is_rule or bool(padding and not line.text.strip(padding))

    if not any(line.text.strip() for line in run) and len(run) == 1:
        return []  # a blank line with a stray tab
    return [list(lines) for gap, lines in groupby(run, is_gap) if not gap]


def _marks_every_empty_cell(run: Sequence[Line], separator: str) -> bool:
    rows = (line.text.rstrip(f" {separator}") for line in run if not line.is_rule)
    cells = [cell.strip() for row in rows if row for cell in row.split(separator)]
    return all(cells) and 2 * sum(map(is_empty_mark, cells)) > len(cells)


def _boxes_in(run: list[Line]) -> list[list[Line]]:
    boxes: list[list[Line]] = [[]]
    for line in run:
        if line.is_rule and boxes[-1] and boxes[-1][-1].is_rule:
            boxes.append([])
        if line.text.strip():
            boxes[-1].append(line)
    return [box for box in boxes if not all(line.is_rule for line in box)]


def _as_row_if_dashes(rule: Line, run: Sequence[Line]) -> Line:
    """Among compact rows that write - or _ for empty cells, ``-----`` is an empty row."""
    marks = set(rule.text.strip())
    rows = (line.text.strip() for line in run[:_MOST_LINES] if not line.is_rule)
    is_row = len(marks) == 1 and any(
        marks < set(row) and not re.search(r"[\s,;]", row) for row in rows
    )
    return rule._replace(is_rule=not is_row)
