"""How many solutions does a puzzle have?"""

from dataclasses import replace
from functools import partial

from nurikave.checking.methods import Method, method_named, modules_for, require_kind, solver_for
from nurikave.checking.results import Count, Progress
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
    empty = Count(puzzle, chosen.name, solver_for(chosen, solver))
    try:
        return isolate(partial(_work, empty, chosen, limit), timeout, modules_for(chosen))
    except WorkerLostError as lost:
        reached = lost.partial or Progress()
        return replace(
            empty,
            count=reached.found,
            statistics=reached.statistics,
            seconds=lost.seconds,
            reason=str(lost),
            error=lost.crash,
        )


def _work(empty: Count, method: Method, limit: int | None, deadline: Deadline) -> Count:
    from nurikave.checking.solving import reach_count

    return reach_count(empty, method, limit, deadline)
