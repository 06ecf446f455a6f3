"""How many solutions does a puzzle have?"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from nurikave.counting.question import Question, question_of
from nurikave.counting.race import FEW, Race
from nurikave.counting.results import Count
from nurikave.counting.tally import Tally
from nurikave.errors import LimitError
from nurikave.plain_data import FrozenDict
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline, Limits
from nurikave.solving.frontier import Frontier
from nurikave.solving.progress import Progress

# With each cell's wall count, if that is asked for and is known.
_Counted: TypeAlias = tuple[Progress, list[int]]


def count(
    puzzle: Puzzle,
    limit: int | None = None,
    *,
    marks: Sequence[str] | None = None,
    per_cell: bool = False,
    method: str = "auto",
    solver: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Count:
    """Count a puzzle's solutions exactly, even where they are far too many to list.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    limit
        Stop at so many.
    marks
        Count only those that fit these. One string a row: ``#`` wall, ``.`` open, ``?`` undecided.
    per_cell
        Also count, for each cell, the solutions in which it is wall.
    method
        The name of one of the `methods`, with any options, as in ``sat:wall=flow``. All but
        ``auto`` and ``frontier`` count one by one.
    solver
        For a SAT method, a PySAT solver such as ``cadical195:chrono=0``, or ``exec:COMMAND``. For
        CP-SAT, parameters such as ``cpsat:workers=2``.
    timeout
        Seconds for all of the work.

    Returns
    -------
    Count
        It is not ``complete``, and is a lower bound, if it stopped at the limit, the time-out or
        the memory limit.

    Raises
    ------
    InputError
        If the limit, the marks, the method or the solver is not acceptable.
    NurikaveError
        If the referee refutes a solution that the method gave.

    Examples
    --------
    >>> nk.count(nk.Puzzle("cave", 6, 6, {})).count
    487150371
    >>> nk.count(nk.Puzzle("cave", 2, 2, {(0, 0): 2}), per_cell=True).wall_counts
    ((0, 2), (2, 2))
    """
    question = question_of(puzzle, marks, limit, method, solver)
    counted = _by_frontier if question.is_for_frontier else _by_listing_first
    reached, walls = counted(question, timeout, bool(per_cell))
    found = min(reached.found, question.limit or reached.found)
    complete = reached.reason is None and found != question.limit
    wall_counts = None
    if walls and complete:
        starts = range(0, len(walls), puzzle.cols)
        wall_counts = tuple(tuple(walls[start : start + puzzle.cols]) for start in starts)
    return Count(
        puzzle,
        question.method.name,
        question.solver and question.solver.text,
        reached.seconds,
        reached.statistics,
        reached.reason,
        reached.error,
        count=found,
        complete=complete,
        wall_counts=wall_counts,
    )


def _by_listing_first(question: Question, timeout: float, per_cell: bool) -> _Counted:
    """Any other method lists them all, and `auto` the first few."""
    limit = min(FEW, question.limit or FEW) if question.is_for_auto else question.limit
    reached = question.run(limit, shows_all=per_cell or question.is_for_auto).finish(
        Limits(timeout)
    )
    is_all = reached.reason or reached.found != limit or limit == question.limit
    if is_all and not per_cell:
        return reached, []
    deadline, first = Deadline(timeout, spent=reached.seconds), map("".join, reached.solutions)
    if is_all:
        cells = question.puzzle.rows * question.puzzle.cols
        return reached, Tally(cells, first, counts_walls=True).wall_counts(deadline)
    race, walls = Race(question, list(first), deadline, "walls" if per_cell else "total"), []
    try:
        winner = race.finish()
        reached = reached._replace(found=max(winner.total, race.at_least))
        walls = winner.wall_counts(deadline) if per_cell else []
    except LimitError as error:
        reached = reached._replace(found=max(reached.found, race.at_least), reason=str(error))
    statistics = replace(reached.statistics, presolved_cells=race.settled_cells)
    return _until_now(reached._replace(statistics=statistics), race.states, deadline), walls


def _by_frontier(question: Question, timeout: float, per_cell: bool) -> _Counted:
    deadline = Deadline(timeout)
    frontier = Frontier(question.puzzle, question.marks, keeps_diagram=per_cell)
    reached, walls = Progress(), []
    try:
        frontier.advance(deadline)
        reached = Progress(frontier.total)
        walls = frontier.wall_counts(deadline) if per_cell else []
    except LimitError as error:
        reached = reached._replace(reason=str(error))
    return _until_now(reached, frontier.states, deadline), walls


def _until_now(reached: Progress, states: int, deadline: Deadline) -> Progress:
    """The time since the first solution all counts as proving."""
    now, before = deadline.elapsed, reached.statistics
    proving = (before.prove_seconds or 0.0) + now - reached.seconds
    statistics = replace(before, prove_seconds=proving, extra=FrozenDict(states=states))
    return reached._replace(seconds=now, statistics=statistics)
