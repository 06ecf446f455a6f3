"""Puzzles that repeat an earlier one, wholly or nearly, and ids that do."""

import re
from collections import defaultdict
from collections.abc import Iterator
from hashlib import blake2b

from nurikave.puzzle import Cell, Clue, Puzzle
from nurikave.symmetry import SYMMETRIES, canonical_form, turned
from nurikave.wording import plural

_NO_ID = re.compile(r"puzzle|input#\d+")  # what puzzles are called that were given none


class Repeats:
    """Of a puzzle it keeps a short digest and its id, and with `near` its clues."""

    def __init__(self, near: int | None) -> None:
        self._near = near
        self._forms: dict[bytes, tuple[str, int, int]] = {}
        self._ids: dict[str, int] = {}
        self._by_slice: defaultdict[int, list[tuple[int, Puzzle]]] = defaultdict(list)

    def problems(self, position: int, puzzle: Puzzle) -> Iterator[tuple[str, str]]:
        """Each code and message. The puzzle then counts as an earlier one."""
        form, symmetry = canonical_form(puzzle)
        digest = blake2b(form.encode(), digest_size=12).digest()
        id, first, first_symmetry = self._forms.setdefault(digest, (puzzle.id, position, symmetry))
        namesake = self._ids.setdefault(puzzle.id, position)
        if first != position:
            how = "" if symmetry == first_symmetry else ", turned or mirrored"
            yield "duplicate", f"It repeats {id} ({_place(first)}){how}."
            return
        if namesake != position and not _NO_ID.fullmatch(puzzle.id):
            yield "duplicate-id", f"Another puzzle has its id ({_place(namesake)})."
        if self._near:
            if nearest := min(self._near_ones(puzzle, self._near), default=None):
                cells, first, is_turned, id = nearest
                how = ", turned or mirrored" if is_turned else ""
                message = f"It differs in {plural(cells, 'cell')} from {id} ({_place(first)}){how}."
                yield "near-duplicate", message
            for key in _slices(bare := turned(puzzle, 0), self._near):
                self._by_slice[key].append((position, bare))

    def _near_ones(self, puzzle: Puzzle, most: int) -> Iterator[tuple[int, int, bool, str]]:
        for symmetry in SYMMETRIES:
            view = turned(puzzle, symmetry)
            sharing = {p: o for key in _slices(view, most) for p, o in self._by_slice.get(key, ())}
            for position, other in sharing.items():
                cells = len({cell for cell, _ in view.clues.items() ^ other.clues.items()})
                if cells <= most and _board(view) == _board(other):
                    yield cells, position, symmetry != 0, other.id


def _slices(puzzle: Puzzle, most: int) -> set[int]:
    """Deal the cells into one more slice than may differ, and two near puzzles share a slice."""
    count = min(most, puzzle.rows * puzzle.cols) + 1
    slices: list[list[tuple[Cell, Clue]]] = [[] for _ in range(count)]
    for (row, col), clue in puzzle.clues.items():
        slices[(row * (puzzle.cols + 1) + col) % count].append(((row, col), clue))
    return {hash((_board(puzzle), number, *clues)) for number, clues in enumerate(slices)}


def _board(puzzle: Puzzle) -> tuple[str, int, int]:
    return puzzle.kind, puzzle.rows, puzzle.cols


def original_in(message: str) -> int | None:
    """The position of the earlier puzzle that a problem's message names."""
    places = re.findall(r"\(puzzle ([\d,]{1,20}) of the input\)", message)
    return int(places[-1].replace(",", "") or 0) - 1 if places else None


def _place(position: int) -> str:
    return f"puzzle {position + 1:,} of the input"
