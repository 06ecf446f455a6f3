"""The Python half of the editor in a notebook. The other half is web/editor_widget.js."""

import time
from typing import Any

import anywidget
import traitlets

from nurikave.drawing.svg import draw_svg
from nurikave.editing.answers import FACTS
from nurikave.editing.drafts import checked_draft, packed_draft, puzzle_of
from nurikave.editing.session import Session
from nurikave.playing.web_assets import asset
from nurikave.puzzle import Puzzle, require_puzzle


class EditorWidget(anywidget.AnyWidget):
    _esm = asset("editor_widget.js")
    _style = traitlets.Unicode(asset("editor.css")).tag(sync=True)
    _facts = traitlets.Dict(FACTS).tag(sync=True)
    _draft = traitlets.Dict().tag(sync=True)
    _session: Session | None = None

    def __init__(self, puzzle: Puzzle, timeout: float) -> None:
        super().__init__(_draft=packed_draft(puzzle))
        self._given = puzzle
        self._session = session = Session(self.send, timeout)
        self.on_msg(lambda widget, request, buffers: session.hear(request))

    @property
    def puzzle(self) -> Puzzle:
        """One that was given keeps its id and fields until it is changed."""
        shown = puzzle_of(self._draft)
        is_as_given = packed_draft(shown, "same") == packed_draft(self._given, "same")
        return self._given if is_as_given else shown

    @puzzle.setter
    def puzzle(self, puzzle: Puzzle) -> None:
        old, new = self._draft, packed_draft(require_puzzle(puzzle))
        kept = {name: old[name] for name in ("id", "locked", "symmetric")}
        changed = max(time.time_ns() // 10**6, old["changed"] + 1)
        if new["cols"] != old["cols"]:
            kept["locked"] = []
        self._draft = checked_draft(new | kept | {"changed": changed})
        self._given = puzzle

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
