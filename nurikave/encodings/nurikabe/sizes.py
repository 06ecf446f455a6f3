"""Stating sizes in the way that solvers find easiest. Nothing here changes the solutions."""

from nurikave.bitboard import Board, indices
from nurikave.encodings.encoding import Encoding
from nurikave.encodings.nurikabe.owners import Owners
from nurikave.encodings.nurikabe.rooms import Island, Rooms

_LARGEST_EASY_COUNT = 8  # past it, partial sums save more time than they take to build
_WALL_COUNT_PAYS = 1.5  # while the wall left is at most this many times the largest island
_ISLAND_COUNT_PAYS = 4  # while an island is at most this many times the wall left


def count_the_wall_if_small(encoding: Encoding, rooms: Rooms) -> Island | None:
    """The wall's size follows from the islands', but says much where islands are huge.

    Returns an island whose size then follows from the rest, if it is too large to count.
    """
    if rooms.wall_size is None:
        return None
    wall_left = rooms.wall_size - encoding.known_wall.bit_count()
    largest = max(rooms.islands, key=lambda island: island.spare, default=None)
    if largest is None or wall_left > _WALL_COUNT_PAYS * largest.spare:
        return None
    with encoding.model.adding("implied"):
        count_cells(encoding, encoding.wall, encoding.undecided, wall_left)
    return largest if largest.spare > _ISLAND_COUNT_PAYS * wall_left else None


def count_cells(encoding: Encoding, literals: Owners | list[int], cells: int, count: int) -> None:
    if min(count, cells.bit_count() - count) <= _LARGEST_EASY_COUNT:
        encoding.model.exactly([literals[index] for index in indices(cells)], count)
    else:
        in_patches = _in_patches(encoding.board, indices(cells))
        encoding.model.exactly_by_halves([literals[index] for index in in_patches], count)


def _in_patches(board: Board, cells: list[int]) -> list[int]:
    """Halve the cells across their longer side, again and again.

    A totalizer's partial sums then count compact patches, which is what a proof needs to name.
    """
    if len(cells) <= 8:
        return cells
    columns = [index % board.stride for index in cells]
    is_wide = max(columns) - min(columns) > max(cells) // board.stride - min(cells) // board.stride
    cells = [i for _, i in sorted(zip(columns, cells, strict=True))] if is_wide else sorted(cells)
    middle = len(cells) // 2
    return _in_patches(board, cells[:middle]) + _in_patches(board, cells[middle:])
