"""The store of drafts: one SQLite file, which several editors can share and a kill cannot tear.

Beside its content and `id`, a stored draft has:

- `revision`, which is new after each change, and `changed`, the time of that in milliseconds;
- `position`, its place in its history;
- `previous`, `deleted`, and `copy`, the number by which a copy is named;
- `lastCopy`, the number of the last copy that was made of it;
- `format1Changed`, if it was first stored in format 1, which had no revisions or history.
"""

import json
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path

from platformdirs import user_data_path

from nurikave.editing.drafts import Change, content_of, new_draft, new_id
from nurikave.editing.merging import merged
from nurikave.errors import OutputError
from nurikave.playing.board_data import Packed

FORMAT = 2
UNDO_STEPS = 100
_SECONDS_TO_WAIT = 5  # for another editor that is saving
_TABLES = """
CREATE TABLE IF NOT EXISTS drafts
    (id TEXT PRIMARY KEY, format INTEGER, changed INTEGER, draft TEXT);
CREATE TABLE IF NOT EXISTS history
    (id TEXT, position INTEGER, content TEXT, PRIMARY KEY (id, position));
CREATE TABLE IF NOT EXISTS saved_changes (id TEXT PRIMARY KEY) WITHOUT ROWID;
"""


class DraftStore:
    def __init__(self) -> None:
        folder = os.environ.get("NURIKAVE_DATA") or user_data_path("nurikave", appauthor=False)
        self.path = Path(folder).absolute() / "drafts.sqlite"

    @property
    def id(self) -> str:
        """By this, a browser knows which store its unsaved changes are for."""
        return sha256(os.fsencode(self.path.resolve())).hexdigest()[:16]

    def all(self) -> list[Packed]:
        """The last changed first, with the deleted ones. Those in a later format are left out."""
        with self._opened() as tables:
            return tables.drafts()

    def latest(self, id: str, revision: str | None = None) -> Packed | None:
        """A draft with its `past` and `future`, for an editor that shows this revision of it.

        That is a copy, if the editor's changes went to one. None if there is nothing newer.
        """
        with self._opened() as tables:
            draft = tables.continuing(id, revision)
            if draft is None or (draft["id"], draft["revision"]) == (id, revision):
                return None
            return draft | tables.history(draft)

    def usable_id(self, id: str) -> str:
        """This one, or one that follows from it if its draft is deleted or in a later format."""
        with self._opened() as tables:
            while tables.is_in_later_format(id) or (tables.draft(id) or {}).get("deleted"):
                id = sha256(id.encode()).hexdigest()[:16]
            return id

    def save(self, change: Change) -> None:
        """A change that comes twice counts once. Whatever it cannot join is kept as a copy."""
        with self._opened(to_write=True) as tables:
            if not tables.note_saved(change.id):
                return
            draft = tables.continuing(change.draft, change.against)
            if draft is None:
                draft = new_draft(change.before, change.draft) | {"previous": change.previous}
                tables.advance(draft, change.after, change.id)
            elif draft["revision"] == change.against:
                tables.advance(draft, change.after, change.id, change.step)
            elif result := merged(change.before, change.after, content_of(draft)):
                if result.overwrites:
                    draft = tables.copy(draft, content_of(draft), content_of(draft), new_id())
                tables.advance(draft, result.content, new_id())
            else:
                noted = tables.copy(draft, change.before, change.after, change.id)
                tables.write(noted | {"revision": new_id()})

    def set_deleted(self, id: str, is_deleted: bool) -> None:
        """A deleted draft is only set aside, and later changes to it do not bring it back."""
        with self._opened(to_write=True) as tables:
            if draft := tables.draft(id):
                tables.write(draft | {"deleted": is_deleted, "revision": new_id()})

    def take_format_1(self, id: str, changed: int, contents: list[Packed]) -> bool:
        """Take a browser's copy in format 1: its steps of undo, and last its content.

        Such a copy does not say which store it is for. False if this one lacks its draft.
        """
        with self._opened(to_write=True) as tables:
            if (draft := tables.draft(id)) is None:
                return False
            stored_at = draft.get("format1Changed", 0)
            if changed < stored_at or not tables.note_saved(f"{id}-{changed}"):
                return True
            if draft["revision"] == _format_1_revision(id, stored_at):
                draft |= contents[0] if changed == stored_at else {}
                for content in contents:
                    draft = tables.advance(draft, content, new_id(), changed=changed)
            elif changed > stored_at and contents[-1] != content_of(draft):
                noted = tables.copy(draft, contents[-1], contents[-1], new_id())
                tables.write(noted | {"revision": new_id()})
            return True

    @contextmanager
    def _opened(self, *, to_write: bool = False) -> Iterator["_Tables"]:
        """One transaction. Reading makes no file."""
        try:
            if to_write:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            path = self.path if to_write or self.path.exists() else ":memory:"
            with closing(sqlite3.connect(path, timeout=_SECONDS_TO_WAIT)) as database, database:
                database.executescript(_TABLES)
                database.execute("BEGIN IMMEDIATE" if to_write else "BEGIN")
                yield _Tables(database)
        except (OSError, sqlite3.Error) as error:
            raise OutputError(f"cannot keep drafts in {self.path}: {error}") from error


