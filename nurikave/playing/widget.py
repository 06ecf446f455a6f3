"""The Python half of the notebook widget. The other half is web/game/widget.js."""

from typing import Any

import anywidget
import traitlets

from nurikave.arguments import is_whole
from nurikave.board import OPEN, UNDECIDED, WALL, Shading
from nurikave.checking.vetting import Vetted
from nurikave.deduction.grading import Explanation
from nurikave.drawing.svg import draw_svg
from nurikave.errors import InputError
from nurikave.playing.board_data import pack, pack_step
from nurikave.referee.marks import with_open_clues
from nurikave.referee.rules import walled_clues
from nurikave.web_assets import asset


class _Checked(traitlets.TraitType[Any, Any]):
    """Leaves every value to the widget's own validator. `traitlets.Any` lets None past it."""


class BoardWidget(anywidget.AnyWidget):
    _esm = asset("game_widget.js")
    _style = traitlets.Unicode(asset("game.css")).tag(sync=True)
    _packed = traitlets.Dict().tag(sync=True)
    _language = traitlets.Unicode(None, allow_none=True).tag(sync=True)  # None is the browser's
    marks = _Checked(()).tag(sync=True)
    step = _Checked(0).tag(sync=True)
    _is_hearing = False  # from the board

    def __init__(self, vetted: Vetted, language: str | None) -> None:
        self._puzzle, self._solution = vetted.puzzle, vetted.solution
        blank = [UNDECIDED * self._puzzle.cols] * self._puzzle.rows
        assert isinstance(vetted.grade, Explanation)
        steps = list(map(pack_step, vetted.grade.steps))
        super().__init__(_packed=pack(vetted) | {"steps": steps}, _language=language, marks=blank)

    @property
    def solved(self) -> bool:
        """Whether the walls are right. Dots are only notes, unless there is no wall to place."""
        unmarked = OPEN if WALL in "".join(self._solution) else UNDECIDED
        return tuple(row.replace(UNDECIDED, unmarked) for row in self.marks) == self._solution

    @traitlets.validate("marks")
    def _checked_marks(self, proposal: Any) -> Shading:
        marks = with_open_clues(self._puzzle, proposal["value"])
        for mistake in walled_clues(self._puzzle, marks):
            raise InputError(f"{mistake.message} A clue cannot be marked {WALL!r}.")
        return marks

    @traitlets.validate("step")
    def _checked_step(self, proposal: Any) -> int:
        step, last = proposal["value"], len(self._packed["steps"])
        if not is_whole(step) or not 0 <= step <= last:
            raise InputError(f"a step is a number from 0 to {last}, not {step!r}")
        return int(step)

    @traitlets.observe("marks")
    def _leave_the_explanation(self, change: Any) -> None:
        # The board sends its own step. After a busy spell, its marks arrive when it has moved on.
        if not self._is_hearing:
            self.step = 0

    def set_state(self, sync_data: dict[str, Any]) -> None:
        self._is_hearing = True
        try:
            super().set_state(sync_data)
        finally:
            self._is_hearing = False

    def __repr__(self) -> str:
        return f"<Board for {self._puzzle!r}>"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """With a picture, for viewers that cannot run a widget."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | {"image/svg+xml": draw_svg(self._puzzle, self.marks)}, metadata
