"""Rows of cells to clues: what a cell may hold, in any format that spells cells out."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from nurikave.board import Cell, Clue, cell_name
from nurikave.formats.parsed import MAX_DIGITS, ReadError, Size, quoted
from nurikave.puzzle import require_size

PLAYER_MARKS = ("#", "+")
_LOOKALIKES = str.maketrans(
    dict.fromkeys("·・･•∙⋅。□☐⬜", ".")
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("│┃║¦╎┆", "|")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\ufe0f", "")
    | {"ｷ": ".", "ﾗ": "×"}  # the bytes of · and × in Windows-1252 are Shift-JIS too
)
_NUMBER = re.compile(rf"([0-9]{{1,{MAX_DIGITS}}})(?:[.,]00?)?|[0-9](?:\.[0-9]+)?[eE]\+0?[0-9]")


class Row(NamedTuple):
    line: int | None
    cells: list[str]


def plain(text: str) -> str:
    """The text with full-width forms and look-alike marks as ASCII."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFKC", text.translate(_LOOKALIKES)).translate(_LOOKALIKES)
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


def spelled_out(rows: Sequence[Row]) -> list[Row]:
    """Rows of one word each as a cell a character, unless they are a single column."""
    words = [row.cells[0] for row in rows if len(row.cells) == 1]
    is_column = all(re.fullmatch(r"[1-9]\d*(\.0)?|.?", word) for word in words)
    if len(words) < len(rows) or (is_column and not all(re.fullmatch(r"\d\d+", w) for w in words)):
        return list(rows)
    text = "".join(words)
    zeros_are_empty = "0" in text and not re.search("[-._]", text) and len(words) > 1
    if not zeros_are_empty and len({len(re.sub(r"\d+", "1", word)) for word in words}) == 1:
        for row in rows:
            if digits := re.search(r"\d\d+", row.cells[0]):
                cause = f"{quoted(digits[0])} could be one clue or several"
                raise ReadError(f"{cause}: put spaces between the cells", row.line)
    return [Row(row.line, list(row.cells[0])) for row in rows]


def size_of(rows: Sequence[Row]) -> Size:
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


def require_stated_size(rows: Sequence[Row], stated: Size) -> None:
    found = size_of(rows) if rows else (0, 0)
    if found != stated:
        raise ReadError(
            f"the header says {stated[0]}×{stated[1]}, but the grid is {found[0]}×{found[1]} "
            "(rows×columns)"
        )


def folded(rows: Sequence[Row], size: Size) -> list[Row]:
    """All the cells of a board of this size, given on one line or a line each, as its rows."""
    height, width = size
    cells = [cell for row in rows for cell in row.cells]
    is_flat = len(rows) in (1, len(cells)) and len(cells) >= height * width
    if not is_flat or cells[height * width :] not in ([], [""]):
        return list(rows)
    return [Row(rows[0].line, cells[r * width : (r + 1) * width]) for r in range(height)]


def clues_within(rows: Sequence[Row], size: Size) -> dict[Cell, Clue]:
    """Of a board whose size the caller gives: empty cells at its ends count for nothing."""
    rows = folded(rows, size)
    if not any("" in row.cells for row in rows):  # a sheet's rows may lack their last blanks
        size_of(rows)
    clues = clues_of(rows)
    for row, col in clues:
        if row >= size[0] or col >= size[1]:
            cause = f"the clue at {cell_name((row, col))} is outside the {size[0]}×{size[1]} board"
            raise ReadError(f"{cause} that --size gives", rows[row].line)
    return clues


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
    # Beside another mark for empty cells, 0 is a clue and - is how pzprv3 writes ?.
    for mark, meaning in ("0", "a clue of 0"), ("-", "an unknown clue"):
        if mark in marks and (len(marks) > 1 or any("." in row.cells for row in rows)):
            raise ReadError(
                f"{mark!r} at {cell_name(marks[mark])} could be an empty cell or {meaning}: "
                "mark all empty cells alike, and write an unknown clue as ?",
                rows[marks[mark][0]].line,
            )
    return clues


def marked_clues(rows: Sequence[Row], stated: Size) -> dict[Cell, Clue]:
    """The clues of a saved game, which states its size and may hold a player's marks."""
    require_stated_size(rows, stated)
    return clues_of(
        [Row(line, ["." if c in PLAYER_MARKS else c for c in cells]) for line, cells in rows]
    )


def refuse_unknown_for_empty(clues: dict[Cell, Clue]) -> None:
    unknown = sum(clue is None for clue in clues.values())
    if 2 * unknown > len(clues) > 6:
        rows, cols = map(set, zip(*clues, strict=True))
        if len(clues) == (max(rows) + 1) * (max(cols) + 1):
            raise ReadError(
                "every cell is a number or ?, so ? may stand for an empty cell and not for an "
                "unknown clue: write . in empty cells"
            )


def is_clue_list(rows: Sequence[Row]) -> bool:
    """Two or three numbers a line, with far more that are not 0 than a board has clues."""
    widths = {len(row.cells) for row in rows}
    if widths != {3} and (widths != {2} or len(rows) < 3):
        return False
    numbers = [[number_in(cell) for cell in row.cells] for row in rows]
    filled = [bool(number) for row in numbers for number in row]
    is_full = 2 * sum(filled) > len(filled) and any(map(all, zip(*numbers, strict=True)))
    return is_full and not any(None in row for row in numbers)


def _complaint(cell: str) -> str:
    if cell.isdecimal() and len(cell) > MAX_DIGITS:
        return f"holds a number of more than {MAX_DIGITS} digits"
    if cell.strip("#■█") == "":
        return (
            f"holds {quoted(cell)}, which is shading, so this is an answer: write . in its place, "
            "or give the file to hint --marks"
        )
    if re.fullmatch("[A-Za-z]", cell):
        return (
            f"holds {cell!r}. A letter may be a clue over 9, as A is 10: write a clue as a number, "
            "with spaces between the cells, and an empty cell as ."
        )
    return f"holds {quoted(cell)}: a cell is a whole number from 1, ? or empty (.)"
