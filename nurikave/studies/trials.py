"""One row of a benchmark: a puzzle, a method, a solver and a repeat."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf

from nurikave.backends.solvers import Solver
from nurikave.puzzle import Puzzle, transform
from nurikave.runtime.deadline import Limits
from nurikave.solving.methods import Method
from nurikave.studies.answers import ask_engine, ask_method
from nurikave.studies.claims import refutation
from nurikave.studies.provenance import environment
from nurikave.studies.rows import FORMAT, NO_GRADE, Row, grade_fields, puzzle_fields
from nurikave.studies.versions import Version
from nurikave.symmetry import SYMMETRIES, inverse, transform_shading

_GRADING_SECONDS = 1.0, 10.0  # the time-out, kept within these


@dataclass(frozen=True)
class Trial:
    index: int  # of the puzzle in the input
    puzzle: Puzzle
    method: Method
    version: Version
    solver: Solver | None
    repeat: int
    limits: Limits

    @property
    def key(self) -> Hashable:
        """Equal to `row_key` of this trial's row."""
        return self.puzzle.id, self.method.name, self.solver and self.solver.text, self.repeat

    @property
    def board(self) -> Hashable:
        """Equal to `row_board` of this trial's row."""
        return self.puzzle.kind, repr(list(self.puzzle.grid))

    def grade(self) -> Row:
        least, most = _GRADING_SECONDS
        seconds = min(self.limits.timeout, self.limits.cpu_limit or inf)
        return _grade(self.puzzle, min(max(seconds, least), most)) | {"graded": True}

    def run(self, *, grades: bool) -> Row:
        grade = self.grade() if grades else NO_GRADE | {"graded": False}
        # A method that takes no seed is sent another way by a turn.
        turns = self.repeat and not self.method.takes_seed
        symmetry = 1 + (self.repeat - 1) % (len(SYMMETRIES) - 1) if turns else 0
        puzzle = transform(self.puzzle, symmetry) if symmetry else self.puzzle
        # All of it in a worker, so that no other thread is in its time.
        answer = ask_method(
            puzzle, self.method, self.solver, self.limits, self.repeat, isolated=True
        )
        solutions = [transform_shading(rows, inverse(symmetry)) for rows in answer.solutions]
        if shown := refutation(self.puzzle, answer.verdict, solutions):
            error = f"{answer.method} finds {shown}"
            answer = replace(answer, verdict="unknown", reason=error, error=error, refuted=True)
        return {
            "format": FORMAT,
            "id": self.puzzle.id,
            "kind": self.puzzle.kind,
            "index": self.index,
            "method": answer.method,
            "solver": answer.solver,
            "repeat": self.repeat,
            **self.limits._asdict(),
            **answer.to_json(),
            "backend": self.method.backend,
            "options": self.method.to_json()["options"],
            **grade,
            **puzzle_fields(self.puzzle),
            "solutions": list(map(list, solutions)),
            "method_version": self.version.text,
            **environment(),
        }


def row_key(row: Row) -> Hashable:
    return row["id"], row["method"], row.get("solver"), row.get("repeat")


def row_board(row: Row) -> Hashable:
    return row["kind"], repr(row.get("grid"))


@lru_cache(maxsize=4096)
def _grade(puzzle: Puzzle, seconds: float) -> Row:
    """Cached, since a puzzle has many trials, and a hard one takes all of the time."""
    return grade_fields(ask_engine(puzzle, seconds))
