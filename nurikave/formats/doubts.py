"""Rows that can be read as a board, but are more likely something else."""

import re
from collections.abc import Collection, Sequence

from nurikave.formats.cells import Row, is_empty_mark, number_in
from nurikave.puzzle import Cell, Margin

AS_CLUE_LIST = "give --clue-list row,col,value (in the lines' order) and --origin 0 or 1"
_LONGEST_LONE_ROW = 8  # a longer one may be a whole board on one line


def doubt_about(rows: Sequence[Row], is_spaced: bool = False) -> str | None:
    """What else rows of no stated size could be. `is_spaced`: spaces part their cells."""
    cells = [cell for row in rows for cell in row.cells]
    clues = [cell for cell in cells if cell and not is_empty_mark(cell)]
    if len(cells) == 1:
        return (
            "a lone cell could be a stray number, or a part of a grid with blanks for empty cells"
        )
    if len(cells) == len(rows):
        return f"these {len(rows)} lines could be one column, or a larger board with a cell a line"
    if is_clue_list(rows):
        return f"these lines could be a list of clues: {AS_CLUE_LIST}"
    if len(clues) == len(cells) and not question_mark_warning(rows):
        return "no cell here is empty, so blanks may stand for empty cells: write a . in each"
    is_plain_row = is_spaced and clues and "0" not in cells and len(cells) <= _LONGEST_LONE_ROW
    if len(rows) == 1 and not is_plain_row:
        return "a lone row could be a stray line, or a larger board on one line"
    return None


def doubt_about_blanks(clues: Collection[Cell], height: int, width: int) -> str | None:
    """Of a board whose blanks were read as empty cells, one character a cell."""
    if any((row, col + 1) in clues for row, col in clues):
        return "blanks stand for empty cells, and two digits may be one clue: write a . in each"
    # Then a cell may be two characters wide, if that makes the board nearer to a square.
    if len({col % 2 for _, col in clues}) == 1 and (width + 1) // 2 * width >= height**2:
        return "blanks stand for empty cells, and may part cells too: write a . in each"
    return None


def is_clue_list(rows: Sequence[Row]) -> bool:
    """Two or three numbers a line, with far more that are not 0 than a board has clues."""
    numbers = [[number_in(cell) for cell in row.cells] for row in rows]
    if any(None in row for row in numbers):
        return False
    widths = set(map(len, numbers))
    if widths != {3} and (widths != {2} or len(rows) < 3):
        return False
    filled = [bool(number) for row in numbers for number in row]
    return 2 * sum(filled) > len(filled) and any(map(all, zip(*numbers, strict=True)))


def ends_as_clue_list(lines: Sequence[str]) -> bool:
    """Of lines that are no grid: whether they are one, past a size and a count."""
    rows = [Row(None, re.findall(r"[^\s,;:()\[\]]+", line)) for line in lines]
    start = sum(len(row.cells) < 3 for row in rows[:2])
    return len(rows) > start and len(rows[-1].cells) == 3 and is_clue_list(rows[start:])


def question_mark_warning(rows: Sequence[Row]) -> str | None:
    cells = [cell for row in rows for cell in row.cells]
    has_empty = any(not cell or is_empty_mark(cell) for cell in cells)
    if has_empty or len(cells) < 4 or 2 * cells.count("?") <= len(cells):
        return None
    return "each ? is read as a clue of unknown size, which leaves no cell empty: write . for empty"


def blank_margin(rows: Sequence[Row]) -> Margin | None:
    """Of a sheet, to which a stray separator adds a row or a column."""
    filled = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row.cells) if cell]
    if not filled:
        return None
    last_row, last_col = map(max, zip(*filled, strict=True))
    margin = Margin(filled[0][0], len(rows) - 1 - last_row, len(rows[0].cells) - 1 - last_col)
    return margin if any(margin) else None


def with_dots_for_blanks(lines: Sequence[str]) -> str | None:
    """Equally long lines as a compact grid, if their blanks can only be empty cells."""
    words = [list(re.finditer("[^ ]+", line)) for line in lines]
    is_aligned = any(
        len({tuple(word.span()[side] for word in row) for row in words}) == 1 for side in (0, 1)
    )
    is_header = lines[0].split() == [str(len(lines) - 1), str(len(lines[0]))]
    # Without a blank at the end of a line, an editor may have trimmed them.
    if is_aligned or is_header or not any(line.endswith(" ") for line in lines):
        return None
    return "\n".join(lines).replace(" ", ".")
