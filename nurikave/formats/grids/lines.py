"""Telling a grid's lines from the text around them.

A line is a row unless it is plainly a title, a comment or a rule. A damaged row that was taken for
a title would shrink the board in silence.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from nurikave.formats.cells import is_cell, is_empty_mark, plain
from nurikave.formats.cursor import Cursor
from nurikave.formats.detection import format_of
from nurikave.formats.parsed import MAX_TEXT
from nurikave.formats.titles import title_of

FACT = re.compile(r"\b\w+\((?: *\w+ *,){2} *\w+ *\)\.")  # of an answer-set program
_NOISE = re.compile(r"^(?: *>)+ ?|\x1b\[[\d;]*m")  # an email's quoting, a terminal's colours
_REMARK = re.compile(r"(?<=[\d.?_|-]) +(?:#|//|<-) ?[^\W\d_]{2}.*")
_WORD = re.compile(r"[^\W\d_]{2}|[ぁ-鿿가-힣]")
_COMMENT = re.compile(r"//|```|~~~|%|#+ *(\d+[ ,]+\d+)?$|# *[-=*]{3}|[:;]-?[()]|\"?#+ *[^\W\d_]{2}")
_NUMBERING = re.compile(
    r"[#( \[]*(?:\d{1,4}(?:[-/]\d\d?[-/]|\.\d\d\.)\d{2,4}|\d+ ?[x×] ?\d+|[A-Za-z]\.? ?\d+)[)\]:]*"
    r"|#+ *[\d.]*\d\.?|[(\[]\d+[)\]]|\d+[):]"
)
_RULE = re.compile(
    r"--|[-=~*_]{3,}(?: +-{3,})*"
    r"|[-|:]*+[+=─-╿][-=+|:─-╿]+"  # a box's border
    r"|(?=.*\|)\|?(?: *(?::?--+:?|:-:?|-:) *\|?)++"  # under a Markdown header
)
_SPOILED_NUMBER = re.compile(
    r"#?n/?a|nan|null|none|true|false|-?inf(inity)?|#[a-z/0]+[!?]|"
    r"one|two|three|four|five|six|seven|eight|nine|ten",
    re.IGNORECASE,
)
_SEPARATORS = "\t,;|"
_TELLING_LENGTH = 3000


class Role(Enum):
    BLANK = auto()
    TEXT = auto()
    RULE = auto()  # a box's border, or a line between puzzles
    ROW = auto()


class Line(NamedTuple):
    number: int
    text: str
    role: Role
    had_blanks: bool = False  # for its empty cells, which are now dots


def numbered_lines(cursor: Cursor) -> Iterator[tuple[int, str]]:
    """Those up to the first line of another format."""
    while (line := cursor.peek()) is not None and len(line) <= MAX_TEXT and not format_of(line):
        cursor.require_within_limits()
        number = cursor.number
        cursor.take()
        yield number, _NOISE.sub("", line)


def lines_of(cursor: Cursor) -> Iterator[Line]:
    above = edge = Line(0, "", Role.BLANK)
    for line, below in pairwise(chain(_with_roles(numbered_lines(cursor)), [edge])):
        above = line = line._replace(role=_role_between(above, line, below))
        is_text = line.role is Role.TEXT
        yield line if is_text else line._replace(text=_row_text(line.text).rstrip(" "))


def blanks_are_cells(lines: Sequence[str]) -> bool:
    """Of equally long lines of digits and blanks: whether a blank can only be an empty cell."""
    words = [list(re.finditer("[^ ]+", line)) for line in lines]
    is_aligned = any(
        len({tuple(word.span()[side] for word in row) for row in words}) == 1 for side in (0, 1)
    )
    is_header = lines[0].split() == [str(len(lines) - 1), str(len(lines[0]))]
    # Without a blank at the end of a line, an editor may have trimmed them.
    return not (is_aligned or is_header) and any(line.endswith(" ") for line in lines)


def _with_roles(lines: Iterable[tuple[int, str]]) -> Iterator[Line]:
    def length_if_digits(line: tuple[int, str]) -> int:
        return len(line[1]) if re.fullmatch("[ 1-9?]{2,}", line[1]) else 0

    for length, group in groupby(lines, length_if_digits):
        alike = list(group) if length else []
        if alike and blanks_are_cells([text for _, text in alike]):
            yield from (Line(n, text.replace(" ", "."), Role.ROW, True) for n, text in alike)
        else:
            yield from (Line(n, text, _role_of(text)) for n, text in alike or group)


def _row_text(line: str) -> str:
    return _REMARK.sub("", plain(line))


def _role_of(line: str) -> Role:
    text = _row_text(line[:_TELLING_LENGTH])
    core = text.strip()
    if not core:
        return Role.ROW if "\t" in text else Role.BLANK
    if ("\t" in text and len(core) == 1) or core == '""' or FACT.search(core.partition("%")[0]):
        return Role.ROW
    fields = [field.strip(' "') for field in re.split(f"[{_SEPARATORS}]", _unframed(text))]
    if len(fields) > 1 and _SPOILED_NUMBER.fullmatch(next(filter(None, fields), "")):
        return Role.ROW
    if _COMMENT.match(core) or _NUMBERING.fullmatch(core.rstrip(",;").strip('"')):
        return Role.TEXT
    if _RULE.fullmatch(core):
        return Role.RULE
    if not _WORD.search(core):
        return Role.ROW if re.search(r"[-\d._?,;|#+\t]|\S\s+\S", text) else Role.TEXT
    is_row = _is_mostly_cells(" ".join(fields)) or _is_sheet_row(fields, text)
    return Role.ROW if is_row and not any(title_of([(0, text)]).genre) else Role.TEXT


def _role_between(above: Line, line: Line, below: Line) -> Role:
    """A line of the same shape as the row beside it is a row, and a number above a size is none."""
    text = line.text.strip()
    if text.isdecimal() and re.fullmatch(r" *\d+ +\d+ *", below.text):
        return Role.TEXT
    if line.role is not Role.TEXT:
        return line.role
    rows = [each.text.strip() for each in (above, below) if each.role is Role.ROW]
    if re.fullmatch(r"#[#\d.]*", text) and any(len(r) == len(text) and " " not in r for r in rows):
        return Role.ROW
    is_alike = any(line.text.count(mark) == above.text.count(mark) > 1 for mark in _SEPARATORS)
    first = re.split(f"[{_SEPARATORS}]", _unframed(line.text))[0]
    is_title = _is_phrase(first) or (_WORD.search(text) and title_of([(0, text)]).is_sure)
    is_comment = re.match(r'"?# ?\w', text)
    return (
        Role.ROW
        if above.role is Role.ROW and is_alike and not (is_title or is_comment)
        else line.role
    )


def _unframed(text: str) -> str:
    return re.sub(r"^ *\|(.*)\| *$", r"\1", text)


def _is_mostly_cells(text: str) -> bool:
    words = text.split()
    cells = list(filter(is_cell, words))
    dashes = cells.count("-")  # which a title may have between its numbers
    if 2 * len(cells) > len(words) and any(map(is_empty_mark, cells)):
        return not dashes or 2 * dashes > len(cells) > 2 or is_cell(words[0])
    return text.count(".") + text.count("_") > sum(map(str.isalpha, text))


def _is_sheet_row(fields: Sequence[str], text: str) -> bool:
    """A title in a sheet is words alone, or starts in the first column and leaves no gaps."""
    filled = [index for index, field in enumerate(fields) if field]
    phrases = sum(map(_is_phrase, fields))
    if fields.count("") < 2 or phrases == len(filled):
        return False
    if phrases > 1 and _is_phrase(fields[filled[0]]):
        return False
    if "\t" in text and "\t" not in text.lstrip():  # indented, or only its last cell is filled
        return len(fields[-1].split()) == 1
    has_gaps = filled[-1] >= len(filled)
    return not _WORD.search(fields[0]) or (has_gaps and any(is_cell(fields[i]) for i in filled))


def _is_phrase(field: str) -> bool:
    """Too much of a word to be a slip in a cell."""
    has_word = re.search(r"[^\W\d_]{4}|[^\W\d_]{2} [^\W\d_]|[ぁ-鿿]{2}", field)
    if not has_word or _SPOILED_NUMBER.fullmatch(field):
        return False
    return not re.search(r"\d", field) or title_of([(0, field)]).is_sure
