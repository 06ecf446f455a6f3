"""What may be said of a puzzle in public. All of it is worked out afresh."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from nurikave.board import Shading
from nurikave.checking.results import Verdict
from nurikave.checking.vetting import checked, field_text, graded, name_of, require_unique
from nurikave.deduction.grading import Grade
from nurikave.formats.writing_options import Options
from nurikave.puzzle import Puzzle

_RULE = "only a unique puzzle is published without --drafts (drafts=True in Python)"
# A hash, a place in a file, or the default.
_STAND_IN_ID = re.compile(r".*[0-9a-f]{12}.*|.*#\d+|puzzle")
_FLAWS = {"multiple": "several solutions", "none": "no solution", "unknown": "not proved unique"}


class Entry(NamedTuple):
    puzzle: Puzzle
    solution: Shading | None  # None for a draft
    remark: str  # its grade, if that is shown, or why it is a draft

    @property
    def name(self) -> str:
        return name_of(self.puzzle)

    @property
    def has_name(self) -> bool:
        """Whether a person gave it a title, or an id that can serve as one."""
        return bool(field_text(self.puzzle, "title")) or not _STAND_IN_ID.fullmatch(self.puzzle.id)

    @property
    def author(self) -> str:
        return author_of(self.puzzle)


def author_of(puzzle: Puzzle) -> str:
    return field_text(puzzle, "author")


def entries_for(puzzles: Sequence[Puzzle], options: Options) -> list[Entry]:
    verdicts = checked(puzzles, timeout=options.timeout, jobs=options.jobs)
    if not options.drafts:
        require_unique(verdicts, _RULE)
    to_grade = [] if options.no_grades else list(filter(None, verdicts))
    vetted = graded(to_grade, timeout=options.timeout, jobs=options.jobs)
    grades = {each.puzzle: _told(each.grade) for each in vetted}
    return [_entry(verdict, grades.get(verdict.puzzle, "")) for verdict in verdicts]


def users_text(entries: Sequence[Entry]) -> str:
    return "".join(entry.name + entry.author for entry in entries)


def _entry(verdict: Verdict, grade: str) -> Entry:
    if verdict:
        return Entry(verdict.puzzle, verdict.solutions[0], grade)
    return Entry(verdict.puzzle, None, f"draft: {_FLAWS[verdict.verdict]}")


def _told(grade: Grade) -> str:
    if grade.outcome == "timeout":
        return "not graded in time"
    return f"{grade.tier or 'beyond expert'} {grade.score:.1f}"
