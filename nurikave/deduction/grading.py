"""Grades and explanations."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from math import floor, inf
from typing import Any

from nurikave import _deduction
from nurikave.board import UNDECIDED, Shading
from nurikave.deduction.score import Features, features, score
from nurikave.deduction.steps import Step
from nurikave.deduction.techniques import TECHNIQUES, WHAT_IFS, require_techniques, require_tier
from nurikave.deduction.trace import Trace
from nurikave.drawing.svg import draw_svg
from nurikave.drawing.text import draw_text
from nurikave.errors import LimitError
from nurikave.locales import (
    DEFAULT_LANGUAGE,
    Phrase,
    catalogue_of,
    limit_facts,
    require_language,
    worded,
)
from nurikave.plain_data import FrozenDict
from nurikave.puzzle import TIERS, Puzzle, require_puzzle
from nurikave.referee.rules import rules_broken_by
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.wording import plural

GRADER = _deduction.GRADER


@dataclass(frozen=True, kw_only=True)
class Grade:
    """How a puzzle's solve went.

    Attributes
    ----------
    id, kind
        Those of the puzzle.
    outcome
        ``solved``, ``stuck``, ``contradiction`` or ``timeout``.
    tier
        The highest that the solve needed. None unless it is solved.
    score
        About 1 for a beginner's puzzle, and 4 for a very hard 10×10.
    what_ifs
        How many steps were what-ifs.
    longest_chain
        The most links in any step's ``chain``, or 0 with no what-if. `grade` leaves the chains
        out, so it solves the puzzle again when this is first read.
    techniques
        How many steps each technique made.
    marks
        How far it got.
    reason
        Why it ended there.
    grader
        A version, raised by any change that regrades puzzles.
    seconds
        How long it took.
    puzzle
        The puzzle itself.
    features
        What the score is made from.
    limit
        After a time-out, the error that stopped the solve.

    Examples
    --------
    >>> nk.grade(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2})).reason
    'Every cell is forced, so this is the only solution.'
    """

    id: str
    kind: str
    outcome: str
    tier: str | None
    score: float
    what_ifs: int
    techniques: Mapping[str, int] = field(hash=False)
    marks: Shading
    reason: str = worded()
    grader: int
    seconds: float = field(compare=False)
    puzzle: Puzzle = field(repr=False)
    features: Features = field(repr=False, compare=False)
    limit: LimitError | None = field(repr=False, compare=False)
    _longest_chain: int | Callable[[], int] = field(repr=False, compare=False)

    @cached_property
    def longest_chain(self) -> int:
        return self._longest_chain() if callable(self._longest_chain) else self._longest_chain

    def to_json(self) -> dict[str, Any]:
        """The fields as ``--json`` prints them."""
        return {
            "id": self.id,
            "kind": self.kind,
            "outcome": self.outcome,
            "tier": self.tier,
            "score": self.score,
            "what_ifs": self.what_ifs,
            "longest_chain": self.longest_chain,
            "techniques": dict(self.techniques),
            "marks": list(self.marks),
            "reason": self.reason,
            "grader": self.grader,
            "seconds": self.seconds,
        }

    def __str__(self) -> str:
        return f"{self._summary()}\n{draw_text(self.puzzle, self.marks)}"

    def _repr_svg_(self) -> str:
        return draw_svg(self.puzzle, self.marks, self._summary())

    def _summary(self) -> str:
        return summary(self)


@dataclass(frozen=True, kw_only=True)
class Explanation(Grade):
    """A `Grade`, and the steps behind it.

    Attributes
    ----------
    steps
        Each `Step`, in the order of the solve.

    Examples
    --------
    >>> nk.explain(nk.Puzzle("nurikabe", 3, 3, {(0, 0): 2, (0, 2): 2})).steps[0].technique
    'between-islands'
    """

    steps: tuple[Step, ...] = field(repr=False)
    _language: str = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        """The fields as ``--json`` prints them."""
        return super().to_json() | {"steps": [step.to_json() for step in self.steps]}

    def __str__(self) -> str:
        lines = (f"{number:>4}. {step}" for number, step in enumerate(self.steps, 1))
        return "\n".join([super().__str__(), *lines])

    def _summary(self) -> str:
        return summary_in(self._language, self)


def grade(
    puzzle: Puzzle,
    *,
    max_tier: str = "expert",
    without: Iterable[str] = (),
    timeout: float = DEFAULT_TIMEOUT,
) -> Grade:
    """Solve a puzzle as a person would, and say how hard that was.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    max_tier
        Use no technique above ``easy``, ``medium``, ``hard`` or ``expert``.
    without
        The names of techniques to leave out.
    timeout
        Seconds for all of the work.

    Returns
    -------
    Grade
        After a time-out, its score is a lower bound.

    Raises
    ------
    InputError
        If the tier or a technique is unknown.

    Examples
    --------
    >>> result = nk.grade(nk.Puzzle("nurikabe", 3, 3, {(0, 0): 2, (0, 2): 2}))
    >>> result.outcome, result.tier, result.marks
    ('solved', 'easy', ('.#.', '.#.', '###'))
    """
    return _graded(puzzle, max_tier, without, timeout)[0]


def grade_with_chains(
    puzzle: Puzzle,
    *,
    max_tier: str = "expert",
    without: Iterable[str] = (),
    timeout: float = DEFAULT_TIMEOUT,
) -> Grade:
    """`grade` for a caller that will read `longest_chain`: one solve, within the time-out."""
    return _graded(puzzle, max_tier, without, timeout, counts_links=True)[0]


def explain(
    puzzle: Puzzle,
    *,
    max_tier: str = "expert",
    without: Iterable[str] = (),
    timeout: float = DEFAULT_TIMEOUT,
    language: str = DEFAULT_LANGUAGE,
) -> Explanation:
    """Grade a puzzle, and give each step with a sentence that can be checked by eye.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    max_tier
        Use no technique above ``easy``, ``medium``, ``hard`` or ``expert``.
    without
        The names of techniques to leave out.
    timeout
        Seconds for all of the work.
    language
        Of the sentences: ``en`` or ``ja``.

    Returns
    -------
    Explanation
        With the steps as far as the solve got.

    Raises
    ------
    InputError
        If the tier, a technique or the language is unknown.

    Examples
    --------
    >>> nk.explain(nk.Puzzle("nurikabe", 3, 3, {(0, 0): 2, (0, 2): 2})).steps[0].reason
    'R1C2 touches the islands of the 2 at R1C1 and the 2 at R1C3, so it is wall.'
    """
    language = require_language(language)
    result, trace = _graded(puzzle, max_tier, without, timeout, language, with_steps=True)
    return Explanation(**vars(result), steps=tuple(trace.steps), _language=language)


def summary(result: Grade) -> str:
    """A grade in one line. That of a solved puzzle needs no catalogue, so `grade` starts sooner."""
    if result.tier is None:
        return summary_in(DEFAULT_LANGUAGE, result)
    what_ifs = f", {plural(result.what_ifs, 'what-if')}" if result.what_ifs else ""
    return f"{result.tier}, score {result.score:.1f}{what_ifs}"


def summary_in(language: str, result: Grade) -> str:
    """The same, for a player."""
    score = floor(result.score * 10) / 10 if result.outcome == "timeout" else result.score
    facts = {"tier": result.tier, "what_ifs": result.what_ifs, "reason": result.reason}
    return catalogue_of(language).say(f"summary-{result.outcome}", score=f"{score:.1f}", **facts)


def _graded(
    puzzle: Puzzle,
    max_tier: str,
    without: Iterable[str],
    timeout: float,
    language: str = DEFAULT_LANGUAGE,
    *,
    with_steps: bool = False,
    counts_links: bool = False,
) -> tuple[Grade, Trace]:
    deadline = Deadline(timeout)
    choice = require_tier(max_tier), require_techniques(without)
    trace = Trace(
        require_puzzle(puzzle),
        deadline,
        *choice,
        with_steps=with_steps,
        counts_links=counts_links,
        language=language,
    )
    left = sum(row.count(UNDECIDED) for row in trace.marks)
    outcome, reason = _ending(puzzle, trace, left, language)
    counts = Counter(name for name, _ in trace.entries)
    used = [technique for technique in TECHNIQUES if technique.name in counts]
    tier = max((technique.tier for technique in used), key=TIERS.index, default=TIERS[0])
    # Only a stuck solve is charged for the cells left. One cut short might have found them easy.
    found = features(trace.entries, left if outcome == "stuck" else 0, puzzle.rows * puzzle.cols)
    what_ifs = sum(counts[name] for name in WHAT_IFS)
    is_counted = with_steps or counts_links or not what_ifs
    count_later = partial(_longest_chain, puzzle, *choice, len(trace.entries))
    result = Grade(
        id=puzzle.id,
        kind=puzzle.kind,
        outcome=outcome,
        tier=tier if outcome == "solved" else None,
        score=score(found),
        what_ifs=what_ifs,
        techniques=FrozenDict({technique.name: counts[technique.name] for technique in used}),
        marks=trace.marks,
        reason=reason,  # type: ignore[arg-type]
        grader=GRADER,
        seconds=deadline.elapsed,
        puzzle=puzzle,
        features=found,
        limit=trace.limit and trace.limit.with_traceback(None),
        _longest_chain=trace.longest_chain if is_counted else count_later,
    )
    return result, trace


def _longest_chain(puzzle: Puzzle, max_tier: str, without: frozenset[str], steps: int) -> int:
    """These steps have been found once, so the work is bounded and needs no time-out."""
    trace = Trace(puzzle, Deadline(inf), max_tier, without, most_steps=steps, counts_links=True)
    if trace.limit:
        raise trace.limit
    return trace.longest_chain


def _ending(puzzle: Puzzle, trace: Trace, left: int, language: str) -> tuple[str, Phrase]:
    """The outcome, and the reason for it."""
    if trace.limit:
        return "timeout", Phrase("grade-timeout", {"limit": limit_facts(trace.limit)}, language)
    if trace.contradiction:
        return "contradiction", Phrase(
            "grade-contradiction", {"breaks": trace.contradiction}, language
        )
    if left:
        return "stuck", Phrase("grade-stuck", {"left": left}, language)
    if broken := rules_broken_by(puzzle, trace.marks):
        facts = {"message": broken[0].in_language(language).message}
        return "contradiction", Phrase("grade-broken", facts, language)
    return "solved", Phrase("grade-solved", {}, language)
