"""Making the puzzles of some rungs, each far enough from all the others."""

from bisect import bisect
from collections.abc import Generator, Iterable
from contextlib import closing
from functools import partial
from itertools import chain, count, islice, repeat
from operator import attrgetter

from nurikave.errors import InputError, OutOfTimeError
from nurikave.generation.making import attempt_puzzle, make_puzzle
from nurikave.generation.ramp import MOST_SLACK, Rung
from nurikave.generation.seeded_random import SEED_LIMIT, digest
from nurikave.generation.settings import Settings
from nurikave.nearness import Nearness
from nurikave.puzzle import Puzzle
from nurikave.runtime.batch import map_batch
from nurikave.runtime.deadline import Deadline
from nurikave.symmetry import canonical_form
from nurikave.wording import plural

_REPEATS_IN_A_ROW = 300  # after so many, the settings are taken to have no further puzzle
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
    def __init__(self, rungs: list[Rung], taken: Taken, seed: int, timeout: float) -> None:
        self._rungs, self._taken, self._seed, self._timeout = rungs, taken, seed, timeout
        self._count, self._made = sum(rung.puzzles for rung in rungs), 0
        self._spare_seeds = map(self._seed_at, count(self._count))

    def puzzles(self, jobs: int, scheduler: str | None) -> Generator[Puzzle, None, None]:
        rungs = chain.from_iterable(repeat(rung, rung.puzzles) for rung in self._rungs)
        orders = zip(rungs, map(self._seed_at, count()), strict=False)
        made = map_batch(partial(_make, self._timeout), orders, jobs=jobs, scheduler=scheduler)
        waiting: list[Puzzle] = []
        with closing(made):
            for rung in self._rungs:
                own = (self.far_enough(each, rung) for each in islice(made, rung.puzzles))
                if not (rung.bounds and rung.settings.score):
                    yield from own
                    continue
                waiting = sorted([*waiting, *own], key=attrgetter("score"))
                due = bisect(waiting, rung.settings.score[0] - MOST_SLACK, key=attrgetter("score"))
                yield from waiting[:due]
                del waiting[:due]
        yield from waiting

    def far_enough(self, puzzle: Puzzle, rung: Rung) -> Puzzle:
        """The puzzle, or one in its stead. That is made here, so no order depends on the jobs."""
        deadline = Deadline(self._timeout)
        for repeats in range(_REPEATS_IN_A_ROW):
            if self._taken.admit(puzzle):
                self._made += 1
                return puzzle
            if deadline.remaining <= 0:
                raise OutOfTimeError(f"in {self._timeout:g} s more, {self._ran_dry(rung.settings)}")
            puzzle = _make(self._timeout, (rung, next(self._spare_seeds)), repeats // _TRIES_A_BAND)
        raise InputError(self._ran_dry(rung.settings))

    def _seed_at(self, position: int) -> int:
        """Scattered, so that the batches of seeds 1 and 2 share no puzzles."""
        return digest(self._seed, position) % SEED_LIMIT if position else self._seed

    def _ran_dry(self, settings: Settings) -> str:
        distance, excluded = self._taken.distance, self._taken.excluded
        return (
            f"these settings gave only {plural(self._made, 'different puzzle')}"
            + (f" at a distance of {distance:,}" if distance > 1 else "")
            + (f" beside the {excluded:,} excluded" if excluded else "")
            + f", not {self._count:,}"
            + (f", and no further {settings}" if len(self._rungs) > 1 else "")
            + f": ask for fewer{', for a smaller distance' if distance > 1 else ''}, or for "
            + ("a looser order" if settings.pattern or settings.picture else "a larger board")
        )


def _make(timeout: float, order: tuple[Rung, int], widenings: int = 0) -> Puzzle:
    (rung, seed), deadline = order, Deadline(timeout)
    *narrower, widest = rung.ever_wider()
    for settings in narrower[widenings:]:
        if puzzle := attempt_puzzle(settings, seed, deadline, _TRIES_A_BAND):
            return puzzle
    return make_puzzle(widest, seed, deadline)
