"""Does a puzzle have exactly one solution?"""

from nurikave.backends.solvers import Solver
from nurikave.checking.results import Verdict
from nurikave.checking.why import add_why
from nurikave.puzzle import Puzzle, require_puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.solving.methods import Method, require_kind, solver_for
from nurikave.solving.presets import method_named
from nurikave.solving.run import Run

_VERDICTS = ("none", "unique", "multiple")


def check(
    puzzle: Puzzle,
    method: str = "auto",
    *,
    solver: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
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
    why
        Also find the ambiguous cells, the conflicting clues or the redundant ones.

    Returns
    -------
    Verdict
        True only when it is ``unique``. Without a proof, as after a time-out, it is ``unknown``.

    Raises
    ------
    InputError
        If the method or the solver is unknown, or does not suit the puzzle.
    NurikaveError
        If the referee refutes a solution that the method gave.

    Examples
    --------
    >>> nk.check(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2})).solutions
    (('..#',),)
    """
    require_puzzle(puzzle)
    chosen = method_named(method)
    return check_with(puzzle, chosen, solver_for(chosen, solver), timeout, why=why)


def check_with(
    puzzle: Puzzle,
    method: Method,
    solver: Solver | None,
    timeout: float,
    *,
    why: bool = False,
    seed: int = 0,
    isolated: bool = False,
) -> Verdict:
    """`check` with the method itself, which works where it was never registered, as on a cluster.

    A seed other than 0 perturbs a solver's search.
    """
    require_kind(method, puzzle)
    reached = Run(puzzle, method, 2, solver, seed).finish(timeout, isolated=isolated)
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
    )
    if not why or reached.reason:
        return result
    return add_why(result, Deadline(timeout, spent=result.seconds))
