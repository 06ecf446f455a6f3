"""A draft as the editor holds it (web/editor/draft.ts).

Its *content* is what a setter edits. A cell is its place in reading order.
"""

import re
import secrets
from typing import Any, NamedTuple

from nurikave.errors import InputError
from nurikave.generation.making import id_for
from nurikave.playing.board_data import Packed
from nurikave.puzzle import Puzzle
from nurikave.web_assets import pack_board

LARGEST_SIDE = 64
LONGEST_TEXT = 200
_LARGEST_NUMBER = 99_999
_TEXTS = "title", "author"
_CONTENT = "kind", "rows", "cols", "clues", "locked", "symmetric", *_TEXTS
_STEPS = "edit", "amend", "undo", "redo"


class Change(NamedTuple):
    """One step of one editor. It holds the content before it, so it can be merged however old."""

    id: str  # also of the revision that it makes, unless it has to be merged
    draft: str
    against: str | None  # the revision that the editor showed; None if the draft was not stored
    before: Packed
    after: Packed
    step: str = "edit"  # `amend` joins the edit before it, as a second digit does
    previous: str | None = None  # of a new draft: the one to which Undo leads back


def new_id() -> str:
    return secrets.token_hex(8)


def new_draft(content: Packed, id: str | None = None) -> Packed:
    """One that is not stored yet, and so has no revision."""
    return content | {"id": id or new_id(), "revision": None, "changed": 0}


def content_of(draft: Packed) -> Packed:
    return {name: draft[name] for name in _CONTENT}


def packed(puzzle: Puzzle) -> Packed:
    _require_editable(puzzle)
    texts = {name: _text(puzzle.fields.get(name)) for name in _TEXTS}
    return pack_board(puzzle) | texts | {"kind": str(puzzle.kind), "locked": [], "symmetric": False}


def puzzle_of(content: Any) -> Puzzle:
    try:
        cols = content["cols"]
        clues = {divmod(place, cols): clue for place, clue in content["clues"]}
        fields = {name: text for name in _TEXTS if (text := _text(content.get(name)))}
        puzzle = Puzzle(content["kind"], content["rows"], cols, clues, fields=fields)
    except (KeyError, TypeError, ValueError, ZeroDivisionError, AttributeError) as error:
        raise InputError(f"that is no draft: {error}") from None
    _require_editable(puzzle)
    return puzzle.replace(id=id_for(puzzle))


def checked_content(content: Any) -> Packed:
    """With the known fields alone."""
    clean = packed(puzzle_of(content))
    if not isinstance(content.get("locked"), list):
        raise InputError("a draft says which clues are locked")
    locked = [place for place, _ in clean["clues"] if place in content["locked"]]
    return clean | {"locked": locked, "symmetric": bool(content.get("symmetric"))}


def checked_change(change: Any) -> Change:
    if not isinstance(change, dict) or change.get("step") not in _STEPS:
        raise InputError(f"a change is one of these steps: {', '.join(_STEPS)}")
    id, draft = (checked_id(change.get(name)) for name in ("id", "draft"))
    against, previous = (
        None if change.get(name) is None else checked_id(change[name])
        for name in ("against", "previous")
    )
    before, after = (checked_content(change.get(name)) for name in ("before", "after"))
    return Change(id, draft, against, before, after, change["step"], previous)


def checked_id(id: object) -> str:
    if not (isinstance(id, str) and re.fullmatch(r"[\w-]{1,120}", id, re.ASCII)):
        raise InputError("an id is a short word")
    return id


def _require_editable(puzzle: Puzzle) -> None:
    if max(puzzle.rows, puzzle.cols) > LARGEST_SIDE:
        raise InputError(
            f"the editor takes up to {LARGEST_SIDE} cells a side, not {puzzle.rows}×{puzzle.cols}"
        )
    if max(filter(None, puzzle.clues.values()), default=0) > _LARGEST_NUMBER:
        raise InputError(f"the editor takes clues up to {_LARGEST_NUMBER:,}")


def _text(value: object) -> str:
    return value.encode(errors="replace").decode()[:LONGEST_TEXT] if isinstance(value, str) else ""
