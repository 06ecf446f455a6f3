"""Does a puzzle have exactly one solution?"""

from time import thread_time

from nurikave.arguments import is_whole
from nurikave.backends.solvers import Solver
from nurikave.checking.results import Verdict
from nurikave.checking.why import add_why
from nurikave.errors import InputError
from nurikave.puzzle import Puzzle, require_puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline, Limits, require_limits
from nurikave.solving.methods import Method, require_conflicts, require_kind, solver_for
from nurikave.solving.presets import method_named
from nurikave.solving.run import Run

_VERDICTS = ("none", "unique", "multiple")
_LARGEST_SEED = 2**31 - 1  # that every solver takes


def check(
    puzzle: Puzzle,
    method: str = "auto",
    *,
    solver: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    cpu_limit: float | None = None,
    conflict_limit: int | None = None,
    seed: int = 0,
    why: bool = False,
) -> Verdict:
    """Prove that a puzzle has one solution, several or none.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    method
        The name of one of the `methods`, with any options, as in ``sat:wall=flow``.
    solver
        For a SAT method, a PySAT solver such as ``cadical195:chrono=0``, or ``exec:COMMAND``. For
        CP-SAT, parameters such as ``cpsat:workers=2``.
    timeout
        Seconds for all of the work.
    cpu_limit
        Seconds of the processor's time for it, which other programs on the machine do not use up.
    conflict_limit
        Conflicts for reaching the verdict. With it, a run gives the same on any machine.
    seed
        One other than 0 sends the solver's search another way.
    why
        Also find the ambiguous cells, the conflicting clues or the redundant ones.

    Returns
    -------
    Verdict
        True only when it is ``unique``. Without a proof, as at a limit, it is ``unknown``.

    Raises
    ------
    InputError
        If the method or the solver is unknown, does not suit the puzzle, or cannot keep to a
        conflict limit.
    NurikaveError
        If the referee refutes a solution that the method gave.

    Examples
    --------
    >>> nk.check(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2})).solutions
    (('..#',),)
    """
    require_puzzle(puzzle)
    chosen, limits = method_named(method), require_limits(timeout, cpu_limit, conflict_limit)
    chosen_solver = solver_for(chosen, solver)
    if conflict_limit is not None:
        require_conflicts(chosen, chosen_solver)
    return check_with(
        puzzle, chosen, chosen_solver, limits, why=why, seed=require_seed(seed, chosen)
    )


def require_seed(seed: int, method: Method) -> int:
    if not is_whole(seed) or not 0 <= seed <= _LARGEST_SEED:
        raise InputError(
            f"a solver's seed is a whole number from 0 to {_LARGEST_SEED}, not {seed!r}"
        )
    if seed and not (method.takes_seed or method.backend):
        raise InputError(f"{method.name} takes no seed: it searches in only one way")
    return int(seed)


def check_with(
    puzzle: Puzzle,
    method: Method,
    solver: Solver | None,
    limits: Limits,
    *,
    why: bool = False,
    seed: int = 0,
    isolated: bool = False,
) -> Verdict:
    """`check` with the method itself, which works where it was never registered, as on a cluster.

    A seed other than 0 perturbs a solver's search.
    """
    require_kind(method, puzzle)
    reached = Run(puzzle, method, 2, solver, seed).finish(limits, isolated=isolated)
    result = Verdict(
        puzzle,
        method.name,
        solver and solver.text,
        reached.seconds,
        reached.statistics,
        reached.reason,
        reached.error,
        verdict="unknown" if reached.reason else _VERDICTS[reached.found],
        solutions=reached.solutions,
        cpu_seconds=reached.cpu_seconds,
        why_complete=False if why else None,
        stopped_by=reached.stopped_by,
    )
    if not why or reached.reason:
        return result
    deadline = Deadline(limits.timeout, spent=result.seconds)
    cpu_start = thread_time() - (result.cpu_seconds or 0.0)
    deadline.impose(limits._replace(conflict_limit=None), lambda: thread_time() - cpu_start)
    return add_why(result, deadline)
