"""What the engine finds from a player's marks. The marks have their clues open."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from nurikave import _deduction
from nurikave.board import Cell, Shading
from nurikave.deduction.steps import Step, StepBuilder
from nurikave.errors import LimitError
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline

if TYPE_CHECKING:
    from nurikave._deduction import RawStep


class Tiers(NamedTuple):
    through: str  # the tiers up to this one are all searched,
    at_most: str  # and those up to this one while no step has been found


class ChosenHint(NamedTuple):
    action: str
    cell: Cell | None
    step: Step | None
    is_late: bool = False  # a limit was met before a step was found


class Adviser:
    """But for a hint, the marks must fit the solution. No step rests on it."""

    def __init__(
        self, puzzle: Puzzle, marks: Shading, solution: Shading, deadline: Deadline, language: str
    ) -> None:
        self._question = puzzle, "".join(marks), "".join(solution)
        self._cols, self._deadline = puzzle.cols, deadline
        self._builder = StepBuilder(puzzle, 0, marks, language)

    def moves(self, tiers: Tiers) -> tuple[tuple[Step, ...], LimitError | None]:
        """The steps, simplest first, and the limit if one cut the list short."""
        steps: list[Step] = []

        def take(new: list["RawStep"]) -> None:
            steps.extend(map(self._builder.step, new))

        try:
            _deduction.moves(*self._question, *tiers, self._deadline, take)
        except LimitError as limit:
            return tuple(steps), limit
        return tuple(steps), None

    def step_for(self, cell: Cell, tiers: Tiers) -> Step | None:
        place = self._place(cell)
        return self._step(_deduction.step_for(*self._question, *tiers, place, self._deadline))

    def refutation_at(self, cell: Cell) -> Step | None:
        place = self._place(cell)
        return self._step(_deduction.refutation_at(*self._question, place, self._deadline))

    def hint(self, suspects: Iterable[Cell]) -> ChosenHint:
        """Of several wrong marks, one of the `suspects` is taken back first."""
        so_far: list[ChosenHint] = []

        def take(action: str, place: int | None, step: "RawStep | None") -> None:
            cell = None if place is None else divmod(place, self._cols)
            so_far[:] = [ChosenHint(action, cell, self._step(step))]

        try:
            _deduction.hint(*self._question, list(map(self._place, suspects)), self._deadline, take)
        except LimitError:
            return so_far[0]._replace(is_late=True)
        return so_far[0]

    def _place(self, cell: Cell) -> int:
        return cell[0] * self._cols + cell[1]

    def _step(self, raw: "RawStep | None") -> Step | None:
        return raw and self._builder.step(raw)
