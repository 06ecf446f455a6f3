"""One row of a benchmark: a puzzle, a method, a solver and a repeat."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache

from nurikave.backends.solvers import Solver
from nurikave.puzzle import Puzzle, transform
from nurikave.solving.methods import Method
from nurikave.studies.answers import ask_engine, ask_method
from nurikave.studies.provenance import environment
from nurikave.studies.rows import FORMAT, Row, grade_fields, puzzle_fields
from nurikave.symmetry import SYMMETRIES, inverse, transform_shading

_GRADING_SECONDS = 1.0, 10.0  # the time-out, kept within these


@dataclass(frozen=True)
class Trial:
    index: int  # of the puzzle in the input
    puzzle: Puzzle
    method: Method
    method_version: str
    solver: Solver | None
    repeat: int
    timeout: float

    @property
    def key(self) -> Hashable:
        """Equal to `row_key` of this trial's row."""
        grid = repr(list(self.puzzle.grid))
        solver = self.solver and self.solver.text
        return self.puzzle.id, self.puzzle.kind, grid, self.method.name, solver, self.repeat

    def run(self) -> Row:
        least, most = _GRADING_SECONDS
        grade = _grade(self.puzzle, min(max(self.timeout, least), most))
        # A method that takes no seed is sent another way by a turn.
        turns = self.repeat and not self.method.takes_seed
        symmetry = 1 + (self.repeat - 1) % (len(SYMMETRIES) - 1) if turns else 0
        puzzle = transform(self.puzzle, symmetry) if symmetry else self.puzzle
        # All of it in a worker, so that no other thread is in its time.
        answer = ask_method(
            puzzle, self.method, self.solver, self.timeout, self.repeat, isolated=True
        )
        back = inverse(symmetry)
        return {
            "format": FORMAT,
            "id": self.puzzle.id,
            "kind": self.puzzle.kind,
            "index": self.index,
            "method": answer.method,
            "solver": answer.solver,
            "repeat": self.repeat,
            **answer.to_json(),
            "backend": self.method.backend,
            "options": self.method.to_json()["options"],
            **grade,
            **puzzle_fields(self.puzzle),
            "solutions": [list(transform_shading(rows, back)) for rows in answer.solutions],
            "method_version": self.method_version,
            **environment(),
        }


def row_key(row: Row) -> Hashable:
    names = row["id"], row["kind"], repr(row.get("grid")), row["method"]
    return *names, row.get("solver"), row.get("repeat")


@lru_cache(maxsize=4096)
def _grade(puzzle: Puzzle, seconds: float) -> Row:
    """Cached, since a puzzle has many trials, and a hard one takes all of the time."""
    return grade_fields(ask_engine(puzzle, seconds))
