"""The referee's own geometry. A set of cells is an int, with an unused bit after each row."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from nurikave.board import OPEN, UNDECIDED, WALL, Cell


def regions(marks: Sequence[str], symbols: str) -> list[list[Cell]]:
    """The groups of cells that hold one of `symbols` and are connected by sides."""
    width = len(marks[0]) + 1
    found = in_reading_order(pieces(holding(marks, symbols), width))
    return [list(cells_of(piece, width)) for piece in found]


def holding(marks: Sequence[str], symbols: str) -> int:
    """The cells that hold one of `symbols`."""
    return int("0".join(marks).encode().translate(_digits(symbols))[::-1], 2)


def pieces(cells: int, width: int) -> list[int]:
    """The connected pieces of a set. The one with the set's last cell comes first."""
    found, slant = [], width - 1
    while cells:
        before, front = cells, 1 << cells.bit_length() - 1
        while front:
            cells ^= front
            # With a copy down and to the left, a step up and a step right reach all four sides.
            front |= front << slant
            front = (front >> width | front << 1) & cells
        found.append(before ^ cells)
    return found


def in_reading_order(sets: Iterable[int]) -> list[int]:
    """By their first cells."""
    return sorted(sets, key=lambda cells: cells & -cells)


def cells_of(cells: int, width: int) -> Iterator[Cell]:
    """In reading order."""
    skipped = (cells & -cells).bit_length() - 1 if cells else 0
    digits = enumerate(bin(cells >> skipped)[:1:-1], skipped)
    return (divmod(bit, width) for bit, digit in digits if digit == "1")


@cache
def _digits(symbols: str) -> bytes:
    every = WALL + OPEN + UNDECIDED
    return bytes.maketrans(every.encode(), bytes(b"01"[symbol in symbols] for symbol in every))
