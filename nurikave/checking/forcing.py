"""Many questions to one learning search: which cells all shadings share, and which clues matter."""

from collections.abc import Collection, Iterator
from itertools import count
from typing import NamedTuple

from nurikave._learning import Learner
from nurikave._search import Search
from nurikave.board import OPEN, UNDECIDED, WALL, Cell, Shading, rows_of
from nurikave.errors import WrongAnswerError
from nurikave.puzzle import Puzzle
from nurikave.referee.rules import rules_broken_by
from nurikave.runtime.deadline import Deadline

_FIRST_CONFLICTS = 50  # for a question in the first round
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
    def ambiguous(self) -> list[int]:
        """The cells that have had both values."""
        return [place for place, mark in enumerate(self.seen or "") if mark == UNDECIDED]

    @property
    def is_complete(self) -> bool:
        return self.is_impossible or self.seen == self.forced


class Forcing:
    """Each question gets a few conflicts, and comes round again with more. So a hard one holds up
    no other, and gains from what they teach."""

    def __init__(
        self, puzzle: Puzzle, deadline: Deadline, *, is_draft: bool = True, marks: str = ""
    ) -> None:
        self._puzzle, self._deadline, self._is_draft = puzzle, deadline, is_draft
        self._learner, self._rounds = Learner(puzzle, is_draft=is_draft), count()
        if marks:
            self._learner.restrict_to(marks)
        self._latest = ""
        self.known = Knowledge(UNDECIDED * (puzzle.rows * puzzle.cols))
        self._ask(None, 0)

    @property
    def bytes(self) -> int:
        return self._learner.bytes

    def rounds(self) -> Iterator[Knowledge]:
        """What is known at first, and after each gain, until all is."""
        yield self.known
        while not self.known.is_complete:
            yield from self.next_round()

    def is_possible(self) -> bool:
        if self.known.seen is None:
            self._ask(None, None)
        return not self.known.is_impossible

    def next_round(self) -> Iterator[Knowledge]:
        return (self.known for is_answered in self.questions() if is_answered)

    def questions(self) -> Iterator[bool]:
        """The next round, a question at a time: whether each was answered."""
        number = next(self._rounds)
        conflicts = _FIRST_CONFLICTS << min(number, 40)
        if self.known.seen is None:
            yield self._ask(None, conflicts)
        for place in self.known.in_doubt:
            forced, seen, _ = self.known
            if seen and forced[place] == UNDECIDED != seen[place]:
                # At first it tries for a new value in every cell, which settles many at once.
                liked = seen.translate(_OTHER) if number == 0 else self._latest
                yield self._ask(place, conflicts, liked)

    def note(self, shading: str) -> None:
        """Take in a shading that fits."""
        _require_fit(self._puzzle, shading, self._is_draft)
        pairs = zip(self.known.seen or shading, shading, strict=True)
        seen = "".join([a if a == b else UNDECIDED for a, b in pairs])
        self.known, self._latest = self.known._replace(seen=seen), shading

    def _ask(self, place: int | None, most_conflicts: int | None, liked: str = "") -> bool:
        """For any shading, or for one with a new value at a place. False if it stays open."""
        self._deadline.check()
        learner, (forced, seen, _), asked = self._learner, self.known, ""
        if seen and place is not None:
            asked = (UNDECIDED * place + seen[place].translate(_OTHER)).ljust(len(seen), UNDECIDED)
        if found := learner.solve(self._deadline, asked, liked, (), most_conflicts):
            self.note(found)
        if learner.is_impossible and not seen:
            self.known = Knowledge(UNDECIDED * len(forced), is_impossible=True)
        elif (settled := learner.settled()) != forced:
            self.known = self.known._replace(forced=settled)
            pairs = zip(settled, self.known.seen or settled, strict=True)
            if any(mark not in (UNDECIDED, value) for mark, value in pairs):
                raise WrongAnswerError(f"a bug: lcg has lost a shading of {self._puzzle.grid}")
        return bool(found) or learner.is_impossible


class FewerClues:
    """Whether a puzzle has a shading without some of its clues. In a draft those are gone, and
    otherwise they are read as ?."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline, *, is_draft: bool) -> None:
        self._puzzle, self._deadline, self._is_draft = puzzle, deadline, is_draft
        self._learner = Learner(puzzle, is_draft=is_draft, may_drop_clues=True)
        self._excluded = ""
        self.droppable = tuple(
            cell for cell, clue in puzzle.clues.items() if is_draft or clue is not None
        )

    def exclude(self, shading: Shading) -> None:
        """It does not count. Others are looked for near it."""
        self._excluded = "".join(shading)
        self._learner.exclude(self._excluded)

    def blamed_without(self, dropped: Collection[Cell]) -> tuple[Cell, ...] | None:
        """Other clues that are enough to leave no shading, or None if there is one."""
        self._deadline.check()
        puzzle = self._puzzle
        places = [row * puzzle.cols + col for row, col in dropped]
        if found := self._learner.solve(self._deadline, "", self._excluded, places):
            kept = {cell: clue for cell, clue in puzzle.clues.items() if cell not in dropped}
            clues = kept if self._is_draft else dict.fromkeys(dropped) | kept
            _require_fit(
                Puzzle(puzzle.kind, puzzle.rows, puzzle.cols, clues), found, self._is_draft
            )
            return None
        blamed = {divmod(place, puzzle.cols) for place in self._learner.blamed}
        return tuple(cell for cell in self.droppable if cell in blamed)


def conflicts(
    puzzle: Puzzle, deadline: Deadline, *, is_draft: bool = True
) -> Iterator[tuple[Cell, ...]]:
    """Ever fewer clues of an impossible puzzle that are impossible alone, until none can go."""
    questions = FewerClues(puzzle, deadline, is_draft=is_draft)
    yield questions.droppable
    if (conflict := questions.blamed_without(())) is None:
        raise WrongAnswerError(f"lcg finds a shading of {puzzle.grid}, which was said to have none")
    yield conflict
    for spared in tuple(conflict):
        if spared in conflict:
            dropped = set(questions.droppable).difference(conflict) | {spared}
            if (fewer := questions.blamed_without(dropped)) is not None:
                yield (conflict := fewer)


def _require_fit(puzzle: Puzzle, shading: str, is_draft: bool) -> None:
    rows, excused = rows_of(shading, puzzle.cols), "no-clue" if is_draft else None
    if UNDECIDED in shading or any(each.rule != excused for each in rules_broken_by(puzzle, rows)):
        raise WrongAnswerError(f"a bug: lcg gave {rows} for {puzzle.grid}")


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
