"""How `auto` counts past the first few solutions: it goes on listing, in turns with the frontier.

Which of the two finishes first depends on the clock, but no result does.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal

from nurikave.board import UNDECIDED
from nurikave.checking.forcing import Forcing
from nurikave.counting.bound import LowerBound
from nurikave.counting.listing import Listing
from nurikave.counting.question import Question
from nurikave.counting.tally import MOST_TO_LIST, Spread, Tally
from nurikave.errors import MemoryLimitError, OutOfTimeError, WrongAnswerError
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline, stop_if_cancelled
from nurikave.solving.frontier import Frontier

FEW = 16  # solutions, which are found as `check` finds its two

_SETTLING_ROUNDS = 2
_NARROW, _SMALL_NUMBER = 7, 12
_STATES_A_TURN = 20_000
_HEAD_START = 0.0001  # seconds a cell, in which the frontier finishes most narrow boards
# The listing's share of the time while it looks able to finish, and otherwise.
_FAIR_SHARE, _SMALL_SHARE = 0.4, 0.03
# The lower bound's share of the second half of the time-out.
_BOUND_SHARE = 0.2
_SECONDS_TO_BOUND = 2.0  # after the memory limit


class Race:
    """It starts from the `first` solutions, which were found before."""

    def __init__(
        self,
        question: Question,
        first: Sequence[str],
        deadline: Deadline,
        goal: Literal["total", "walls", "ranks"],
    ) -> None:
        self._question, self._deadline, self._goal = question, deadline, goal
        self._solution, cells = first[-1], len(first[-1])
        self._settled = question.marks or UNDECIDED * cells
        self._settling = self._settle(first)
        self._tally = Tally(cells, first, counts_walls=goal == "walls", keeps=goal == "ranks")
        self._listing = Listing(question.puzzle, question.marks, deadline, first)
        self._listed, self._spread = iter(self._listing), Spread()
        self._frontier: Frontier | None = None
        self._bound: LowerBound | None = None
        self._listing_seconds = self._bound_seconds = 0.0
        self._beside = 0

    @property
    def at_least(self) -> int:
        """So many solutions there are, whenever the race is stopped."""
        return max(self._tally.total, self._bound.total if self._bound else 0)

    @property
    def states(self) -> int:
        return self._frontier.states if self._frontier else 0

    @property
    def settled_cells(self) -> int:
        return len(self._settled) - self._settled.count(UNDECIDED)

    def settled(self) -> str:
        """Marks that all solutions fit. They are the same however the race goes."""
        for _ in self._settling:
            pass
        return self._settled

    def finish(self, beside: int = 0) -> Tally | Frontier:
        """The one that has finished, or the tally once there are `at_least` as many as the limit.

        It leaves room for so many bytes `beside` it.
        """
        self._beside = beside
        for _ in self._settling:
            if not self._let_others_work():
                return self._tally
        puzzle = self._question.puzzle
        frontier = Frontier(puzzle, self._settled, keeps_diagram=self._goal != "total")
        self._frontier = frontier
        while True:
            try:  # around nothing else, since a listing that an error has ended looks finished
                if frontier.advance(self._deadline, _STATES_A_TURN, self._bytes - frontier.bytes):
                    break
            except MemoryLimitError:
                if self._finish_without_frontier():
                    return self._tally
                raise
            if not self._let_others_work():
                return self._tally
        if frontier.total < self.at_least:
            raise WrongAnswerError(f"a bug: frontier has lost solutions of {puzzle.grid}")
        return frontier

    def _finish_without_frontier(self) -> bool:
        end = self._deadline.elapsed + _SECONDS_TO_BOUND
        with suppress(OutOfTimeError):  # since it is the memory limit that stopped the count
            while self._deadline.elapsed < end and not self._is_at_limit and self._bound_on():
                pass
        while not self._is_at_limit and self._may_list_all():
            if not self._list_on():
                return True
        return self._is_at_limit

    @property
    def _bytes(self) -> int:
        parts = self._tally, self._listing, self._frontier, self._bound
        return self._beside + sum(part.bytes for part in parts if part)

    @property
    def _is_at_limit(self) -> bool:
        return self._question.limit is not None and self.at_least >= self._question.limit

    def _let_others_work(self) -> bool:
        """Until each has had its share of the time. False once the race is over."""
        stop_if_cancelled()  # sooner than the deadline would, so that the editor need not wait
        deadline, head_start = self._deadline, _HEAD_START * len(self._solution)
        share = _FAIR_SHARE if self._spread.found > 1 and self._may_list_all() else _SMALL_SHARE
        while self._listing_seconds < share * ((now := deadline.elapsed) - head_start):
            if not self._list_on() or self._is_at_limit:
                return False
            self._listing_seconds += deadline.elapsed - now
        start = head_start if self._question.limit else deadline.seconds / 2
        while self._bound_seconds < _BOUND_SHARE * ((now := deadline.elapsed) - start):
            if not self._bound_on():
                break
            self._bound_seconds += deadline.elapsed - now
        return not self._is_at_limit

    def _list_on(self) -> bool:
        """False once there is no more to list."""
        if solution := next(self._listed, ""):
            self._tally.add(solution)
            self._spread.add(solution)
            if self._goal == "ranks":
                self._deadline.check_memory(self._bytes)
        return solution != ""

    def _bound_on(self) -> bool:
        """False once the bound can grow no more. A sample has no use for one."""
        if self._goal == "ranks":
            return False
        bound = self._bound or LowerBound(self._question.puzzle, self._settled, self._solution)
        self._bound = bound
        return bound.advance(self._deadline, self._bytes - bound.bytes)

    def _may_list_all(self) -> bool:
        is_near = (limit := self._question.limit) is not None and limit <= MOST_TO_LIST
        return is_near or self._spread.may_finish(self._settled.count(UNDECIDED))

    def _settle(self, first: Sequence[str]) -> Iterator[None]:
        puzzle, marks = self._question.puzzle, self._question.marks
        if not _is_worth_settling(puzzle, marks):
            return
        forcing = Forcing(puzzle, self._deadline, is_draft=False, marks=marks)
        for solution in first:
            forcing.note(solution)
        for _ in range(_SETTLING_ROUNDS):
            for _ in forcing.questions():
                yield None
        self._settled = forcing.known.forced


def _is_worth_settling(puzzle: Puzzle, marks: str) -> bool:
    """Its time grows with the square of a board's length. And a narrow board has few states
    anyway, unless its numbers are large."""
    largest = max(filter(None, puzzle.clues.values()), default=0)
    is_easy = min(puzzle.rows, puzzle.cols) <= _NARROW and largest <= _SMALL_NUMBER
    return bool(puzzle.clues or marks) and not is_easy
