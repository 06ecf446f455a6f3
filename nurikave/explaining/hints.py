"""The next move on a partly filled board."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from nurikave.board import UNDECIDED, Cell, Shading
from nurikave.deduction.advice import Adviser, ChosenHint
from nurikave.deduction.steps import Step, details
from nurikave.drawing.svg import Panel, draw_panels
from nurikave.drawing.text import draw_text
from nurikave.explaining.positions import (
    VALUES,
    Position,
    marked,
    marks_of,
    position_of,
)
from nurikave.locales import DEFAULT_LANGUAGE, catalogue_of, require_language
from nurikave.puzzle import Puzzle
from nurikave.referee.marks import mistakes
from nurikave.referee.rules import BrokenRule
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.solving.run import completion


@dataclass(frozen=True)
class Hint:
    """What to do next.

    Attributes
    ----------
    id, kind
        Those of the puzzle.
    action
        ``undo``, ``deduce``, ``reveal`` or ``done``.
    cell, value
        The cell, and what it should be, also where a mark is taken back: ``wall`` or ``open``.
    reason
        Why, in words.
    step
        The whole `Step`, if it is a deduction.
    mistakes
        Each `BrokenRule` that shows without the solution.
    unique
        Whether the puzzle has just one solution.
    puzzle, marks
        What was asked about.

    Examples
    --------
    >>> nk.hint(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2}), ["..#"]).action
    'done'
    """

    id: str
    kind: str
    unique: bool
    mistakes: tuple[BrokenRule, ...]
    puzzle: Puzzle = field(repr=False)
    marks: Shading = field(repr=False)
    action: str
    cell: Cell | None
    value: str | None
    reason: str
    step: Step | None = field(repr=False)
    _language: str = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        """The fields as ``--json`` prints them."""
        return {
            "id": self.id,
            "kind": self.kind,
            "action": self.action,
            "cell": self.cell and list(self.cell),
            "value": self.value,
            "reason": self.reason,
            "mistakes": [mistake.to_json() for mistake in self.mistakes],
            "unique": self.unique,
            "step": self.step and self.step.to_json(),
        }

    def __str__(self) -> str:
        board = draw_text(self.puzzle, self.marks, [self.cell] if self.cell else [])
        chain = details(self.step) if self.step else []
        say = catalogue_of(self._language).say
        shown = (say("hint-mistake", message=mistake.message) for mistake in self.mistakes)
        return "\n".join([self.reason, *chain, board, *shown])

    def _repr_svg_(self) -> str:
        cells, support = [self.cell] if self.cell else [], self.step.support if self.step else ()
        return draw_panels([Panel(self.puzzle, self.marks, cells, support, True)], self.reason)


def hint(
    puzzle: Puzzle,
    marks: Sequence[str] | None = None,
    *,
    timeout: float = DEFAULT_TIMEOUT,
    language: str = DEFAULT_LANGUAGE,
) -> Hint:
    """Take back a wrong mark, or else settle one cell by the simplest technique that applies.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    marks
        One string a row: ``#`` wall, ``.`` open, ``?`` undecided. None is the record's
        ``marks``, or else a blank board.
    timeout
        Seconds for all of the work.
    language
        Of the sentences: ``en`` or ``ja``.

    Returns
    -------
    Hint
        The move, and its reason.

    Raises
    ------
    InputError
        If the marks do not fit the board, the language is unknown, or the puzzle has no solution.
    OutOfTimeError
        If the marks could not be checked in time.

    Examples
    --------
    >>> move = nk.hint(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2}), ["?#?"])
    >>> move.action, move.cell, move.value
    ('undo', (0, 1), 'open')
    """
    deadline, language = Deadline(timeout), require_language(language)
    position = position_of(puzzle, marks_of(puzzle, marks), deadline)
    showing = mistakes(puzzle, position.marks, language=language)
    adviser = Adviser(puzzle, position.marks, position.solution, deadline, language)
    chosen = adviser.hint(_suspects(puzzle, position, showing, deadline))
    cell = chosen.cell
    value = cell and VALUES[position.solution[cell[0]][cell[1]]]
    return Hint(
        id=puzzle.id,
        kind=puzzle.kind,
        unique=position.unique,
        mistakes=showing,
        puzzle=puzzle,
        marks=position.marks,
        action=chosen.action,
        cell=cell,
        value=value,
        reason=_reason(chosen, value, position.unique, language),
        step=chosen.step,
        _language=language,
    )


def _suspects(
    puzzle: Puzzle, position: Position, showing: Sequence[BrokenRule], deadline: Deadline
) -> list[Cell]:
    """The cells of mistakes that show. With several solutions, a mark that none has goes first."""
    cells = {cell for mistake in showing for cell in mistake.cells}
    if not position.unique:
        blank = (UNDECIDED * puzzle.cols,) * puzzle.rows
        for row, col in sorted(position.wrong, key=lambda cell: cell not in cells):
            alone = marked(blank, [(row, col)], position.marks[row][col])
            if completion(puzzle, alone, deadline) is None:
                return [(row, col)]
    return sorted(cells)


def _reason(chosen: ChosenHint, value: str | None, unique: bool, language: str) -> str:
    catalogue = catalogue_of(language)
    facts = {"cell": chosen.cell, "value": value, "unique": unique, "late": chosen.is_late}
    reason = chosen.step.reason if chosen.step else catalogue.say(f"hint-{chosen.action}", **facts)
    return catalogue.paragraph(reason, None if unique else catalogue.say("several-solutions"))
