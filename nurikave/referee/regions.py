"""The referee's own geometry. A set of cells is an int, with an unused bit after each row."""

from collections.abc import Iterator, Sequence
from functools import cache

from nurikave.board import OPEN, UNDECIDED, WALL, Cell


def regions(marks: Sequence[str], symbols: str) -> list[list[Cell]]:
    """The groups of cells that hold one of `symbols` and are connected by sides."""
    width = len(marks[0]) + 1
    return [list(cells_of(piece, width)) for piece in pieces(holding(marks, symbols), width)]


def holding(marks: Sequence[str], symbols: str) -> int:
    """The cells that hold one of `symbols`."""
    return int("0".join(marks).encode().translate(_digits(symbols))[::-1], 2)


def pieces(cells: int, width: int) -> list[int]:
    """The connected pieces of a set, in reading order of their first cells."""
    found = []
    while cells:
        before, front = cells, cells & -cells
        while front:
            cells ^= front
            front = (front << 1 | front >> 1 | front << width | front >> width) & cells
        found.append(before ^ cells)
    return found


def cells_of(cells: int, width: int) -> Iterator[Cell]:
    """In reading order."""
    skipped = (cells & -cells).bit_length() - 1 if cells else 0
    digits = enumerate(bin(cells >> skipped)[:1:-1], skipped)
    return (divmod(bit, width) for bit, digit in digits if digit == "1")


@cache
def _digits(symbols: str) -> bytes:
    every = WALL + OPEN + UNDECIDED
    return bytes.maketrans(every.encode(), bytes(b"01"[symbol in symbols] for symbol in every))
