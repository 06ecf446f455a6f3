"""All that the rows say about one puzzle. Rows come from files, so no field is taken on trust."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from nurikave.board import Shading
from nurikave.errors import InputError
from nurikave.formats.reading import parse
from nurikave.puzzle import Puzzle, require_shading
from nurikave.studies.evidence import Evidence
from nurikave.studies.rows import Row, number, outcome_of

_NUMBERS = "rows", "cols", "cells", "clues", "score", "what_ifs", "rating"
_TEXTS = "family", "tier", "note"


@dataclass
class PuzzleRows:
    id: str
    kind: str
    grid: tuple[str, ...]
    facts: Row = field(default_factory=dict)
    evidence: Evidence = field(default_factory=Evidence)
    checks: list[Row] = field(default_factory=list)  # its rows from cross-checks

    def learn(self, row: Row) -> None:
        """Take from a row the facts that are still missing."""
        found: Row = {name: number(row.get(name)) for name in _NUMBERS}
        found |= {name: text(row.get(name)) for name in _TEXTS}
        if found["cells"] is None and found["rows"] and found["cols"]:
            found["cells"] = found["rows"] * found["cols"]
        if isinstance(counts := row.get("techniques"), Mapping):
            found["techniques"] = {str(name): number(count) or 0 for name, count in counts.items()}
        self.facts = found | {name: fact for name, fact in self.facts.items() if fact is not None}

    @property
    def result(self) -> str | None:
        """Of its cross-checks: the worst."""
        outcomes = set(map(outcome_of, self.checks))
        return next((name for name in ("failed", "undecided", "passed") if name in outcomes), None)

    def originals(self) -> Iterator[tuple[str, float | None]]:
        """The id and the place in its input of each earlier puzzle that a problem is about."""
        problems = [each for check in self.checks for each in objects(check.get("problems"))]
        for original in objects([problem.get("original") for problem in problems]):
            yield str(original.get("id")), number(original.get("index"))

    def problems(self) -> list[tuple[str, str]]:
        """Each code and message: what cross-checks reported, and what the runs show together."""
        found = [
            (str(problem.get("code")), str(problem.get("message")))
            for check in self.checks
            for problem in objects(check.get("problems"))
        ]
        if (clashes := self.evidence.disagreements()) and "disagreement" not in dict(found):
            found.append(("disagreement", " ".join(clashes)))
        return list(dict.fromkeys(found))

    def boards(self) -> Iterator[tuple[Shading, list[str]]]:
        """Each shading that fits the puzzle, with who gave it."""
        checked = [board for check in self.checks for board in objects(check.get("boards"))]
        by_shading = {strings(b.get("shading")): b for b in [*self.evidence.boards(), *checked]}
        for rows, board in by_shading.items():
            with suppress(InputError):
                if self.puzzle:
                    yield require_shading(self.puzzle, rows), list(strings(board.get("by")))

    @cached_property
    def puzzle(self) -> Puzzle | None:
        try:
            return parse({"kind": self.kind, "grid": list(self.grid)})
        except InputError:
            return None


def text(value: object) -> str | None:
    return None if value is None else str(value)


def items(value: object) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else []


def strings(value: object) -> tuple[str, ...]:
    return tuple(map(str, items(value)))


def objects(value: object) -> list[Row]:
    return [dict(item) for item in items(value) if isinstance(item, Mapping)]
