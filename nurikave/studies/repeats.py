"""Puzzles that repeat an earlier one, wholly or nearly, and ids that do."""

import re
from collections.abc import Iterator
from hashlib import blake2b

from nurikave.nearness import Nearness
from nurikave.puzzle import Puzzle
from nurikave.symmetry import canonical_form
from nurikave.wording import plural

_NO_ID = re.compile(r"puzzle|input#\d+")  # what puzzles are called that were given none


class Repeats:
    """Of a puzzle it keeps a short digest and its id, and with `near` its clues."""

    def __init__(self, near: int | None) -> None:
        self._nearness = Nearness(near) if near else None
        self._kept: list[tuple[int, str]] = []  # the position and id of each in there
        self._forms: dict[bytes, tuple[str, int, int]] = {}
        self._ids: dict[str, int] = {}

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
        if self._nearness:
            if nearest := min(self._nearness.near(puzzle), default=None):
                first, id = self._kept[nearest.number]
                how = ", turned or mirrored" if nearest.symmetry else ""
                cells = plural(nearest.cells, "cell")
                yield "near-duplicate", f"It differs in {cells} from {id} ({_place(first)}){how}."
            self._nearness.add(puzzle)
            self._kept.append((position, puzzle.id))


def original_in(message: str) -> int | None:
    """The position of the earlier puzzle that a problem's message names."""
    places = re.findall(r"\(puzzle ([\d,]{1,20}) of the input\)", message)
    return int(places[-1].replace(",", "") or 0) - 1 if places else None


def _place(position: int) -> str:
    return f"puzzle {position + 1:,} of the input"
