"""Whether a move is sound."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from nurikave.board import OPEN, UNDECIDED, WALL, Cell, Shading, cells_named
from nurikave.deduction.advice import Adviser, Tiers
from nurikave.deduction.sentences import reason
from nurikave.deduction.steps import Step, details, step_panel
from nurikave.drawing.svg import Panel, draw_panels
from nurikave.drawing.text import draw_text
from nurikave.errors import InputError, LimitError
from nurikave.explaining.moves import tiers_for
from nurikave.explaining.positions import (
    VALUES,
    Position,
    marked,
    marks_of,
    position_of,
    right_marks,
    with_cautions,
)
from nurikave.locales import (
    DEFAULT_LANGUAGE,
    Phrase,
    catalogue_of,
    limit_facts,
    require_language,
    worded,
)
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.solving.run import completion

_SYMBOLS = {value: symbol for symbol, value in VALUES.items()}
_OTHER = {WALL: OPEN, OPEN: WALL}


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """Whether a move is sound.

    Attributes
    ----------
    id, kind
        Those of the puzzle.
    cell, value
        The move.
    verdict
        ``follows`` if one step gives it, ``wrong`` if no solution that fits the marks has it, and
        otherwise ``guess``.
    reason
        Why, in words.
    step
        If it follows, the simplest `Step` that gives it.
    refutation
        If it is wrong, a what-if whose ``chain`` leads from the move to a broken rule. None if
        the engine finds no such chain.
    complete
        False if time ran out in the search for either, so that a ``guess`` may follow after all.
    wrong_marks
        The other cells whose marks were set aside, so that the rest fit a solution.
    unique
        Whether the puzzle has just one solution.
    puzzle, marks
        The board on which the move was judged.

    Examples
    --------
    >>> nk.judge(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2}), None, "R1C2", "wall").reason
    'Suppose R1C2 is wall. Then the 2 at R1C1 has too little room. So R1C2 is open.'
    """

    id: str
    kind: str
    cell: Cell
    value: str
    verdict: str
    reason: str = worded()
    step: Step | None = field(repr=False)
    refutation: Step | None = field(repr=False)
    complete: bool
    wrong_marks: tuple[Cell, ...]
    unique: bool
    puzzle: Puzzle = field(repr=False)
    marks: Shading = field(repr=False)
    _language: str = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        """The fields as ``--json`` prints them."""
        return {
            "id": self.id,
            "kind": self.kind,
            "cell": list(self.cell),
            "value": self.value,
            "verdict": self.verdict,
            "reason": self.reason,
            "complete": self.complete,
            "wrong_marks": list(map(list, self.wrong_marks)),
            "unique": self.unique,
            "step": self.step and self.step.to_json(),
            "refutation": self.refutation and self.refutation.to_json(),
        }

    def __str__(self) -> str:
        step = self.step or self.refutation
        board = draw_text(self.puzzle, self._played(), [self.cell])
        return "\n".join([self._caption(), *(details(step) if step else ()), board])

    def _repr_svg_(self) -> str:
        """The move, and beside a wrong one the board on which a rule breaks."""
        support = self.step.support if self.step else ()
        panels = [
            Panel(self.puzzle, self._played(), [self.cell], support, True, (), self.wrong_marks)
        ]
        if self.refutation:
            panels.append(step_panel(self.refutation.chain[-1]))
        return draw_panels(panels, self._caption())

    def _played(self) -> Shading:
        return marked(self.marks, [self.cell], _SYMBOLS[self.value])

    def _caption(self) -> str:
        move = {"cell": self.cell, "value": self.value, "verdict": self.verdict}
        return catalogue_of(self._language).say("judged-move", reason=self.reason, **move)


class _Ruling(NamedTuple):
    verdict: str
    reason: Phrase
    step: Step | None = None
    complete: bool = True


def judge(
    puzzle: Puzzle,
    marks: Sequence[str] | None,
    cell: Cell | str,
    value: str,
    *,
    max_tier: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    language: str = DEFAULT_LANGUAGE,
) -> Judgement:
    """Say whether a move follows from these marks, is a guess, or is wrong.

    Wrong marks are set aside first, and so is any mark in the move's own cell.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    marks
        One string a row: ``#`` wall, ``.`` open, ``?`` undecided. None is the record's
        ``marks``, or else a blank board.
    cell
        ``(row, column)`` from 0, or a name such as ``R1C2``.
    value
        ``wall`` or ``open``.
    max_tier
        The highest tier whose steps count. By default that is ``hard``, or ``expert`` where the
        board has no simpler step.
    timeout
        Seconds for all of the work.
    language
        Of the sentences: ``en`` or ``ja``.

    Returns
    -------
    Judgement
        The verdict, and its reason.

    Raises
    ------
    InputError
        If the marks or the move do not fit the board, the language is unknown, or the puzzle has
        no solution.
    OutOfTimeError
        If the marks and the move could not be checked in time.

    Examples
    --------
    >>> puzzle = nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2})
    >>> [nk.judge(puzzle, ["???"], (0, 1), value).verdict for value in ("open", "wall")]
    ['follows', 'wrong']
    """
    deadline, language = Deadline(timeout), require_language(language)
    tiers, marks = tiers_for(max_tier, "hard"), marks_of(puzzle, marks)
    cell, symbol = _require_cell(puzzle, cell), _require_symbol(value)
    is_clue = cell in puzzle.clues
    position = position_of(puzzle, marked(marks, [cell], OPEN if is_clue else UNDECIDED), deadline)
    position = position._replace(marks=right_marks(puzzle, position))
    if is_clue:
        why = Phrase("judged-clue", {"cell": cell}, language)
        ruling = _Ruling("follows" if symbol == OPEN else "wrong", why)
    else:
        ruling = _ruling(puzzle, position, cell, symbol, tiers, deadline, language)
    return Judgement(
        id=puzzle.id,
        kind=puzzle.kind,
        cell=cell,
        value=VALUES[symbol],
        verdict=ruling.verdict,
        reason=with_cautions(ruling.reason, position),  # type: ignore[arg-type]
        step=ruling.step if ruling.verdict == "follows" else None,
        refutation=ruling.step if ruling.verdict == "wrong" else None,
        complete=ruling.complete,
        wrong_marks=position.wrong,
        unique=position.unique,
        puzzle=puzzle,
        marks=position.marks,
        _language=language,
    )


def _ruling(
    puzzle: Puzzle,
    position: Position,
    cell: Cell,
    symbol: str,
    tiers: Tiers,
    deadline: Deadline,
    language: str,
) -> _Ruling:
    right = position.solution[cell[0]][cell[1]]
    truth: dict[str, object] = {"cell": cell, "value": VALUES[right], "unique": position.unique}

    def say(message: str, **facts: object) -> Phrase:
        return Phrase(message, truth | facts, language)

    otherwise = marked(position.marks, [cell], _OTHER[right])
    if not position.unique and completion(puzzle, otherwise, deadline):
        return _Ruling("guess", say("judged-either"))
    adviser = Adviser(puzzle, position.marks, position.solution, deadline, language)
    is_right = symbol == right
    try:
        step = adviser.step_for(cell, tiers) if is_right else adviser.refutation_at(cell)
    except LimitError as limit:
        why = say("judged-cut-short", limit=limit_facts(limit))
        return _Ruling("guess" if is_right else "wrong", why, complete=False)
    if step:
        why = reason(step.technique, step.wall, step.open, step.facts, language)
        return _Ruling("follows" if is_right else "wrong", why, step)
    if is_right:
        return _Ruling("guess", say("judged-no-step", tier=tiers.through))
    return _Ruling("wrong", say("judged-no-chain"))


def _require_cell(puzzle: Puzzle, given: object) -> Cell:
    cells = cells_named(given)
    if len(cells) != 1:
        raise InputError(f"a move is in one cell, such as R1C2, not {given!r}")
    row, col = cell = cells[0]
    if not (0 <= row < puzzle.rows and 0 <= col < puzzle.cols):
        raise InputError(f"{given!r} is not a cell of a {puzzle.rows}×{puzzle.cols} board")
    return cell


def _require_symbol(value: object) -> str:
    if not isinstance(value, str) or value.lower() not in _SYMBOLS:
        raise InputError(f"a move's value is wall or open, not {value!r}")
    return _SYMBOLS[value.lower()]
