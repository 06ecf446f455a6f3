"""Puzzles that repeat an earlier one, wholly or nearly, and ids that do."""

import re
from collections.abc import Iterator
from hashlib import blake2b

from nurikave.nearness import Nearness
from nurikave.puzzle import Puzzle
from nurikave.studies.rows import Row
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

    def problems(self, position: int, puzzle: Puzzle) -> Iterator[Row]:
        """Its problems with earlier puzzles. The puzzle then counts as an earlier one."""
        form, symmetry = canonical_form(puzzle)
        digest = blake2b(form.encode(), digest_size=12).digest()
        id, first, first_symmetry = self._forms.setdefault(digest, (puzzle.id, position, symmetry))
        namesake = self._ids.setdefault(puzzle.id, position)
        if first != position:
            yield _repeat("duplicate", "repeats", id, first, symmetry != first_symmetry)
            return
        if namesake != position and not _NO_ID.fullmatch(puzzle.id):
            yield {
                "code": "duplicate-id",
                "message": f"Another puzzle has its id ({_place(namesake)}).",
                "original": {"id": puzzle.id, "index": namesake},
            }
        if self._nearness:
            if nearest := min(self._nearness.near(puzzle), default=None):
                first, id = self._kept[nearest.number]
                relation = f"differs in {plural(nearest.cells, 'cell')} from"
                yield _repeat("near-duplicate", relation, id, first, bool(nearest.symmetry))
            self._nearness.add(puzzle)
            self._kept.append((position, puzzle.id))


def _repeat(code: str, relation: str, id: str, position: int, is_turned: bool) -> Row:
    how = ", turned or mirrored" if is_turned else ""
    message = f"It {relation} {id} ({_place(position)}){how}."
    return {"code": code, "message": message, "original": {"id": id, "index": position}}


def _place(position: int) -> str:
    return f"puzzle {position + 1:,} of the input"
