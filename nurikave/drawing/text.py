"""Boards for a terminal."""

from collections.abc import Collection, Sequence
from itertools import zip_longest

from nurikave.puzzle import OPEN, UNDECIDED, WALL, Cell, Puzzle, clue_text

_SYMBOLS = {OPEN: ".", UNDECIDED: "_"}
_MOST_LISTED = 8


def draw_text(
    puzzle: Puzzle, marks: Sequence[str] | None = None, highlight: Collection[Cell] = ()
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


def printable(text: str) -> str:
    """A user's text with its control characters spelled out, so that it cannot steer a terminal."""
    return "".join(
        char if char.isprintable() or char == "\u3000" else ascii(char)[1:-1] for char in text
    )


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def listing(items: Sequence[str]) -> str:
    """Such as "a, b and c". A long list ends in how many more there are."""
    if len(items) > _MOST_LISTED:
        items = [*items[: _MOST_LISTED - 1], f"{len(items) - _MOST_LISTED + 1} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
