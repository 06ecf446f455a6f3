"""How many solutions does a puzzle have?"""

from dataclasses import replace
from functools import partial

from nurikave.checking.methods import Method, method_named, modules_for, require_kind, solver_for
from nurikave.checking.results import Count
from nurikave.puzzle import Puzzle, require_positive, require_puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.runtime.pool import WorkerLostError, isolate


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
        require_positive("the limit", limit)
    chosen = method_named(method)
    require_kind(chosen, require_puzzle(puzzle))
    empty = Count(puzzle, chosen.name, solver_for(chosen, solver))
    try:
        return isolate(partial(_work, empty, chosen, limit), timeout, modules_for(chosen))
    except WorkerLostError as lost:
        result, reached = empty._cut_short(lost)
        return replace(result, count=reached.found)


def _work(empty: Count, method: Method, limit: int | None, deadline: Deadline) -> Count:
    from nurikave.checking.solving import reach_count

    return reach_count(empty, method, limit, deadline)
