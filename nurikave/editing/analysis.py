"""What the editor says of a draft. Each report is true, and a later one says more."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nurikave.board import UNDECIDED, Shading, rows_of
from nurikave.checking.check import check
from nurikave.checking.draft import better_drafts, summary
from nurikave.checking.forcing import Forcing, first_shadings
from nurikave.checking.vetting import vet
from nurikave.deduction.grading import Explanation
from nurikave.deduction.grading import summary as grade_summary
from nurikave.errors import LimitError
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline
from nurikave.solving.run import refereed
from nurikave.wording import plural

_GLANCE = 20_000  # work a cell, in the search's units


class Report(NamedTuple):
    """A cell is its place in reading order."""

    state: str  # working, draft, impossible, multiple or unique
    title: str
    text: str
    marks: str = ""
    ambiguous: Sequence[int] = ()
    conflict: Sequence[int] = ()
    tiers: dict[str, list[int]] | None = None  # the cells that each tier's steps decide
    techniques: dict[str, int] | None = None
    is_final: bool = False


def reports(puzzle: Puzzle, deadline: Deadline) -> Iterator[Report]:
    """The last is final."""
    report = Report("working", "Not known yet", "")
    try:
        for report in _better_reports(puzzle, deadline):
            yield report
    except LimitError as limit:
        report = report._replace(text=f"{report.text} No more is known, since {limit}.".strip())
    yield report._replace(is_final=True)


def _better_reports(puzzle: Puzzle, deadline: Deadline) -> Iterator[Report]:
    """A verdict comes first if it is quick, and else after what the draft forces."""
    solutions = _solutions_at_a_glance(puzzle, deadline)
    if not solutions:
        for report in _of_draft(puzzle, deadline, lacks_clues=solutions is not None):
            yield report
        if solutions is not None or report.state == "impossible":
            return
        verdict = check(puzzle, timeout=deadline.checked_remaining())
        if verdict.reason:
            deadline.checked_remaining()  # its error names the whole limit, not what was left
            raise LimitError(verdict.reason)
        if not (solutions := verdict.solutions):
            yield report._replace(title="Needs more clues")
            return
    if len(solutions) == 1:
        yield from _of_unique(puzzle, solutions[0], deadline)
    else:
        yield from _of_multiple(puzzle, deadline)


def _solutions_at_a_glance(puzzle: Puzzle, deadline: Deadline) -> tuple[Shading, ...] | None:
    """Up to two, or None if that takes more than a moment."""
    any_value = UNDECIDED * (puzzle.rows * puzzle.cols)  # which spares probing every cell first
    found, are_all = first_shadings(puzzle, deadline, 2, _GLANCE, liked=any_value)
    if len(found) < 2 and not are_all:
        return None
    return tuple(refereed(puzzle, rows_of(each, puzzle.cols), "search") for each in found)


def _of_draft(puzzle: Puzzle, deadline: Deadline, *, lacks_clues: bool) -> Iterator[Report]:
    for result in better_drafts(puzzle, deadline):
        text = summary(result, is_final=False)
        if result.completable is False:
            conflict = [row * puzzle.cols + col for row, col in result.conflict]
            yield Report("impossible", "Clues in conflict", text, conflict=conflict)
        elif result.completable:
            title = "Needs more clues" if lacks_clues else "Can be completed"
            yield Report("draft", title, text, "".join(result.forced))
        else:
            yield Report("working", "Not known yet", text, "".join(result.forced))


def _of_multiple(puzzle: Puzzle, deadline: Deadline) -> Iterator[Report]:
    for known in Forcing(puzzle, deadline, is_draft=False).rounds():
        ambiguous = known.ambiguous
        cells = plural(len(ambiguous), "tinted cell")
        either = f"The {cells} can go either way. " if ambiguous else ""
        forced = known.forced.count(UNDECIDED) + len(puzzle.clues) < len(known.forced)
        text = either + ("The marked cells are the same in all solutions." if forced else "")
        yield Report("multiple", "Several solutions", text.strip(), known.forced, ambiguous)


def _of_unique(puzzle: Puzzle, solution: Shading, deadline: Deadline) -> Iterator[Report]:
    report = Report("unique", "Unique", "It has exactly one solution.", "".join(solution))
    yield report
    (vetted,) = vet([puzzle], timeout=deadline.checked_remaining(), jobs=1, with_steps=True)
    graded = vetted.grade
    assert isinstance(graded, Explanation)
    tiers: dict[str, list[int]] = {}
    for step in graded.steps:
        cells = (*step.wall, *step.open)
        tiers.setdefault(step.tier, []).extend(row * puzzle.cols + col for row, col in cells)
    report = report._replace(tiers=tiers, techniques=dict(graded.techniques))
    if graded.tier:
        yield report._replace(title=f"Unique: {grade_summary(graded)}", text="")
    elif graded.outcome == "stuck":
        yield report._replace(title="Unique, but beyond expert", text=graded.reason)
    else:
        deadline.checked_remaining()
        yield report._replace(text=f"{report.text} Grading it did not finish. {graded.reason}")
