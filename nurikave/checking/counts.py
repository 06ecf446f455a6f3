"""How many solutions does a puzzle have?"""

from dataclasses import replace
from functools import partial

from nurikave.checking.methods import Method, method_named, modules_for, require_kind, solver_for
from nurikave.checking.results import Count
from nurikave.errors import InputError
from nurikave.puzzle import Puzzle, is_whole, require_puzzle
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
    if limit is not None and not (is_whole(limit) and limit >= 1):
        raise InputError(f"the limit is a whole number from 1, not {limit!r}")
    chosen = method_named(method)
    require_kind(chosen, require_puzzle(puzzle))
    empty = Count(puzzle, chosen.name)
    task = partial(_work, empty, chosen, solver_for(chosen, solver), limit)
    try:
        return isolate(task, timeout, modules_for(chosen))
    except WorkerLostError as lost:
        return replace(empty, count=lost.partial or 0, seconds=lost.seconds, reason=str(lost))


def _work(
    empty: Count, method: Method, solver: str | None, limit: int | None, deadline: Deadline
) -> Count:
    from nurikave.checking.solving import reach_count

    return reach_count(empty, method, solver, limit, deadline)
