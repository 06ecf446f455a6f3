"""How many solutions does a puzzle have?"""

from nurikave.checking.methods import method_named, require_kind, solver_for
from nurikave.checking.results import Count
from nurikave.checking.solving import Run
from nurikave.puzzle import Puzzle, require_positive, require_puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT


def count(
    puzzle: Puzzle,
    limit: int | None = None,
    *,
    method: str = "auto",
    solver: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Count:
    """Count the solutions, stopping at `limit` if one is given.

    >>> count(Puzzle("cave", 2, 2, {(0, 0): 2})).count
    4
    """
    if limit is not None:
        limit = require_positive("the limit", limit)
    chosen = method_named(method)
    require_kind(chosen, require_puzzle(puzzle))
    solver = solver_for(chosen, solver)
    reached = Run(puzzle, chosen, limit, solver).finish(timeout)
    return Count(
        puzzle,
        chosen.name,
        solver,
        reached.seconds,
        reached.statistics,
        reached.reason,
        reached.error,
        count=reached.found,
        complete=reached.reason is None and reached.found != limit,
    )
