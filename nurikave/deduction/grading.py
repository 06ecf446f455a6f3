"""Grades and explanations."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import floor
from typing import Any

from nurikave.deduction.score import features, score
from nurikave.deduction.solving import Solve
from nurikave.deduction.steps import Step
from nurikave.deduction.techniques import TECHNIQUES, WHAT_IFS, require_techniques, require_tier
from nurikave.deduction.words import sentence
from nurikave.drawing.svg import draw_svg
from nurikave.drawing.text import draw_text, plural
from nurikave.errors import LimitError
from nurikave.frozen import FrozenDict
from nurikave.puzzle import TIERS, UNDECIDED, Kind, Puzzle, Shading, require_puzzle
from nurikave.referee.rules import rules_broken_by
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline

GRADER = 2  # raised by any change that regrades puzzles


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
    _limit: LimitError | None = field(repr=False, compare=False)  # what stopped it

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
    return _graded(puzzle, max_tier, without, timeout, narrate=False)[0]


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
    result, solve = _graded(puzzle, max_tier, without, timeout, narrate=True)
    return Explanation(**vars(result), steps=tuple(solve.steps))


def summary(result: Grade) -> str:
    """A grade in one line."""
    if result.outcome == "timeout":
        return f"timeout, score at least {floor(result.score * 10) / 10}. {result.reason}"
    if result.tier is None:
        return f"{result.outcome}, score {result.score:.1f}. {result.reason}"
    what_ifs = f", {plural(result.what_ifs, 'what-if')}" if result.what_ifs else ""
    return f"{result.tier}, score {result.score:.1f}{what_ifs}"


def _graded(
    puzzle: Puzzle, max_tier: str, without: Iterable[str], timeout: float, *, narrate: bool
) -> tuple[Grade, Solve]:
    deadline = Deadline(timeout)
    choice = require_tier(max_tier), require_techniques(without)
    solve = Solve(require_puzzle(puzzle), deadline, *choice, narrate=narrate)
    left = sum(row.count(UNDECIDED) for row in solve.marks)
    outcome, reason = _ending(puzzle, solve, left)
    counts = Counter(name for name, _ in solve.entries)
    used = [technique for technique in TECHNIQUES if technique.name in counts]
    tier = max((technique.tier for technique in used), key=TIERS.index, default=TIERS[0])
    # Only a stuck solve is charged for the cells left. One cut short might have found them easy.
    found = features(solve.entries, left if outcome == "stuck" else 0, puzzle.rows * puzzle.cols)
    result = Grade(
        id=puzzle.id,
        kind=puzzle.kind,
        outcome=outcome,
        tier=tier if outcome == "solved" else None,
        score=score(found),
        what_ifs=sum(counts[name] for name in WHAT_IFS),
        techniques=FrozenDict({technique.name: counts[technique.name] for technique in used}),
        marks=solve.marks,
        reason=reason,
        grader=GRADER,
        seconds=deadline.elapsed,
        _puzzle=puzzle,
        _limit=solve.limit and solve.limit.with_traceback(None),
    )
    return result, solve


def _ending(puzzle: Puzzle, solve: Solve, left: int) -> tuple[str, str]:
    """The outcome, and the reason for it."""
    if solve.limit:
        return "timeout", f"{sentence(str(solve.limit))} The score is only a lower bound."
    if solve.contradiction:
        return "contradiction", f"There is no solution: {solve.contradiction}."
    if left:
        return "stuck", f"No technique finds a step, with {plural(left, 'cell')} undecided."
    if broken := rules_broken_by(puzzle, solve.marks):
        return "contradiction", f"There is no solution. {broken[0].message}"
    return "solved", "Every cell is forced, so this is the only solution."
