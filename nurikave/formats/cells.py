"""Rows of cells to clues: what a cell may hold, in any format that spells cells out."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from nurikave.formats.parsed import MAX_DIGITS, ReadError, quoted
from nurikave.puzzle import Cell, Clue, cell_name, require_size

PLAYER_MARKS = ("#", "+")
_LOOKALIKES = str.maketrans(
    dict.fromkeys("·・･•∙⋅。□☐⬜", ".")
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("│┃║¦╎┆", "|")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\ufe0f", "")
)
_NUMBER = re.compile(rf"([0-9]{{1,{MAX_DIGITS}}})(?:[.,]00?)?|[0-9](?:\.[0-9]+)?[eE]\+0?[0-9]")


class Row(NamedTuple):
    line: int | None
    cells: list[str]


def plain(text: str) -> str:
    """The text with full-width forms and look-alike marks as ASCII."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
    return re.sub("(?<![ぁ-ヺ])ー", "-", text)  # what the dash key types on a Japanese keyboard


def number_in(cell: str) -> int | None:
    """The whole number in a cell, also as programs write one: ``2.0``, ``2.000e+00``."""
    match = _NUMBER.fullmatch(cell)
    if match is None:
        return None
    if match[1]:
        return int(match[1])
    return int(float(cell)) if float(cell).is_integer() else None


def is_cell(cell: str) -> bool:
    return cell in ("", ".", "-", "_", "?") or number_in(cell) is not None


def is_empty_mark(cell: str) -> bool:
    return cell in (".", "-", "_") or number_in(cell) == 0


def is_compact(rows: Sequence[Row]) -> bool:
    """Whether rows of one word each hold a cell a character, and are not a single column."""
    if any(len(row.cells) != 1 for row in rows):
        return False
    return not all(re.fullmatch(r"[1-9]\d*(\.0)?|.?", row.cells[0]) for row in rows)


def split_compact(rows: Sequence[Row]) -> list[Row]:
    """A cell a character, unless digits side by side could as well be one clue."""
    words = [row.cells[0] for row in rows]
    text = "".join(words)
    zeros_are_empty = "0" in text and not re.search("[-._]", text) and len(words) > 1
    if not zeros_are_empty:
        widths = {len(re.sub(r"\d+", "1", word)) for word in words}
        for row, word in zip(rows, words, strict=True):
            if len(widths) == 1 and (digits := re.search(r"\d\d+", word)):
                raise ReadError(
                    f"{quoted(digits[0])} could be one clue or several: "
                    "put spaces between the cells",
                    row.line,
                )
    return [Row(row.line, list(word)) for row, word in zip(rows, words, strict=True)]


def size_of(rows: Sequence[Row]) -> tuple[int, int]:
    """The size of a grid whose rows must be equally long."""
    widths = Counter(len(row.cells) for row in rows)
    width = max(widths, key=widths.__getitem__, default=0)
    for number, row in enumerate(rows, 1):
        if len(row.cells) != width:
            raise ReadError(
                f"row {number} has {len(row.cells)} cells, the others {width}", row.line
            )
    require_size(len(rows), width)
    return len(rows), width


def require_stated_size(rows: Sequence[Row], stated: tuple[int, int]) -> None:
    found = size_of(rows) if rows else (0, 0)
    if found != stated:
        raise ReadError(
            f"the header says {stated[0]}×{stated[1]}, but the grid is {found[0]}×{found[1]} "
            "(rows×columns)"
        )


def clues_of(rows: Sequence[Row]) -> dict[Cell, Clue]:
    clues: dict[Cell, Clue] = {}
    marks: dict[str, Cell] = {}
    for r, row in enumerate(rows):
        for c, cell in enumerate(row.cells):
            if cell == "." or not cell:
                continue
            if cell == "?":
                clues[r, c] = None
            elif number := number_in(cell):
                clues[r, c] = number
            elif number == 0 or cell in ("-", "_"):
                marks.setdefault(cell if number is None else "0", (r, c))
            else:
                raise ReadError(f"{cell_name((r, c))} {_complaint(cell)}", row.line)
    if marks:
        _refuse_mixed_marks(rows, marks)
    return clues


def marked_clues(rows: Sequence[Row], stated: tuple[int, int]) -> dict[Cell, Clue]:
    """The clues of a saved game, which states its size and may hold a player's marks."""
    require_stated_size(rows, stated)
    return clues_of(
        [Row(line, ["." if c in PLAYER_MARKS else c for c in cells]) for line, cells in rows]
    )


def _refuse_mixed_marks(rows: Sequence[Row], marks: dict[str, Cell]) -> None:
    """Beside another mark for empty cells, 0 is a clue and - is how pzprv3 writes ``?``."""
    dotted = any("." in row.cells for row in rows)
    for mark, meaning in ("0", "a clue of 0"), ("-", "an unknown clue"):
        if mark in marks and (dotted or len(marks) > 1):
            raise ReadError(
                f"{mark!r} at {cell_name(marks[mark])} could be an empty cell or {meaning}: "
                "mark all empty cells alike, and write an unknown clue as ?",
                rows[marks[mark][0]].line,
            )


def _complaint(cell: str) -> str:
    if cell.isdecimal() and len(cell) > MAX_DIGITS:
        return f"holds a number of more than {MAX_DIGITS} digits"
    return f"holds {quoted(cell)}: a cell is a whole number from 1, ? or empty (.)"
