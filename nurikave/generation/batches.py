"""Making the puzzles of some parts, each far enough from all the others."""

from bisect import insort
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain, count, islice, repeat

from nurikave._generation import seed_of
from nurikave.errors import InputError, OutOfTimeError
from nurikave.generation.making import attempt_puzzle, make_puzzle
from nurikave.generation.order import Order
from nurikave.generation.ramp import MOST_SLACK, Part
from nurikave.generation.seeds import digest
from nurikave.nearness import Nearness
from nurikave.puzzle import TIERS, Puzzle
from nurikave.runtime.batch import map_batch
from nurikave.runtime.deadline import Deadline
from nurikave.symmetry import canonical_form
from nurikave.wording import plural

_REPEATS_IN_A_ROW = 300  # after so many, the order is taken to have no further puzzle
_TRIES_A_BAND = 3


class Taken:
    """The puzzles that a new one must differ from. For a distance of 1, digests will do."""

    def __init__(self, distance: int, excluded: Iterable[Puzzle]) -> None:
        self.distance = distance
        self._digests: set[int] = set()
        self._nearness = Nearness(distance - 1)
        self.excluded = 0
        for puzzle in excluded:
            self.excluded += 1
            self._add(puzzle)

    def admit(self, puzzle: Puzzle) -> bool:
        """Whether it is far enough from all, and so is taken too."""
        if self.distance == 1:
            before = len(self._digests)
            self._add(puzzle)
            return len(self._digests) > before
        if is_far := not any(self._nearness.near(puzzle)):
            self._add(puzzle)
        return is_far

    def _add(self, puzzle: Puzzle) -> None:
        if self.distance == 1:
            self._digests.add(digest(canonical_form(puzzle)[0]))
        else:
            self._nearness.add(puzzle)


class Batch:
    def __init__(self, parts: list[Part], taken: Taken, seed: int, timeout: float) -> None:
        self._parts, self._taken, self._seed, self._timeout = parts, taken, seed, timeout
        self._count, self._made = sum(part.puzzles for part in parts), 0
        self._spare_seeds = map(self._seed_at, count(self._count))

    def puzzles(self, jobs: int, scheduler: str | None) -> Generator[Puzzle, None, None]:
        parts = chain.from_iterable(repeat(part, part.puzzles) for part in self._parts)
        tasks = zip(parts, map(self._seed_at, count()), strict=False)
        made = map_batch(partial(_make, self._timeout), tasks, jobs=jobs, scheduler=scheduler)
        with closing(made):
            own = (
                (self.far_enough(each, part), part)
                for part in self._parts
                for each in islice(made, part.puzzles)
            )
            yield from self._rising(own) if self._parts[0].bounds else (puzzle for puzzle, _ in own)

    def _rising(self, made: Iterable[tuple[Puzzle, Part]]) -> Iterator[Puzzle]:
        """In the order of their scores. One that would make the tier fall is made again."""
        last: Puzzle | None = None
        for puzzle, part in _by_score(made):
            if last and (
                puzzle.score < last.score or TIERS.index(puzzle.tier) < TIERS.index(last.tier)
            ):
                following, self._made = part.following(last), self._made - 1
                puzzle = _make(self._timeout, (following, next(self._spare_seeds)))
                puzzle = self.far_enough(puzzle, following)
            yield (last := puzzle)

    def far_enough(self, puzzle: Puzzle, part: Part) -> Puzzle:
        """The puzzle, or one in its stead. That is made here, so nothing depends on the jobs."""
        deadline = Deadline(self._timeout)
        for repeats in range(_REPEATS_IN_A_ROW):
            if self._taken.admit(puzzle):
                self._made += 1
                return puzzle
            if deadline.remaining <= 0:
                raise OutOfTimeError(f"in {self._timeout:g} s more, {self._ran_dry(part.order)}")
            puzzle = _make(self._timeout, (part, next(self._spare_seeds)), repeats // _TRIES_A_BAND)
        raise InputError(self._ran_dry(part.order))

    def _seed_at(self, position: int) -> int:
        """Scattered, so that the batches of seeds 1 and 2 share no puzzles."""
        return seed_of(f"{self._seed} {position}") if position else self._seed

    def _ran_dry(self, order: Order) -> str:
        distance, excluded = self._taken.distance, self._taken.excluded
        return (
            f"these settings gave only {plural(self._made, 'different puzzle')}"
            + (f" at a distance of {distance:,}" if distance > 1 else "")
            + (f" beside the {excluded:,} excluded" if excluded else "")
            + f", not {self._count:,}"
            + (f", and no further {order}" if len(self._parts) > 1 else "")
            + f": ask for fewer{', for a smaller distance' if distance > 1 else ''}, or for "
            + ("a looser order" if order.pattern or order.picture else "a larger board")
        )


def _by_score(made: Iterable[tuple[Puzzle, Part]]) -> Iterator[tuple[Puzzle, Part]]:
    """Each as soon as no later one can score less."""
    waiting: list[tuple[Puzzle, Part]] = []
    for puzzle, part in made:
        insort(waiting, (puzzle, part), key=lambda each: (each[0].score, TIERS.index(each[0].tier)))
        while waiting and waiting[0][0].score < part.band[0] - MOST_SLACK:
            yield waiting.pop(0)
    yield from waiting


def _make(timeout: float, task: tuple[Part, int], widenings: int = 0) -> Puzzle:
    (part, seed), deadline = task, Deadline(timeout)
    *narrower, widest = part.ever_wider(widenings)
    for order in narrower:
        if puzzle := attempt_puzzle(order, seed, deadline, _TRIES_A_BAND):
            return puzzle
    return make_puzzle(widest, seed, deadline)
