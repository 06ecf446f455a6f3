"""How `auto` counts past the first few solutions: it goes on listing, in turns with the frontier.

Which of the two finishes first depends on the clock, but no result does.
"""

from collections.abc import Iterator, Sequence

from nurikave.board import UNDECIDED
from nurikave.checking.forcing import Forcing
from nurikave.counting.listing import listed
from nurikave.counting.question import Question
from nurikave.counting.tally import MOST_TO_LIST, Spread, Tally
from nurikave.errors import MemoryLimitError, WrongAnswerError
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline
from nurikave.solving.frontier import Frontier

FEW = 16  # solutions, which are found as `check` finds its two

_SETTLING_ROUNDS = 2
_NARROW, _SMALL_NUMBER = 7, 12
_STATES_A_TURN = 50_000
_HEAD_START = 0.01  # seconds, in which the frontier finishes most small boards
# The listing's share of the time while it looks able to finish, and otherwise.
_FAIR_SHARE, _SMALL_SHARE = 0.4, 0.03


class Race:
    """`first` are in the tally already. The tally is a lower bound whenever the race is stopped."""

    def __init__(
        self, question: Question, first: Sequence[str], tally: Tally, deadline: Deadline
    ) -> None:
        self._question, self._tally, self._deadline = question, tally, deadline
        self._settled = question.marks or UNDECIDED * len(first[0])
        self._settling = self._settle(first)
        self._listing = listed(question.puzzle, question.marks, deadline, first)
        self._listing_seconds = 0.0
        self._spread = Spread()
        self._frontier: Frontier | None = None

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

    def finish(self, *, keeps_diagram: bool) -> Tally | Frontier:
        """The one that has finished, or the tally if that has reached the limit."""
        for _ in self._settling:
            if not self._list_for_a_turn():
                return self._tally
        puzzle = self._question.puzzle
        frontier = self._frontier = Frontier(puzzle, self._settled, keeps_diagram=keeps_diagram)
        try:
            while not frontier.advance(self._deadline, _STATES_A_TURN):
                if not self._list_for_a_turn():
                    return self._tally
        except MemoryLimitError:
            while self._may_list_all():
                if not self._list_on():
                    return self._tally
            raise
        if frontier.total < self._tally.total:
            raise WrongAnswerError(f"a bug: frontier has lost solutions of {puzzle.grid}")
        return frontier

    def _list_for_a_turn(self) -> bool:
        """Until the listing has had its share of the time. False once there is no more to list."""
        share = _FAIR_SHARE if self._spread.found > 1 and self._may_list_all() else _SMALL_SHARE
        while self._listing_seconds < share * ((now := self._deadline.elapsed) - _HEAD_START):
            if not self._list_on():
                return False
            self._listing_seconds += self._deadline.elapsed - now
        return True

    def _list_on(self) -> bool:
        if solution := next(self._listing, ""):
            self._tally.add(solution, self._deadline)
            self._spread.add(solution)
        return solution != "" and self._tally.total != self._question.limit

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
