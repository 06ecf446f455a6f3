"""Boards for a terminal."""

from collections.abc import Collection, Sequence
from itertools import zip_longest

from nurikave.board import OPEN, UNDECIDED, WALL, Cell, CluedBoard, clue_text

_SYMBOLS = {OPEN: ".", UNDECIDED: "_"}


def draw_text(
    puzzle: CluedBoard, marks: Sequence[str] | None = None, highlight: Collection[Cell] = ()
) -> str:
    """Walls are ``#``, open cells ``.``, undecided ones ``_``; highlighted ones are in brackets."""
    clues = {cell: clue_text(clue) for cell, clue in puzzle.clues.items()}
    width = max(map(len, clues.values()), default=1)
    highlight = set(highlight)

    def draw_cell(row: int, col: int) -> str:
        mark = marks[row][col] if marks else OPEN
        text = WALL * width if mark == WALL else clues.get((row, col), _SYMBOLS[mark])
        return f"[{text:>{width}}]" if (row, col) in highlight else f" {text:>{width}} "

    return "\n".join(
        "".join(draw_cell(row, col) for col in range(puzzle.cols)).rstrip()
        for row in range(puzzle.rows)
    )


def side_by_side(drawings: Sequence[str], page_width: int = 100) -> str:
    """Drawings next to each other, or one below the other where they would not fit."""
    gap = "   |   "
    columns = [drawing.splitlines() for drawing in drawings]
    width = max(len(line) for column in columns for line in column)
    if (width + len(gap)) * len(columns) - len(gap) > page_width:
        return "\n\n".join(drawings)
    rows = zip_longest(*columns, fillvalue="")
    return "\n".join(gap.join(line.ljust(width) for line in row).rstrip() for row in rows)
