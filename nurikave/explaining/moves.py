"""Every step that can be made from a partly filled board."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, overload

from nurikave.board import UNDECIDED, Cell, Shading
from nurikave.deduction.advice import Adviser, Tiers
from nurikave.deduction.steps import Step
from nurikave.deduction.techniques import require_tier
from nurikave.drawing.svg import Panel, draw_panels
from nurikave.drawing.text import draw_text
from nurikave.errors import LimitError
from nurikave.explaining.positions import marks_of, position_of, right_marks, with_cautions
from nurikave.locales import DEFAULT_LANGUAGE, Phrase, limit_facts, require_language, worded
from nurikave.puzzle import TIERS, Puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline


@dataclass(frozen=True, kw_only=True)
class Moves(Sequence[Step]):
    """The steps that can be made from some marks. It is also a sequence of them.

    Attributes
    ----------
    id, kind
        Those of the puzzle.
    steps
        Each `Step`, simplest first. All start from the same marks.
    tier
        The lowest that has a step, or None if there is no step.
    complete
        False if time ran out, so that there may be more.
    wrong_marks
        The cells whose marks were set aside, so that the rest fit a solution.
    unique
        Whether the puzzle has just one solution.
    reason
        All this in words.
    puzzle, marks
        The board that the steps start from.

    Examples
    --------
    >>> nk.moves(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2})).reason
    '2 easy steps can be made.'
    """

    id: str
    kind: str
    steps: tuple[Step, ...] = field(repr=False)
    tier: str | None
    complete: bool
    wrong_marks: tuple[Cell, ...]
    unique: bool
    reason: str = worded()
    puzzle: Puzzle = field(repr=False)
    marks: Shading = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        """The fields as ``--json`` prints them."""
        return {
            "id": self.id,
            "kind": self.kind,
            "tier": self.tier,
            "complete": self.complete,
            "wrong_marks": list(map(list, self.wrong_marks)),
            "unique": self.unique,
            "reason": self.reason,
            "steps": [step.to_json() for step in self.steps],
        }

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Step, ...]: ...
    def __getitem__(self, index: int | slice) -> Step | tuple[Step, ...]:
        return self.steps[index]

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    def __len__(self) -> int:
        return len(self.steps)

    def __str__(self) -> str:
        lines = (f"{number:>4}. {step}" for number, step in enumerate(self.steps, 1))
        return "\n".join([self.reason, draw_text(self.puzzle, self.marks, self._cells()), *lines])

    def _repr_svg_(self) -> str:
        panel = Panel(self.puzzle, self.marks, self._cells(), rulers=True, wrong=self.wrong_marks)
        return draw_panels([panel], self.reason)

    def _cells(self) -> list[Cell]:
        return sorted({cell for step in self.steps for cell in step.wall + step.open})


def moves(
    puzzle: Puzzle,
    marks: Sequence[str] | None = None,
    *,
    max_tier: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    language: str = DEFAULT_LANGUAGE,
) -> Moves:
    """List every step that can be made from these marks, at the lowest tier that has any.

    Wrong marks are set aside first. Each step holds in every solution that fits the other marks.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    marks
        One string a row: ``#`` wall, ``.`` open, ``?`` undecided. None is the record's
        ``marks``, or else a blank board.
    max_tier
        List the steps of every tier up to ``easy``, ``medium``, ``hard`` or ``expert``.
    timeout
        Seconds for all of the work.
    language
        Of the sentences: ``en`` or ``ja``.

    Returns
    -------
    Moves
        After a time-out, the steps found so far.

    Raises
    ------
    InputError
        If the marks do not fit the board, the tier or the language is unknown, or the puzzle has
        no solution.
    OutOfTimeError
        If the marks could not be checked in time.

    Examples
    --------
    >>> found = nk.moves(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2}), ["???"])
    >>> [(step.technique, step.wall, step.open) for step in found]
    [('island-exit', (), ((0, 1),)), ('out-of-reach', ((0, 2),), ())]
    """
    deadline, language = Deadline(timeout), require_language(language)
    tiers = tiers_for(max_tier, TIERS[0])
    position = position_of(puzzle, marks_of(puzzle, marks), deadline)
    start = right_marks(puzzle, position)
    steps, limit = Adviser(puzzle, start, position.solution, deadline, language).moves(tiers)
    summary = Phrase(*_summary(steps, start, max_tier, limit), language)
    return Moves(
        id=puzzle.id,
        kind=puzzle.kind,
        steps=steps,
        tier=steps[0].tier if steps else None,
        complete=limit is None,
        wrong_marks=position.wrong,
        unique=position.unique,
        reason=with_cautions(summary, position),  # type: ignore[arg-type]
        puzzle=puzzle,
        marks=start,
    )


def tiers_for(max_tier: str | None, by_default_through: str) -> Tiers:
    if max_tier is None:
        return Tiers(by_default_through, TIERS[-1])
    return Tiers(require_tier(max_tier), max_tier)


def _summary(
    steps: Sequence[Step], marks: Shading, max_tier: str | None, limit: LimitError | None
) -> tuple[str, dict[str, object]]:
    """A message, and its facts."""
    tiers = Counter(step.tier for step in steps)
    found = [{"tier": tier, "count": count} for tier, count in tiers.items()]
    if limit:
        return "moves-cut-short", {"found": found, "limit": limit_facts(limit)}
    if steps:
        return "moves-found", {"found": found}
    return "moves-none" if UNDECIDED in "".join(marks) else "hint-done", {"tier": max_tier}