class _Tables:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._run = database.execute

    def drafts(self, condition: str = "TRUE", *values: object) -> list[Packed]:
        query = f"SELECT format, draft FROM drafts WHERE format <= ? AND {condition}"
        rows = self._run(f"{query} ORDER BY changed DESC", [FORMAT, *values])
        return [
            _from_format_1(json.loads(text)) if format == 1 else json.loads(text)
            for format, text in rows
        ]

    def draft(self, id: str) -> Packed | None:
        return next(iter(self.drafts("id = ?", id)), None)

    def continuing(self, id: str, revision: str | None) -> Packed | None:
        """The draft with this id, unless the revision is that of a copy."""
        draft = self.draft(id)
        if draft is None or revision in (None, draft["revision"]):
            return draft
        return next(iter(self.drafts("json_extract(draft, '$.revision') = ?", revision)), draft)

    def is_in_later_format(self, id: str) -> bool:
        return any(self._run("SELECT 1 FROM drafts WHERE id = ? AND format > ?", [id, FORMAT]))

    def history(self, draft: Packed) -> Packed:
        """In both, the next content that Undo or Redo gives is the last."""
        query = "SELECT position, content FROM history WHERE id = ? ORDER BY position"
        steps = {position: json.loads(text) for position, text in self._run(query, [draft["id"]])}
        now = draft.get("position", 0)
        past = [content for position, content in steps.items() if position < now]
        future = [content for position, content in steps.items() if position > now]
        return {"past": past, "future": future[::-1]}

    def note_saved(self, change: str) -> bool:
        """False if it was saved before."""
        return bool(self._run("INSERT OR IGNORE INTO saved_changes VALUES (?)", [change]).rowcount)

    def advance(
        self, draft: Packed, content: Packed, revision: str, step: str = "edit", changed: int = 0
    ) -> Packed:
        id, position = draft["id"], draft.get("position", 0)
        if step in ("undo", "redo"):
            position += 1 if step == "redo" else -1
        elif content != content_of(draft):
            self._remember(id, position, content_of(draft))
            position += step != "amend"
            forgotten = "DELETE FROM history WHERE id = ? AND position NOT BETWEEN ? AND ?"
            self._run(forgotten, [id, position - UNDO_STEPS, position])
        self._remember(id, position, content)
        changed = changed or time.time_ns() // 10**6
        draft = draft | content | {"revision": revision, "position": position, "changed": changed}
        self.write(draft)
        return draft

    def copy(self, draft: Packed, before: Packed, after: Packed, revision: str) -> Packed:
        """Stores a copy, and gives the draft with a note of it."""
        number = 1 + max(each.get("copy", 0) for each in self.drafts())
        copy = new_draft(before) | {"copy": number, "deleted": draft.get("deleted", False)}
        self.advance(copy, after, revision)
        return draft | {"lastCopy": number}

    def write(self, draft: Packed) -> None:
        if self.is_in_later_format(draft["id"]):
            raise OutputError("a later release of nurikave has changed this draft")
        row = draft["id"], FORMAT, draft["changed"], json.dumps(draft)
        self._run("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?)", row)

    def _remember(self, id: str, position: int, content: Packed) -> None:
        row = id, position, json.dumps(content)
        self._run("INSERT OR REPLACE INTO history VALUES (?, ?, ?)", row)


def _from_format_1(old: Packed) -> Packed:
    id, changed = old["id"], old["changed"]
    times = {"changed": changed, "format1Changed": changed}
    return content_of(old) | times | {"id": id, "revision": _format_1_revision(id, changed)}


def _format_1_revision(id: str, changed: int) -> str:
    return f"{id}-{changed}"
