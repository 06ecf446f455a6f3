"""Which solutions a caller means, and how they are to be found."""

from collections.abc import Sequence
from typing import NamedTuple

from nurikave.arguments import require_positive
from nurikave.backends.solvers import Solver
from nurikave.puzzle import Puzzle, require_puzzle, require_shading
from nurikave.solving.methods import Method, require_kind, solver_for
from nurikave.solving.presets import method_named
from nurikave.solving.run import Run


class Question(NamedTuple):
    puzzle: Puzzle
    marks: str  # one string of all rows, or empty
    limit: int | None
    method: Method
    solver: Solver | None

    @property
    def is_for_auto(self) -> bool:
        """With an option or a solver, `auto` lists as any other method does."""
        return self.solver is None and self.method.searches == ("search", "lcg")

    @property
    def is_for_frontier(self) -> bool:
        return self.method.searches == ("frontier",)

    def run(self, limit: int | None, *, shows_all: bool) -> Run:
        puzzle, marks, _, method, solver = self
        return Run(puzzle, method, limit, solver, marks=marks, shows_all=shows_all)


def question_of(
    puzzle: Puzzle,
    marks: Sequence[str] | None,
    limit: int | None = None,
    method: str = "auto",
    solver: str | None = None,
) -> Question:
    """Raises InputError for an argument that is not acceptable."""
    if limit is not None:
        limit = require_positive("the limit", limit)
    chosen = method_named(method)
    require_kind(chosen, require_puzzle(puzzle))
    joined = "" if marks is None else "".join(require_shading(puzzle, marks, partial=True))
    return Question(puzzle, joined, limit, chosen, solver_for(chosen, solver))
