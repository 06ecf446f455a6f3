"""Finding the puzzles that are near a new one, however it is turned, with no look at all others."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from nurikave.puzzle import Puzzle
from nurikave.symmetry import SYMMETRIES, transform_cells, transform_size

_MOST_FOR_PAIRS = 6  # beyond this, a key for each two slices takes too much memory
_PLACES = 1 << 14  # a clue is kept as one number: its place, and so many for each unit of its value
_LARGEST = 1 << 48


class Near(NamedTuple):
    cells: int  # in which it differs
    number: int  # in the order of adding
    symmetry: int


class Nearness:
    """Deal the cells into two more slices than may differ, and near puzzles share two of them."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._added: list[tuple[object, array[int]]] = []
        self._by_key: defaultdict[int, list[int]] = defaultdict(list)

    def add(self, puzzle: Puzzle) -> None:
        board, clues = _view(puzzle, 0)
        for key in self._keys(board, clues):
            self._by_key[key].append(len(self._added))
        self._added.append((board, array("q", clues)))

    def near(self, puzzle: Puzzle) -> Iterator[Near]:
        """Those added that differ in at most `most` cells."""
        for symmetry in SYMMETRIES:
            board, clues = _view(puzzle, symmetry)
            own = set(clues)
            for number in {
                n for key in self._keys(board, clues) for n in self._by_key.get(key, ())
            }:
                its_board, its_clues = self._added[number]
                cells = len({clue % _PLACES for clue in own.symmetric_difference(its_clues)})
                if cells <= self._most and its_board == board:
                    yield Near(cells, number, symmetry)

    def _keys(self, board: tuple[str, int, int], clues: Sequence[int]) -> set[int]:
        shared = 2 if self._most <= _MOST_FOR_PAIRS else 1
        cols = board[2]
        slices: list[list[int]] = [[] for _ in range(min(self._most, board[1] * cols) + shared)]
        for clue in clues:
            row, col = divmod(clue % _PLACES, cols)
            slices[(row * (cols + 1) + col) % len(slices)].append(clue)
        digests = [hash((board, number, *each)) for number, each in enumerate(slices)]
        return set(map(hash, combinations(digests, shared)))


def _view(puzzle: Puzzle, symmetry: int) -> tuple[tuple[str, int, int], list[int]]:
    rows, cols = transform_size(puzzle.rows, puzzle.cols, symmetry)
    cells = transform_cells(puzzle.clues, puzzle.rows, puzzle.cols, symmetry)
    return (puzzle.kind, rows, cols), sorted(
        row * cols + col + _PLACES * min(clue or 0, _LARGEST)
        for (row, col), clue in zip(cells, puzzle.clues.values(), strict=True)
    )
