"""How often each cell is wall, as a heat map shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from nurikave.board import OPEN, WALL, CluedBoard, clue_text


class Heat(NamedTuple):
    wall_counts: Sequence[Sequence[int]]
    total: int  # above 0

    def percent(self, row: int, col: int) -> int:
        """It is 0 or 100 only for a cell that is the same in all solutions."""
        walls = self.wall_counts[row][col]
        nearest = (200 * walls + self.total) // (2 * self.total)
        return nearest if walls in (0, self.total) else min(99, max(1, nearest))


def heat_text(puzzle: CluedBoard, heat: Heat) -> str:
    """Cells that are always wall are ``#``, and those that never are ``.`` or their clue."""

    def text_of(row: int, col: int) -> str:
        if (row, col) in puzzle.clues:
            return clue_text(puzzle.clues[row, col])
        percent = heat.percent(row, col)
        return {0: OPEN, 100: WALL * 3}.get(percent, f"{percent}%")

    rows = [[text_of(row, col) for col in range(puzzle.cols)] for row in range(puzzle.rows)]
    width = max(3, *(len(text) for row in rows for text in row))
    return "\n".join("".join(f" {text:>{width}}" for text in row) for row in rows)
