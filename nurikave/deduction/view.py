"""The engine's bitboards as the user sees them."""

from collections.abc import Sequence

from nurikave.board import Board
from nurikave.deduction.position import Position
from nurikave.puzzle import Cell, Puzzle, Shading, cell_name, clue_text
from nurikave.symmetry import inverse, transform_cell, transform_shading

_MOST_NAMED = 8


class View:
    """A puzzle, and the board that the engine solves it on after turning it by `symmetry`."""

    def __init__(self, puzzle: Puzzle, symmetry: int = 0) -> None:
        self.puzzle = puzzle
        size = puzzle.rows, puzzle.cols
        self.board = Board(*(size[::-1] if symmetry % 2 else size))
        self.clues = dict(
            sorted(
                (self.board.index(transform_cell(cell, *size, symmetry)), clue)
                for cell, clue in puzzle.clues.items()
            )
        )
        self._back = inverse(symmetry)

    def cells(self, mask: int) -> tuple[Cell, ...]:
        board = self.board
        turned = (transform_cell(c, board.rows, board.cols, self._back) for c in board.cells(mask))
        return tuple(sorted(turned))

    def marks(self, wall: int, free: int) -> Shading:
        return transform_shading(self.board.shading(wall, free), self._back)

    def first(self, mask: int) -> str:
        return cell_name(self.cells(mask)[0])

    def names(self, mask: int) -> str:
        """Such as "R1C1, R1C2 and R2C2"."""
        return listing([cell_name(cell) for cell in self.cells(mask)])

    def are(self, mask: int, value: str) -> str:
        """Such as "R1C1 and R1C2 are wall"."""
        return f"{self.names(mask)} {'are' if mask & mask - 1 else 'is'} {value}"

    def decided(self, wall: int, open_: int) -> str:
        """Such as "R1C1 is wall and R2C2 is open"."""
        parts = (wall, "wall"), (open_, "open")
        return " and ".join(self.are(mask, value) for mask, value in parts if mask)

    def clues_in(self, position: Position, mask: int) -> str:
        """Such as "the 3 at R1C1 and the ? at R2C2"."""
        cells = self.cells(mask & position.clue_cells)
        return listing([f"the {clue_text(self.puzzle.clues[c])} at {cell_name(c)}" for c in cells])


def listing(items: Sequence[str]) -> str:
    if len(items) > _MOST_NAMED:
        items = [*items[: _MOST_NAMED - 1], f"{len(items) - _MOST_NAMED + 1} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def they_are(cells: int) -> str:
    return "they are" if cells & cells - 1 else "it is"
