"""How many solutions does a puzzle have?"""

from nurikave.arguments import require_positive
from nurikave.checking.results import Count
from nurikave.puzzle import Puzzle, require_puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Limits
from nurikave.solving.methods import require_kind, solver_for
from nurikave.solving.presets import method_named
from nurikave.solving.run import Run


def count(
    puzzle: Puzzle,
    limit: int | None = None,
    *,
    method: str = "auto",
    solver: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Count:
    """Count a puzzle's solutions, one by one.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    limit
        Stop at so many.
    method
        The name of one of the `methods`, with any options, as in ``sat:wall=flow``.
    solver
        For a SAT method, a PySAT solver such as ``cadical195:chrono=0``, or ``exec:COMMAND``. For
        CP-SAT, parameters such as ``cpsat:workers=2``.
    timeout
        Seconds for all of the work.

    Returns
    -------
    Count
        It is not ``complete`` if it stopped at the limit or the time-out.

    Raises
    ------
    InputError
        If the limit, the method or the solver is not acceptable.
    NurikaveError
        If the referee refutes a solution that the method gave.

    Examples
    --------
    >>> nk.count(nk.Puzzle("cave", 2, 2, {(0, 0): 2})).count
    4
    """
    if limit is not None:
        limit = require_positive("the limit", limit)
    chosen = method_named(method)
    require_kind(chosen, require_puzzle(puzzle))
    chosen_solver = solver_for(chosen, solver)
    reached = Run(puzzle, chosen, limit, chosen_solver).finish(Limits(timeout))
    return Count(
        puzzle,
        chosen.name,
        chosen_solver and chosen_solver.text,
        reached.seconds,
        reached.statistics,
        reached.reason,
        reached.error,
        count=reached.found,
        complete=reached.reason is None and reached.found != limit,
    )
