"""Telling a grid's lines from the text around them.

A damaged row must count as a row. Taken for a title, it would silently shrink the board.
"""

import re
from enum import Enum, auto

from nurikave.formats.cells import is_cell, is_empty_mark, plain
from nurikave.formats.kinds import mention_in

_NOISE = re.compile(r"^(?: *>)+ ?|\x1b\[[\d;]*m")  # an email's quoting, a terminal's colours
_REMARK = re.compile(r"(?<=[\d.?_|-]) +(?:#|//|<-) ?[^\W\d_]{2}.*")
_WORD = re.compile(r"[^\W\d_]{2}|[ぁ-鿿가-힣]")
_COMMENT = re.compile(r"//|```|~~~|%|#+ *$|# *[-=*]{3}")
_NUMBERING = re.compile(
    r"[#( \[]*(?:\d{1,4}(?:[-/]\d\d?[-/]|\.\d\d\.)\d{2,4}|\d+ ?[x×] ?\d+|[A-Za-z]\.? ?\d+)[)\]:]*"
    r"|#+ *[\d.]*\d\.?|[(\[]\d+[)\]]|\d+[):]"
)
_RULE = re.compile(r"[-=~*_]{3,}|[-|:]*+[+=─-╿][-=+|:─-╿]+|\|?(?: *(?::?--+:?|:-:?|-:) *\|?)++")
_SPOILED_NUMBER = re.compile(
    r"#?n/?a|nan|null|none|true|false|-?inf(inity)?|#[a-z/0]+[!?]|"
    r"one|two|three|four|five|six|seven|eight|nine|ten",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(r"[\t,;|]")
_MOST_CELLS = 300  # enough of a line to judge it by


class Role(Enum):
    BLANK = auto()
    TEXT = auto()
    RULE = auto()  # a box's border, or a line between puzzles
    ROW = auto()


def cleaned(line: str) -> str:
    return _NOISE.sub("", line)


def row_text(line: str) -> str:
    """A grid's line in ASCII, without a remark at its end."""
    return _REMARK.sub("", plain(line))


def role_of(line: str) -> Role:
    text = row_text(line[: 10 * _MOST_CELLS])
    core = text.strip()
    if not core:
        return Role.ROW if "\t" in text else Role.BLANK
    if _COMMENT.match(core) or _NUMBERING.fullmatch(core.rstrip(",;").strip('"')):
        return Role.TEXT
    if _RULE.fullmatch(core):
        return Role.RULE
    if _WORD.search(core):
        return Role.ROW if _is_damaged_row(text) else Role.TEXT
    return Role.ROW if re.search(r"[-\d._?,;|#+]|\S\s+\S", core) else Role.TEXT


def _is_damaged_row(text: str) -> bool:
    """Whether a line with a word in it is still mostly cells."""
    fields = [field.strip(' "') for field in _SEPARATOR.split(text)]
    filled = [index for index, field in enumerate(fields) if field]
    if not filled:
        return False
    first = fields[filled[0]]
    if len(fields) > 1 and _SPOILED_NUMBER.fullmatch(first):
        return True
    if first.startswith("#") and _WORD.search(first.replace("#", " ").lstrip()[:3]):
        return False
    if mention_in(text) is not None:
        return False
    cells = [word for field in fields for word in field.split()]
    good = [cell for cell in cells if is_cell(cell)]
    if 2 * len(good) > len(cells) and any(map(is_empty_mark, good)):
        dashes = good.count("-")  # which a title may have between its numbers
        return not dashes or 2 * dashes > len(good) > 2 or is_cell(cells[0])
    if fields.count("") > 1 and not any(" " in field for field in fields):  # a sheet's row
        scattered = filled[-1] - filled[0] >= len(filled)
        return is_cell(first) or (scattered and bool(good)) or (filled[0] > 0 and "|" not in text)
    letters = sum(map(str.isalpha, text))
    return text.count(".") + text.count("_") > letters
