"""Which cells all shadings share, found by asking the search for one that differs."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from nurikave._search import Search
from nurikave.board import OPEN, UNDECIDED, WALL, Cell, differences, rows_of
from nurikave.errors import WrongAnswerError
from nurikave.puzzle import Puzzle, turned
from nurikave.referee.rules import rules_broken_by
from nurikave.runtime.deadline import Deadline
from nurikave.symmetry import SYMMETRIES, inverse, transform_shading

_FIRST_WORK = 2_000  # a cell, in the search's units
_OTHER = str.maketrans({WALL: OPEN, OPEN: WALL})


class Knowledge(NamedTuple):
    """Each is one string of all rows."""

    forced: str
    # The value that a cell has had in every shading so far, if one was found.
    seen: str | None = None
    is_impossible: bool = False

    @property
    def in_doubt(self) -> list[int]:
        seen = self.seen or self.forced
        return [n for n, mark in enumerate(self.forced) if mark == UNDECIDED != seen[n]]

    @property
    def is_complete(self) -> bool:
        return self.is_impossible or (self.seen is not None and not self.in_doubt)


class Forcing:
    """A search that is stuck in one orientation is often quick in another. So each question gets
    a little work, and comes round again with more, turned another way."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline, *, is_draft: bool = True) -> None:
        self._puzzle, self._deadline, self._is_draft = puzzle, deadline, is_draft
        self._views, self._rounds = {0: puzzle}, count()
        self.known = Knowledge(UNDECIDED * (puzzle.rows * puzzle.cols))
        self._force("")

    def rounds(self) -> Iterator[Knowledge]:
        """What is known at first, and after each gain, until all is."""
        yield self.known
        while not self.known.is_complete:
            yield from self.next_round()

    def is_possible(self) -> bool:
        while self.known.seen is None and not self.known.is_impossible:
            self._ask(None, next(self._rounds))
        return not self.known.is_impossible

    def next_round(self) -> Iterator[Knowledge]:
        number = next(self._rounds)
        if self.known.seen is None and self._ask(None, number):
            yield self.known
        for place in self.known.in_doubt:
            forced, seen, _ = self.known
            if seen and forced[place] == UNDECIDED != seen[place] and self._ask(place, number):
                yield self.known

    def _ask(self, place: int | None, number: int) -> bool:
        """For any shading, or for one with a new value at a place. False if it stays open."""
        self._deadline.check()
        marks, seen, _ = self.known
        asked = marks
        if seen and place is not None:
            asked = marks[:place] + seen[place].translate(_OTHER) + marks[place + 1 :]
        # At first it tries for a new value in every cell, which settles many questions at once.
        liked = seen.translate(_OTHER) if seen and number == 0 else ""
        symmetry, work = (
            number % len(SYMMETRIES),
            int(_FIRST_WORK * len(marks) * 1.5 ** min(number, 70)),
        )
        view = self._view(symmetry)
        search = Search(view, self._turned(asked, symmetry), liked, self._is_draft)
        if found := search.next(self._deadline, work):
            self._note(
                "".join(transform_shading(rows_of(found, view.cols), inverse(symmetry))), asked
            )
        elif search.remainder():
            return False
        elif seen and place is not None:
            self._force(marks[:place] + seen[place] + marks[place + 1 :])
        else:
            self.known = Knowledge(UNDECIDED * len(marks), is_impossible=True)
        return True

    def _force(self, marks: str) -> None:
        search = Search(self._puzzle, marks, "", self._is_draft)
        search.next(self._deadline, 0)
        if left := search.remainder():
            self.known = self.known._replace(forced=left[0])
        elif self.known.seen:
            raise WrongAnswerError(f"a bug: the search has lost a shading of {self._puzzle.grid}")
        else:
            self.known = self.known._replace(is_impossible=True)

    def _note(self, found: str, asked: str) -> None:
        puzzle, shading = self._puzzle, rows_of(found, self._puzzle.cols)
        excused = "no-clue" if self._is_draft else None
        is_broken = any(each.rule != excused for each in rules_broken_by(puzzle, shading))
        if is_broken or differences([asked], [found]):
            raise WrongAnswerError(f"a bug: the search gave {shading} for {puzzle.grid}")
        pairs = zip(self.known.seen or found, found, strict=True)
        self.known = self.known._replace(
            seen="".join([a if a == b else UNDECIDED for a, b in pairs])
        )

    def _view(self, symmetry: int) -> Puzzle:
        if symmetry not in self._views:
            self._views[symmetry] = turned(self._puzzle, symmetry)
        return self._views[symmetry]

    def _turned(self, marks: str, symmetry: int) -> str:
        return "".join(transform_shading(rows_of(marks, self._puzzle.cols), symmetry))


def conflicts(puzzle: Puzzle, deadline: Deadline) -> Iterator[tuple[Cell, ...]]:
    """Ever fewer clues of an impossible draft that are impossible alone, until none can go."""

    def is_impossible(kept: tuple[Cell, ...]) -> bool:
        clues = {cell: puzzle.clues[cell] for cell in kept}
        return not Forcing(puzzle.replace(clues=clues), deadline).is_possible()

    return ever_fewer(tuple(puzzle.clues), is_impossible)


def ever_fewer(
    conflict: tuple[Cell, ...], is_impossible: Callable[[tuple[Cell, ...]], bool]
) -> Iterator[tuple[Cell, ...]]:
    """Drop clues while the rest stay impossible: all at once, then halves, down to singles."""
    yield conflict
    trials = [conflict] if conflict else []
    while trials:
        trial = trials.pop()
        kept = tuple(cell for cell in conflict if cell not in trial)
        if is_impossible(kept):
            conflict = kept
            yield conflict
        elif len(trial) > 1:
            trials += trial[len(trial) // 2 :], trial[: len(trial) // 2]


def first_shadings(
    puzzle: Puzzle,
    deadline: Deadline,
    most: int,
    work_a_cell: int,
    marks: str = "",
    liked: str = "",
    *,
    is_draft: bool = False,
) -> tuple[list[str], bool]:
    """Those that the search finds in so much work, and whether there is no other."""
    search, found = Search(puzzle, marks, liked, is_draft), list[str]()
    work = work_a_cell * puzzle.rows * puzzle.cols
    while len(found) < most and (shading := search.next(deadline, work)):
        found.append(shading)
    return found, search.remainder() is None
