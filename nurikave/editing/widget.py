"""The Python half of the editor in a notebook. The other half is web/editor/widget.ts."""

from typing import Any

import anywidget
import traitlets

from nurikave.drawing.svg import draw_svg
from nurikave.editing.answers import facts
from nurikave.editing.drafts import Change, content_of, new_draft, new_id, packed, puzzle_of
from nurikave.editing.session import Session
from nurikave.editing.store import DraftStore
from nurikave.playing.board_data import Packed
from nurikave.puzzle import Puzzle, require_puzzle
from nurikave.web_assets import asset


class EditorWidget(anywidget.AnyWidget):
    _esm = asset("editor_widget.js")
    _style = traitlets.Unicode(asset("editor.css")).tag(sync=True)
    _facts = traitlets.Dict().tag(sync=True)
    _draft = traitlets.Dict().tag(sync=True)  # as it is shown
    _session: Session | None = None

    def __init__(self, puzzle: Puzzle, timeout: float) -> None:
        self._given, self._store = puzzle, DraftStore()
        super().__init__(_draft=new_draft(packed(puzzle)), _facts=facts(self._store))
        self._session = session = Session(self.send, timeout, self._store)
        self.on_msg(lambda widget, request, buffers: session.hear(request))

    @property
    def puzzle(self) -> Puzzle:
        """One that was given keeps its id and fields until it is changed.

        One that is set becomes a draft of its own, unless it keeps every clue of the one shown.
        """
        shown = puzzle_of(self._draft)
        return self._given if packed(shown) == packed(self._given) else shown

    @puzzle.setter
    def puzzle(self, puzzle: Puzzle) -> None:
        old, id, revision = content_of(self._draft), self._draft["id"], self._draft["revision"]
        new = packed(require_puzzle(puzzle))
        if (new["rows"], new["cols"]) == (old["rows"], old["cols"]):
            places = {place for place, _ in new["clues"]}
            new["locked"] = [place for place in old["locked"] if place in places]
            new["symmetric"] = old["symmetric"]
        if _loses_nothing(old, new):
            change = Change(new_id(), id, revision, old, new)
        else:
            if revision is None:
                self._store.save(Change(new_id(), id, None, old, old))
            change = Change(new_id(), new_id(), None, new, new, previous=id)
        self._store.save(change)
        self._draft = new_draft(new, change.draft) | {"revision": change.id}
        self._given = puzzle
        self.send({"topic": "open", "draft": self._draft})

    def close(self) -> None:
        if self._session:
            self._session.close()
        super().close()

    def __repr__(self) -> str:
        return f"<Editor for {self.puzzle!r}>"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """With a picture, for viewers that cannot run a widget."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | {"image/svg+xml": draw_svg(self.puzzle)}, metadata


def _loses_nothing(old: Packed, new: Packed) -> bool:
    if not old["clues"]:
        return old["title"] in ("", new["title"])
    is_same_board = all(old[name] == new[name] for name in ("kind", "rows", "cols"))
    return is_same_board and dict(old["clues"]).items() <= dict(new["clues"]).items()
