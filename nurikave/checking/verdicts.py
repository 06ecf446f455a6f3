"""Does a puzzle have exactly one solution?"""

from dataclasses import replace
from functools import partial

from nurikave.checking.methods import Method, method_named, modules_for, require_kind, solver_for
from nurikave.checking.results import Verdict
from nurikave.puzzle import Puzzle, require_puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.runtime.pool import WorkerLostError, isolate


def check(
    puzzle: Puzzle,
    method: str = "auto",
    *,
    solver: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    why: bool = False,
) -> Verdict:
    """Prove a puzzle ``unique``, ``multiple`` or ``none``; without a proof it is ``unknown``.

    `solver` is the name of a PySAT solver. `why` adds the ambiguous cells, the conflicting clues
    or the redundant ones.

    >>> check(Puzzle("nurikabe", 1, 3, {(0, 0): 2})).solutions
    (('..#',),)
    """
    return judge(require_puzzle(puzzle), method_named(method), solver, timeout, why=why)


def judge(
    puzzle: Puzzle,
    method: Method,
    solver: str | None,
    timeout: float,
    *,
    why: bool = False,
    seed: int = 0,
) -> Verdict:
    """`check` with the method itself, which works where it was never registered, as on a cluster.

    A seed other than 0 perturbs a solver's search.
    """
    require_kind(method, puzzle)
    unknown = Verdict(puzzle, method.name, solver_for(method, solver))
    modules = modules_for(method) + (("nurikave.checking.why",) if why else ())
    try:
        return isolate(partial(_work, unknown, method, seed, why), timeout, modules)
    except WorkerLostError as lost:
        return _salvage(replace(unknown, why_complete=False if why else None), lost)


def _work(unknown: Verdict, method: Method, seed: int, why: bool, deadline: Deadline) -> Verdict:
    from nurikave.checking.solving import reach_verdict

    result = reach_verdict(unknown, method, seed, deadline)
    if not why:
        return result
    from nurikave.checking.why import add_why

    return add_why(result, deadline)


def _salvage(unknown: Verdict, lost: WorkerLostError) -> Verdict:
    if isinstance(lost.partial, Verdict):  # proved, and lost only while working out why
        return replace(lost.partial, seconds=lost.seconds, error=lost.crash)
    result, reached = unknown._cut_short(lost)
    return replace(result, solutions=reached.solutions, cpu_seconds=lost.cpu_seconds)
