"""Solutions drawn at random, each as likely as any other.

A draw is a rank below the count. Solutions are ranked alike whether they were listed or counted by
the frontier, so a seed gives the same ones however fast the machine is.
"""

import hashlib
import itertools
from collections.abc import Callable, Sequence
from datetime import date
from operator import itemgetter

from nurikave._counting import cell_order
from nurikave.arguments import require_positive
from nurikave.board import rows_of
from nurikave.counting.question import Question, question_of
from nurikave.counting.race import FEW, Race
from nurikave.counting.results import Sample
from nurikave.counting.solutions import first_solutions
from nurikave.errors import NotUniqueError
from nurikave.generation.seeds import chosen_seed
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.solving.frontier import Frontier
from nurikave.solving.run import require_solution

_BYTES_A_ROW = 80  # besides its cells


def sample(
    puzzle: Puzzle,
    count: int = 1,
    *,
    seed: int | str | date | None = None,
    marks: Sequence[str] | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Sample:
    """Draw solutions at random: exactly uniformly, and each independently of the others.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    count
        How many to draw. One may come up more than once.
    seed
        A whole number, a text or a date. It gives the same solutions on every machine, and a
        larger ``count`` only adds to them. Without it one is drawn.
    marks
        Draw only from those that fit these. One string a row: ``#`` wall, ``.`` open, ``?``
        undecided.
    timeout
        Seconds for all of the work, most of which is to count the solutions.

    Returns
    -------
    Sample
        A sequence of solutions, which have passed the referee.

    Raises
    ------
    InputError
        If the count, the seed or the marks are not acceptable.
    OutOfTimeError
        If the time-out passes.
    NurikaveError
        If there is no solution, or at the memory limit.

    Examples
    --------
    >>> nk.sample(nk.Puzzle("cave", 3, 8, {}), 2, seed=1)[0]
    ('#.#..###', '..#....#', '#....###')
    """
    question, deadline = question_of(puzzle, marks), Deadline(timeout)
    count, seed = require_positive("the count", count), chosen_seed(seed)
    room = count * (puzzle.rows + 1) * (puzzle.cols + _BYTES_A_ROW)
    deadline.check_memory(room)
    total, solution_at = _ranked(question, deadline, room)
    if not total:
        fitting = " that fits the marks" if question.marks else ""
        raise NotUniqueError(f"it has no solution{fitting}, so none can be drawn")
    # With the puzzle in it, one seed gives a batch of puzzles draws that are independent too.
    source = f"{seed:x} {puzzle.kind} {'/'.join(puzzle.grid)}".encode()
    drawn = []
    for number in range(count):
        deadline.check()
        solution = solution_at(_rank_below(total, source, number))
        drawn.append(require_solution(puzzle, rows_of(solution, puzzle.cols), "auto"))
    return Sample(puzzle, tuple(drawn), seed, total)


def _ranked(
    question: Question, deadline: Deadline, beside: int
) -> tuple[int, Callable[[int], str]]:
    """How many solutions there are, and the one of each rank."""
    first = list(map("".join, first_solutions(question, FEW, deadline)))
    if len(first) < FEW:
        return len(first), sorted(first).__getitem__
    race = Race(question, first, deadline, "ranks")
    if isinstance(winner := race.finish(beside), Frontier):
        return winner.total, winner.solution_at
    in_order = itemgetter(*cell_order(question.puzzle, race.settled()))
    winner.kept.sort(key=lambda solution: "".join(in_order(solution)))  # wall sorts before open
    return winner.total, winner.kept.__getitem__


def _rank_below(total: int, source: bytes, number: int) -> int:
    """Random bits that are too large are drawn again, so that no rank is favoured."""
    bits = (total - 1).bit_length()
    for attempt in itertools.count():
        digest = hashlib.shake_256(b"%d %d %b" % (number, attempt, source)).digest(bits // 8 + 1)
        if (rank := int.from_bytes(digest) % (1 << bits)) < total:
            break
    return rank
