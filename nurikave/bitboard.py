"""Bitboard geometry: a set of cells is an int.

Cell (row, col) is bit ``row * stride + col``. The stride is one more than the width, so an empty
guard column keeps a sideways shift from wrapping into the next row.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress

from nurikave.board import OPEN, UNDECIDED, WALL, Cell, Shading

_MOST_TO_PEEL = 24  # with more bits set, one pass over the digits beats taking them one by one
_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


class Board:
    def __init__(self, rows: int, cols: int) -> None:
        self.rows = rows
        self.cols = cols
        self.stride = stride = cols + 1
        first_row = (1 << cols) - 1
        first_col = ((1 << rows * stride) - 1) // ((1 << stride) - 1)
        self.all = first_row * first_col
        self.edge = first_row | first_row << (rows - 1) * stride | first_col | first_col << cols - 1

    def index(self, cell: Cell) -> int:
        return cell[0] * self.stride + cell[1]

    def mask(self, cells: Iterable[Cell]) -> int:
        mask = 0
        for row, col in cells:
            mask |= 1 << row * self.stride + col
        return mask

    def cells(self, mask: int) -> tuple[Cell, ...]:
        """The cells of a set, in reading order."""
        return tuple(divmod(index, self.stride) for index in indices(mask))

    def grow(self, mask: int) -> int:
        """The set together with its neighbours."""
        stride = self.stride
        return (mask | mask << 1 | mask >> 1 | mask << stride | mask >> stride) & self.all

    def border(self, mask: int) -> int:
        """The neighbours of a set that are not in it."""
        return self.grow(mask) & ~mask

    def flood(self, seeds: int, within: int) -> int:
        """All of `within` that is connected to the seeds that lie in it."""
        stride = self.stride
        filled = seeds & within
        while True:
            # Adding carries each seed along its run of cells, a whole run in one step.
            grown = filled | (within + filled ^ within) & within
            grown = (grown | grown >> 1 | grown << stride | grown >> stride) & within
            if grown == filled:
                return filled
            filled = grown

    def fence(self, piece: int, others: int, within: int) -> int:
        """The fewest of a piece's neighbours that still part it from `others`, within a set."""
        border = self.border(piece) & within
        return border & (self.grow(self.flood(others, within & ~border)) | others)

    def pieces(self, mask: int) -> Iterator[int]:
        """The connected pieces of a set, in reading order of their first cells."""
        while mask:
            piece = self.flood(mask & -mask, mask)
            yield piece
            mask ^= piece

    def blocks(self, mask: int) -> int:
        """The top left cells of the 2×2 blocks that lie wholly in a set."""
        pairs = mask & mask >> 1
        return pairs & pairs >> self.stride

    def shading(self, wall: int, undecided: int = 0) -> Shading:
        """A shading with these walls, or marks if some cells are undecided."""
        digits = format(wall, f"0{self.rows * self.stride}b")[::-1]
        symbols = list(digits.replace("1", WALL).replace("0", OPEN))
        for index in indices(undecided):
            symbols[index] = UNDECIDED
        text = "".join(symbols)
        return tuple(text[start : start + self.cols] for start in range(0, len(text), self.stride))

    def where(self, marks: Sequence[str], symbol: str) -> int:
        """The cells of a shading or of marks that hold this symbol."""
        digits = {ord(other): "01"[other == symbol] for other in (WALL, OPEN, UNDECIDED)}
        return int("0".join(marks).translate(digits)[::-1], 2)


def indices(mask: int) -> list[int]:
    """The positions of the set bits, lowest first."""
    if mask.bit_count() > _MOST_TO_PEEL:
        digits = bin(mask)[:1:-1].encode().translate(_DIGIT_VALUES)
        return list(compress(range(len(digits)), digits))
    found = []
    while mask:
        top = mask.bit_length() - 1
        found.append(top)
        mask ^= 1 << top
    found.reverse()
    return found
