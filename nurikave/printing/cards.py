"""A puzzle under its caption, drawn alike on a sheet and in a booklet."""

import re
from typing import NamedTuple, Protocol

from nurikave.board import WALL, Shading, clue_text
from nurikave.printing.entries import Entry
from nurikave.puzzle import Puzzle

INK, MUTED, LINE, WALL_INK = "#14181f", "#5b6372", "#8f96a1", "#4a5363"
_CAPTION_EMS = 16  # the room that a caption has, however narrow its board
_LINE_EMS = 1.25


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Canvas(Protocol):
    """Lengths are in points. Text stands on its baseline at `y`."""

    def fill(self, box: Box, colour: str) -> None: ...

    def outline(self, box: Box, colour: str, weight: float) -> None: ...

    def centred(self, text: str, x: float, y: float, size: float, colour: str) -> None: ...

    def label(
        self, text: str, x: float, y: float, size: float, colour: str, room: float, bold: bool
    ) -> None:
        """Text that starts at `x`, cut short to fit the room."""


class CardStyle(NamedTuple):
    type_size: float
    largest_cell: float
    has_authors: bool = False  # every caption then has room for one, so that boards line up

    @property
    def caption_height(self) -> float:
        return (3 + _LINE_EMS * self.has_authors) * self.type_size

    def cell_side(self, puzzle: Puzzle, width: float, height: float) -> float:
        room = min(width / puzzle.cols, (height - self.caption_height) / puzzle.rows)
        return min(self.largest_cell, room)


def draw_card(
    canvas: Canvas, entry: Entry, heading: str, box: Box, style: CardStyle, *, solved: bool = False
) -> None:
    """The board is as large as fits, at the top of the box and centred with its caption."""
    puzzle, size = entry.puzzle, style.type_size
    side = style.cell_side(puzzle, box.width, box.height)
    width = side * puzzle.cols
    x = box.x + max(0, box.width - max(width, _CAPTION_EMS * size)) / 2
    room = box.x + box.width - x
    canvas.label(heading, x, box.y + size, size, INK, room, bold=True)
    byline = [entry.byline] if style.has_authors and entry.author else []
    for number, line in enumerate([*byline, entry.facts], 1):
        y = box.y + (1 + _LINE_EMS * number) * size
        canvas.label(line, x, y, 0.85 * size, MUTED, room, bold=False)
    board = Box(x, box.y + style.caption_height, width, side * puzzle.rows)
    if solved and entry.solution:
        _draw_walls(canvas, entry.solution, board, side)
    _draw_grid(canvas, puzzle, board, side)


def _draw_walls(canvas: Canvas, solution: Shading, board: Box, side: float) -> None:
    for row, line in enumerate(solution):
        for run in re.finditer(f"{WALL}+", line):
            x, y = board.x + run.start() * side, board.y + row * side
            canvas.fill(Box(x, y, len(run[0]) * side, side), WALL_INK)


def _draw_grid(canvas: Canvas, puzzle: Puzzle, board: Box, side: float) -> None:
    thin, thick = min(0.5, side / 30), min(1.6, side / 10)
    for row in range(1, puzzle.rows):
        canvas.fill(board._replace(y=board.y + row * side - thin / 2, height=thin), LINE)
    for col in range(1, puzzle.cols):
        canvas.fill(board._replace(x=board.x + col * side - thin / 2, width=thin), LINE)
    canvas.outline(board, INK, thick)
    for (row, col), clue in puzzle.clues.items():
        text = clue_text(clue)
        size = side * min(0.58, 1.25 / len(text))
        x, y = board.x + (col + 0.5) * side, board.y + (row + 0.5) * side + 0.36 * size
        canvas.centred(text, x, y, size, INK)
