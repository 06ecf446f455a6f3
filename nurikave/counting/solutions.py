"""A puzzle's solutions, one by one."""

from collections.abc import Iterator, Sequence
from time import perf_counter

from nurikave.board import Shading, rows_of
from nurikave.counting.listing import Listing
from nurikave.counting.question import Question, question_of
from nurikave.errors import MemoryLimitError, OutOfTimeError, SolverError
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline, Limits, require_timeout
from nurikave.solving.frontier import Frontier
from nurikave.solving.run import require_solution


def solutions(
    puzzle: Puzzle,
    limit: int | None = None,
    *,
    marks: Sequence[str] | None = None,
    method: str = "auto",
    solver: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Iterator[Shading]:
    """Give each of a puzzle's solutions once, as it is needed.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    limit
        Stop at so many.
    marks
        Give only those that fit these. One string a row: ``#`` wall, ``.`` open, ``?`` undecided.
    method
        The name of one of the `methods`, with any options. All but ``auto`` and ``frontier`` find
        and keep every solution, up to the limit, before they give the first.
    solver
        As for `count`.
    timeout
        Seconds for finding them all. The time that you spend between two does not count.

    Returns
    -------
    iterator of tuple of str
        One string a row. Each has passed the referee.

    Raises
    ------
    InputError
        At once, if the limit, the marks, the method or the solver is not acceptable.
    OutOfTimeError
        In place of the next solution, if the time-out passes.
    NurikaveError
        The same, at the memory limit, or if the referee refutes a solution.

    Examples
    --------
    >>> sorted(nk.solutions(nk.Puzzle("nurikabe", 1, 3, {(0, 1): 2})))
    [('#..',), ('..#',)]
    """
    question = question_of(puzzle, marks, limit, method, solver)
    return _in_own_time(question, require_timeout(timeout))


def first_solutions(question: Question, most: int | None, deadline: Deadline) -> Iterator[Shading]:
    """Those of one run of the method, and then the error that cut it short, if one did."""
    reached = question.run(most, shows_all=True).finish(Limits(deadline.seconds))
    yield from reached.solutions
    if reached.stopped_by:
        raise (MemoryLimitError if reached.stopped_by == "memory" else OutOfTimeError)(
            reached.reason
        )
    if reached.reason:
        raise SolverError(reached.reason)


def _in_own_time(question: Question, timeout: float) -> Iterator[Shading]:
    deadline = Deadline(timeout)
    for number, solution in enumerate(_solutions(question, deadline), 1):
        given_at = perf_counter()
        yield solution
        if number == question.limit:
            return
        deadline.postpone(perf_counter() - given_at)


def _solutions(question: Question, deadline: Deadline) -> Iterator[Shading]:
    puzzle, marks = question.puzzle, question.marks
    if question.is_for_frontier:
        for solution in Frontier(puzzle, marks, keeps_diagram=True).solutions(deadline):
            deadline.check()
            yield require_solution(puzzle, rows_of(solution, puzzle.cols), question.method.name)
    elif question.is_for_auto:
        for found in filter(None, Listing(puzzle, marks, deadline)):
            yield rows_of(found, puzzle.cols)
    else:
        yield from first_solutions(question, question.limit, deadline)
