"""Joining a change with those that other editors made to the same draft meanwhile."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from nurikave.board import Cell
from nurikave.playing.board_data import Packed

_FIELDS = "kind", "rows", "cols", "symmetric", "title", "author"


class Merged(NamedTuple):
    content: Packed
    overwrites: bool  # both changed one cell or field, and the stored value gave way


class _Clue(NamedTuple):
    number: int | None
    is_locked: bool


def merged(before: Packed, after: Packed, stored: Packed) -> Merged | None:
    """The stored content, with each cell and field that differs from `before` to `after`.

    None if that would change a clue that was locked meanwhile, or put one in a wrong place.
    """
    sides = before, after, stored
    fields, contested_fields = _three_way(*({name: s[name] for name in _FIELDS} for s in sides))
    old, new, kept = map(_clues, sides)
    clues, contested_cells = _three_way(old, new, kept)
    rows, cols = fields["rows"], fields["cols"]
    is_resized = len({(side["rows"], side["cols"]) for side in sides}) > 1
    # Resizing a symmetric board moves its clues, so a cell is no longer the same cell.
    are_moved = is_resized and any(side["symmetric"] for side in sides)
    if (
        (are_moved and len({_board(side) for side in sides}) == len(sides))
        or any(row >= rows or col >= cols for row, col in clues)
        or any(cell in kept and kept[cell].is_locked for cell in contested_cells)
    ):
        return None
    places = {row * cols + col: clue for (row, col), clue in sorted(clues.items())}
    content = fields | {
        "clues": [[place, clue.number] for place, clue in places.items()],
        "locked": [place for place, clue in places.items() if clue.is_locked],
    }
    return Merged(content, bool(contested_fields or contested_cells & kept.keys()))


def _three_way(
    before: Mapping[Any, Any], after: Mapping[Any, Any], stored: Mapping[Any, Any]
) -> tuple[dict[Any, Any], set[Any]]:
    """Also gives the keys that the two sides changed in different ways."""
    changed = {key for key in {*before, *after} if before.get(key) != after.get(key)}
    contested = {key for key in changed if stored.get(key) not in (before.get(key), after.get(key))}
    others = {key: value for key, value in stored.items() if key not in changed}
    return others | {key: after[key] for key in changed if key in after}, contested


def _clues(content: Packed) -> dict[Cell, _Clue]:
    cols, locked = content["cols"], set(content["locked"])
    return {divmod(place, cols): _Clue(clue, place in locked) for place, clue in content["clues"]}


def _board(content: Packed) -> tuple[object, ...]:
    return content["rows"], content["cols"], *_clues(content).items()
