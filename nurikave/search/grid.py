"""The search's own geometry. A set of cells is an int, and a ring of unused bits surrounds the
board, so that a step off it lands on no cell."""

from nurikave.puzzle import OPEN, WALL, Cell, Shading

_SYMBOLS = str.maketrans("10", WALL + OPEN)


class Grid:
    def __init__(self, rows: int, cols: int) -> None:
        self.rows = rows
        self.cols = cols
        self.width = cols + 1  # one unused column lies both right of a row and left of the next
        self.cells = sum(((1 << cols) - 1) << self.position((row, 0)) for row in range(rows))
        self.rim = self.cells & self.spread(self.spread(self.cells) & ~self.cells)

    def position(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.width + cell[1] + 1

    def spread(self, cells: int) -> int:
        """The cells and all that lies beside them, on the board or off it."""
        width = self.width
        return cells | cells << 1 | cells >> 1 | cells << width | cells >> width

    def connected(self, start: int, allowed: int) -> int:
        """Where one can walk from `start` over `allowed` cells."""
        width = self.width
        front = start & allowed
        unvisited = allowed ^ front
        while front:
            front = (front << 1 | front >> 1 | front << width | front >> width) & unvisited
            unvisited ^= front
        return allowed ^ unvisited

    def within_steps(self, start: int, allowed: int, steps: int) -> int:
        """`start`, and where one can walk from it in so many steps over `allowed` cells."""
        width = self.width
        front = start
        unvisited = allowed & ~start
        while front and steps:
            front = (front << 1 | front >> 1 | front << width | front >> width) & unvisited
            unvisited ^= front
            steps -= 1
        return start | allowed & ~unvisited

    def squares(self, cells: int) -> int:
        """The first cell of each 2×2 square that the set fills."""
        columns = cells & cells >> self.width
        return columns & columns >> 1

    def shading(self, wall: int) -> Shading:
        text = format(wall, f"0{(self.rows + 2) * self.width}b")[::-1].translate(_SYMBOLS)
        starts = (self.position((row, 0)) for row in range(self.rows))
        return tuple(text[start : start + self.cols] for start in starts)


def lowest(cells: int) -> int:
    """The set's first cell, as a set."""
    return cells & -cells
