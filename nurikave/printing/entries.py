"""What may be said of a puzzle in public. All of it is worked out afresh."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from nurikave.board import Shading
from nurikave.checking.results import Verdict
from nurikave.checking.vetting import checked, field_text, graded, name_of, require_unique
from nurikave.deduction.grading import Grade
from nurikave.formats.writing_options import Options
from nurikave.locales import DEFAULT_LANGUAGE, catalogue_of
from nurikave.puzzle import Puzzle

_RULE = "only a unique puzzle is published without --drafts (drafts=True in Python)"
# A hash, a place in a file, or the default.
_STAND_IN_ID = re.compile(r".*[0-9a-f]{12}.*|.*#\d+|puzzle")


class Entry(NamedTuple):
    puzzle: Puzzle
    solution: Shading | None  # None for a draft
    remark: str  # its grade, if that is shown, or why it is a draft
    language: str = DEFAULT_LANGUAGE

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

    @property
    def byline(self) -> str:
        return catalogue_of(self.language).say("print-author", author=self.author)

    @property
    def facts(self) -> str:
        board = {"kind": self.puzzle.kind, "rows": self.puzzle.rows, "cols": self.puzzle.cols}
        words = catalogue_of(self.language).say("kind-and-size", **board)
        return f"{words} · {self.remark}" if self.remark else words


def author_of(puzzle: Puzzle) -> str:
    return field_text(puzzle, "author")


def entries_for(puzzles: Sequence[Puzzle], options: Options) -> list[Entry]:
    verdicts = checked(puzzles, timeout=options.timeout, jobs=options.jobs)
    if not options.drafts:
        require_unique(verdicts, _RULE)
    to_grade = [] if options.no_grades else list(filter(None, verdicts))
    vetted = graded(to_grade, timeout=options.timeout, jobs=options.jobs)
    grades = {each.puzzle: _told(each.grade, options.language) for each in vetted}
    return [
        _entry(verdict, grades.get(verdict.puzzle, ""), options.language) for verdict in verdicts
    ]


def users_text(puzzles: Sequence[Puzzle]) -> str:
    return "".join(name_of(puzzle) + author_of(puzzle) for puzzle in puzzles)


def _entry(verdict: Verdict, grade: str, language: str) -> Entry:
    if verdict:
        return Entry(verdict.puzzle, verdict.solutions[0], grade, language)
    flaw = catalogue_of(language).say("print-draft", verdict=verdict.verdict)
    return Entry(verdict.puzzle, None, flaw, language)


def _told(grade: Grade, language: str) -> str:
    facts = {"outcome": grade.outcome, "tier": grade.tier, "score": f"{grade.score:.1f}"}
    return catalogue_of(language).say("print-grade", **facts)
