"""Telling a grid's lines from the text around them.

A damaged row must count as a row. Taken for a title, it would silently shrink the board.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto

from nurikave.formats.cells import is_cell, is_empty_mark, plain
from nurikave.formats.titles import is_title, mention_in

_NOISE = re.compile(r"^(?: *>)+ ?|\x1b\[[\d;]*m")  # an email's quoting, a terminal's colours
_REMARK = re.compile(r"(?<=[\d.?_|-]) +(?:#|//|<-) ?[^\W\d_]{2}.*")
_WORD = re.compile(r"[^\W\d_]{2}|[ぁ-鿿가-힣]")
_COMMENT = re.compile(r"//|```|~~~|%|#+ *(\d+[ ,]+\d+)?$|# *[-=*]{3}|[:;]-?[()]")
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
    if ("\t" in text and len(core) == 1) or core == '""':  # CSV's row of one empty cell
        return Role.ROW
    if _COMMENT.match(core) or _NUMBERING.fullmatch(core.rstrip(",;").strip('"')):
        return Role.TEXT
    if _RULE.fullmatch(core):
        return Role.RULE
    if _WORD.search(core):
        return Role.ROW if _is_damaged_row(text) else Role.TEXT
    return Role.ROW if re.search(r"[-\d._?,;|#+\t]|\S\s+\S", text) else Role.TEXT


def _is_damaged_row(text: str) -> bool:
    """Whether a line with a word in it is still a row of cells."""
    unframed = re.sub(r"^ *\|(.*)\| *$", r"\1", text)
    fields = [field.strip(' "') for field in _SEPARATOR.split(unframed)]
    first = next(filter(None, fields), "")
    if len(fields) > 1 and _SPOILED_NUMBER.fullmatch(first):
        return True
    if re.match(r"#+ *[^\W\d_]", first) or mention_in(text):
        return False
    return (
        _is_mostly_cells(" ".join(fields).split())
        or _is_sheet_row(fields, indented=text.startswith("\t") and "\t" not in text.lstrip())
        or text.count(".") + text.count("_") > sum(map(str.isalpha, text))
    )


def _is_mostly_cells(words: Sequence[str]) -> bool:
    cells = list(filter(is_cell, words))
    if 2 * len(cells) <= len(words) or not any(map(is_empty_mark, cells)):
        return False
    dashes = cells.count("-")  # which a title may have between its numbers
    return not dashes or 2 * dashes > len(cells) > 2 or is_cell(words[0])


def _is_sheet_row(fields: Sequence[str], *, indented: bool) -> bool:
    """A title in a sheet is words alone, or starts in the first column and leaves no gaps."""
    filled = [index for index, field in enumerate(fields) if field]
    if fields.count("") < 2 or not filled:
        return False
    phrases = sum(map(_is_phrase, fields))
    if phrases == len(filled) or (phrases > 1 and _is_phrase(fields[filled[0]])):
        return False
    if indented:  # or a row whose last cell is the only one filled
        return len(fields[-1].split()) == 1
    has_gaps = filled[-1] >= len(filled)
    has_clues = any(is_cell(fields[index]) for index in filled)
    return not _WORD.search(fields[0]) or (has_gaps and has_clues)


def _is_phrase(field: str) -> bool:
    """Too much of a word to be a slip in a cell."""
    has_word = re.search(
        r"[^\W\d_]{4}|[^\W\d_]{2} [^\W\d_]", field
    ) and not _SPOILED_NUMBER.fullmatch(field)
    return bool(has_word) and (not re.search(r"\d", field) or is_title(field))
