"""A draft as the editor holds it (web/draft.js), and the store in which drafts outlive it."""

import json
import os
import re
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from nurikave.arguments import is_whole
from nurikave.errors import InputError, OutputError
from nurikave.generation.making import id_for
from nurikave.playing.board_data import Packed, pack_board
from nurikave.puzzle import Puzzle

DRAFT_FORMAT = 1
LARGEST_SIDE = 64
LONGEST_TEXT = 200
_LARGEST_NUMBER = 99_999
_TEXTS = "title", "author"
_SECONDS_TO_WAIT = 5  # for another editor that is saving


def packed_draft(puzzle: Puzzle, id: str | None = None, changed: int = 0) -> Packed:
    """`changed` is in milliseconds. Of two states of a draft, the later one wins."""
    _require_editable(puzzle)
    texts = {name: _text(puzzle.fields.get(name)) for name in _TEXTS}
    own = {"id": id or secrets.token_hex(8), "changed": changed, "locked": [], "symmetric": False}
    return {"format": DRAFT_FORMAT, **pack_board(puzzle), "kind": puzzle.kind.name, **texts, **own}


def puzzle_of(draft: Any) -> Puzzle:
    try:
        cols = draft["cols"]
        clues = {divmod(place, cols): clue for place, clue in draft["clues"]}
        fields = {name: text for name in _TEXTS if (text := _text(draft.get(name)))}
        puzzle = Puzzle(draft["kind"], draft["rows"], cols, clues, fields=fields)
    except (KeyError, TypeError, ValueError, ZeroDivisionError, AttributeError) as error:
        raise InputError(f"that is no draft: {error}") from None
    _require_editable(puzzle)
    return puzzle.replace(id=id_for(puzzle))


def checked_draft(draft: Any) -> Packed:
    """With the known fields alone."""
    puzzle, id, changed = puzzle_of(draft), draft.get("id"), draft.get("changed")
    if not (isinstance(id, str) and re.fullmatch(r"[\w-]{1,80}", id, re.ASCII)):
        raise InputError("a draft's id is a short word")
    if not (is_whole(changed) and 0 <= changed < 1 << 53 and isinstance(draft.get("locked"), list)):
        raise InputError("a draft says when it was changed, and which clues are locked")
    clean = packed_draft(puzzle, id, changed)
    locked = [place for place, _ in clean["clues"] if place in draft["locked"]]
    return clean | {"locked": locked, "symmetric": bool(draft.get("symmetric"))}


def _require_editable(puzzle: Puzzle) -> None:
    if max(puzzle.rows, puzzle.cols) > LARGEST_SIDE:
        raise InputError(
            f"the editor takes up to {LARGEST_SIDE} cells a side, not {puzzle.rows}×{puzzle.cols}"
        )
    if max(filter(None, puzzle.clues.values()), default=0) > _LARGEST_NUMBER:
        raise InputError(f"the editor takes clues up to {_LARGEST_NUMBER:,}")


def _text(value: object) -> str:
    return value.encode(errors="replace").decode()[:LONGEST_TEXT] if isinstance(value, str) else ""


class DraftStore:
    """One SQLite file, which several editors can share and a kill cannot tear."""

    def __init__(self) -> None:
        folder = os.environ.get("NURIKAVE_DATA") or user_data_path("nurikave", appauthor=False)
        self.path = Path(folder) / "drafts.sqlite"

    def all(self) -> list[Packed]:
        """The last changed first. Those in a later format are left alone."""
        if not self.path.exists():
            return []
        with self._opened() as database:
            query = "SELECT draft FROM drafts WHERE format = ? ORDER BY changed DESC"
            return [json.loads(text) for (text,) in database.execute(query, [DRAFT_FORMAT])]

    def keep(self, draft: Packed) -> None:
        with self._opened() as database:
            database.execute(
                "INSERT INTO drafts VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE "
                "SET changed = excluded.changed, draft = excluded.draft "
                "WHERE excluded.changed > changed AND excluded.format = format",
                [draft["id"], DRAFT_FORMAT, draft["changed"], json.dumps(draft)],
            )

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, _SECONDS_TO_WAIT)) as database, database:
                database.execute(
                    "CREATE TABLE IF NOT EXISTS drafts "
                    "(id TEXT PRIMARY KEY, format INTEGER, changed INTEGER, draft TEXT)"
                )
                yield database
        except (OSError, sqlite3.Error) as error:
            raise OutputError(f"cannot keep drafts in {self.path}: {error}") from error
