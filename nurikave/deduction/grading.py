"""Grades and explanations."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NoReturn

from nurikave.deduction.engine import Engine, blank_position
from nurikave.deduction.position import ContradictionError
from nurikave.deduction.score import Features, features, score
from nurikave.deduction.solving import Move, Solver
from nurikave.deduction.steps import Narrator, Step
from nurikave.deduction.techniques import (
    NESTED_WHAT_IF,
    TECHNIQUES,
    WHAT_IF,
    require_techniques,
    require_tier,
)
from nurikave.deduction.view import View, sentence
from nurikave.drawing.svg import draw_svg
from nurikave.drawing.text import draw_text, plural
from nurikave.errors import OutOfTimeError
from nurikave.puzzle import TIERS, UNDECIDED, Kind, Puzzle, Shading, require_puzzle
from nurikave.referee.rules import broken_rules
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.symmetry import canonical_form

GRADER = 1  # raised by any change that regrades puzzles


class _Counts(dict[str, int]):
    """A dict that cannot be changed, and that pickle and json take as any other."""

    def _refuse(self, *arguments: object, **options: object) -> NoReturn:
        raise TypeError("a grade cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return _Counts, (dict(self),)


@dataclass(frozen=True)
class Grade:
    """How a puzzle's solve went. `marks` show how far it got, and `reason` why it ended there."""

    id: str
    kind: Kind
    outcome: str  # solved, stuck, contradiction or timeout
    tier: str | None  # None unless solved
    score: float
    what_ifs: int
    techniques: Mapping[str, int] = field(hash=False)
    marks: Shading
    reason: str
    grader: int
    seconds: float = field(compare=False)
    _puzzle: Puzzle = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "kind": self.kind,
            "outcome": self.outcome,
            "tier": self.tier,
            "score": self.score,
            "what_ifs": self.what_ifs,
            "techniques": dict(self.techniques),
            "marks": list(self.marks),
            "reason": self.reason,
            "grader": self.grader,
            "seconds": self.seconds,
        }

    def __str__(self) -> str:
        return f"{summary(self)}\n{draw_text(self._puzzle, self.marks)}"

    def _repr_svg_(self) -> str:
        return draw_svg(self._puzzle, self.marks, summary(self))


@dataclass(frozen=True)
class Explanation(Grade):
    """A grade, and the steps behind it."""

    steps: tuple[Step, ...] = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"steps": [step.to_json() for step in self.steps]}

    def __str__(self) -> str:
        lines = (f"{number:>4}. {step}" for number, step in enumerate(self.steps, 1))
        return "\n".join([super().__str__(), *lines])


def grade(
    puzzle: Puzzle,
    *,
    max_tier: str = "expert",
    without: Iterable[str] = (),
    timeout: float = DEFAULT_TIMEOUT,
) -> Grade:
    """Solve a puzzle as a person would, with the techniques up to `max_tier` but those `without`.

    >>> result = grade(Puzzle("nurikabe", 3, 3, {(0, 0): 2, (0, 2): 2}))
    >>> result.outcome, result.tier, result.marks
    ('solved', 'easy', ('.#.', '.#.', '###'))
    """
    return grade_within(puzzle, Deadline(timeout), max_tier=max_tier, without=without)


def explain(
    puzzle: Puzzle,
    *,
    max_tier: str = "expert",
    without: Iterable[str] = (),
    timeout: float = DEFAULT_TIMEOUT,
) -> Explanation:
    """Grade a puzzle, and give each step with a sentence that can be checked by eye.

    >>> explain(Puzzle("nurikabe", 3, 3, {(0, 0): 2, (0, 2): 2})).steps[0].reason
    'R1C2 touches the islands of the 2 at R1C1 and the 2 at R1C3, so it is wall.'
    """
    return explain_within(puzzle, Deadline(timeout), max_tier=max_tier, without=without)


def grade_within(
    puzzle: Puzzle, deadline: Deadline, *, max_tier: str = "expert", without: Iterable[str] = ()
) -> Grade:
    return Solve(puzzle, deadline, max_tier, without).grade()


def explain_within(
    puzzle: Puzzle, deadline: Deadline, *, max_tier: str = "expert", without: Iterable[str] = ()
) -> Explanation:
    solve = Solve(puzzle, deadline, max_tier, without, narrate=True)
    return Explanation(**vars(solve.grade()), steps=tuple(solve.steps))


def summary(result: Grade) -> str:
    """A grade in one line."""
    if result.tier is None:
        return f"{result.outcome}, score {result.score:.1f}. {result.reason}"
    what_ifs = f", {plural(result.what_ifs, 'what-if')}" if result.what_ifs else ""
    return f"{result.tier}, score {result.score:.1f}{what_ifs}"


class Solve:
    """One run of the engine, made in the one orientation that all eight of a puzzle share."""

    def __init__(
        self,
        puzzle: Puzzle,
        deadline: Deadline,
        max_tier: str = "expert",
        without: Iterable[str] = (),
        *,
        narrate: bool = False,
    ) -> None:
        self._view = view = View(require_puzzle(puzzle), canonical_form(puzzle)[1])
        choice = puzzle.kind, require_tier(max_tier), require_techniques(without)
        self._narrator = Narrator(view, Engine(*choice))
        self.position = blank_position(puzzle.kind, view.board, view.clues, deadline)
        self.moves: list[Move] = []
        self.steps: list[Step] = []
        try:
            self._play(Solver(*choice), narrate)
            self.outcome, self.reason = self._judge()
        except ContradictionError as fault:
            clause = self._narrator.fault(self.position, fault)[1]
            self.outcome, self.reason = "contradiction", f"There is no solution: {clause}."
        except OutOfTimeError as error:
            self.outcome, self.reason = "timeout", sentence(str(error))

    def grade(self) -> Grade:
        puzzle, position = self._view.puzzle, self.position
        counts = Counter(move.technique.name for move in self.moves)
        used = [technique for technique in TECHNIQUES if technique.name in counts]
        tier = max((technique.tier for technique in used), key=TIERS.index, default=TIERS[0])
        return Grade(
            id=puzzle.id,
            kind=puzzle.kind,
            outcome=self.outcome,
            tier=tier if self.outcome == "solved" else None,
            score=score(self.features()),
            what_ifs=counts[WHAT_IF.name] + counts[NESTED_WHAT_IF.name],
            techniques=_Counts({technique.name: counts[technique.name] for technique in used}),
            marks=self._view.marks(position.wall, position.free),
            reason=self.reason,
            grader=GRADER,
            seconds=position.deadline.elapsed,
            _puzzle=puzzle,
        )

    def features(self) -> Features:
        left = 0 if self.outcome == "contradiction" else self.position.free.bit_count()
        return features(self.moves, left, self._view.board.all.bit_count())

    def _play(self, solver: Solver, narrate: bool) -> None:
        position = self.position
        position.decide(0, position.clue_cells)
        while move := solver.next_move(position):
            if narrate:
                self.steps.append(self._narrator.step(position, move))
            self.moves.append(move)
            position.decide(move.wall, move.open)

    def _judge(self) -> tuple[str, str]:
        marks = self._view.marks(self.position.wall, self.position.free)
        if left := sum(row.count(UNDECIDED) for row in marks):
            return "stuck", f"No technique finds a step, with {plural(left, 'cell')} undecided."
        if broken := broken_rules(self._view.puzzle, marks):
            return "contradiction", f"There is no solution. {broken[0].message}"
        return "solved", "Every cell is forced, so this is the only solution."
