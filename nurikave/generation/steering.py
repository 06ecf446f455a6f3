"""Steering a solvable draft to the tier, the technique and the score that were ordered."""

from collections.abc import Iterator
from typing import NamedTuple

from nurikave._layouts import Walk
from nurikave.board import UNDECIDED, differences, rows_of
from nurikave.deduction.grading import Grade, grade
from nurikave.errors import WrongAnswerError
from nurikave.generation.closest import Closest
from nurikave.generation.seeded_random import SeededRandom
from nurikave.generation.settings import Settings
from nurikave.kinds import part_of
from nurikave.puzzle import TIERS, Puzzle
from nurikave.runtime.deadline import Deadline

_FAR_TOO_HARD = 0.3  # in score: from here, mending a draft to an easy one is quicker than steps
_PATIENCE = 60  # steps that bring the score no nearer
_WARMTH = 0.03  # how far in score a step may lead away


class Barrier(NamedTuple):
    """Techniques that must get stuck on the puzzle."""

    tier: str
    without: list[str]
    least_left: int


class Steering:
    def __init__(
        self,
        walk: Walk,
        settings: Settings,
        rng: SeededRandom,
        deadline: Deadline,
        closest: Closest,
    ) -> None:
        self._walk, self._settings, self._rng = walk, settings, rng
        self._deadline, self._closest = deadline, closest

    def steered(self, tier: str, attempt: int) -> Grade | None:
        """The grade of a draft that meets the settings, if the walk gets to one."""
        walk, deadline = self._walk, self._deadline
        for barrier in self._barriers(tier):
            if not walk.toughen(deadline, tier, *barrier):
                break
        graded = self._graded(is_solvable=True)
        if graded and self._miss(graded):
            graded = self._nearer(self._eased(graded, attempt))
        return graded if graded and self._fits(graded) else None

    def as_it_stands(self) -> Grade | None:
        graded = self._graded(is_solvable=False)
        return graded if graded and self._fits(graded) else None

    def _barriers(self, tier: str) -> Iterator[Barrier]:
        settings, rank = self._settings, TIERS.index(tier)
        if rank and (settings.difficulty or settings.needs):
            yield Barrier(TIERS[rank - 1], [], settings.least_left if settings.difficulty else 1)
        if settings.needs:
            yield Barrier(tier, [settings.needs], 1)

    def _graded(self, *, is_solvable: bool) -> Grade | None:
        """The ordinary engine's grade, which the referee sees, if it has a tier that was earned.

        Unlike the walk's quick solves, it is not told the answer.
        """
        walk, settings, top = self._walk, self._settings, self._settings.tiers[-1]
        puzzle = Puzzle(settings.kind, settings.rows, settings.cols, walk.clues)
        result = self._grade(puzzle, top, [])
        solution = rows_of(walk.solution, settings.cols)
        is_sure = is_solvable and top != "expert" and not settings.needs
        may_stick = result.outcome == "stuck" and not is_sure
        if differences(result.marks, solution) or not (result.tier or may_stick):
            found = f"{result.tier or result.outcome} with {result.marks}"
            raise disagreement(puzzle, f"it grades {found}, not up to {top} with {solution}")
        if not result.tier:
            self._closest.note_stuck("".join(result.marks).count(UNDECIDED), top)
        elif result.tier not in settings.tiers:
            self._closest.note_tier(result.tier)
        elif self._is_earned(result.tier):
            self._closest.note_score(result.score)
            return result
        return None

    def _is_earned(self, tier: str) -> bool:
        for weaker, without, least_left in self._barriers(tier):
            if (left := self._walk.undecided(self._deadline, weaker, without)) < least_left:
                self._closest.note_unearned(tier, left, without)
                return False
        return True

    def _miss(self, graded: Grade) -> float:
        return self._settings.miss(graded.score)

    def _fits(self, graded: Grade) -> bool:
        level = part_of(self._settings.kind, "generation").LEVELS.get(self._settings.level)
        is_admitted = not level or level.admits(graded)
        return not self._miss(graded) and is_admitted and self._is_in_need(graded)

    def _is_in_need(self, graded: Grade) -> bool:
        """With a technique left out, how far the others get can hang on the order of their steps.
        So the engine has the last word, and not the walk's quick solve."""
        if not (self._settings.needs and graded.tier):
            return True
        return self._grade(graded.puzzle, graded.tier, [self._settings.needs]).outcome == "stuck"

    def _grade(self, puzzle: Puzzle, tier: str, without: list[str]) -> Grade:
        timeout = self._deadline.checked_remaining()
        result = grade(puzzle, max_tier=tier, without=without, timeout=timeout)
        if result.limit:
            raise result.limit
        return result

    def _eased(self, graded: Grade, attempt: int) -> Grade | None:
        """Not in every attempt, since there may be no easy puzzle."""
        settings = self._settings
        is_far = settings.score and graded.score > settings.score[1] + _FAR_TOO_HARD
        if not (is_far and attempt % 2 and "easy" in settings.tiers and graded.tier != "easy"):
            return graded
        if self._walk.repair(self._deadline, "easy", 2 * settings.area):
            return self._graded(is_solvable=True)
        return None

    def _nearer(self, graded: Grade | None) -> Grade | None:
        if graded is None:
            return None
        walk, top = self._walk, self._settings.tiers[-1]
        least_miss, idle = self._miss(graded), 0
        while self._miss(graded) and idle < _PATIENCE + self._settings.area:
            # On the way down, what-ifs are not worth trying.
            is_too_hard = graded.score > (self._settings.score or (0, 0))[1]
            if not walk.vary(self._deadline, (is_too_hard and graded.tier) or top):
                break
            varied, idle = self._graded(is_solvable=True), idle + 1
            if varied and self._miss(varied) <= self._miss(graded) + _WARMTH * self._rng.fraction():
                graded = varied
            else:
                walk.undo()
            if self._miss(graded) < least_miss:
                least_miss, idle = self._miss(graded), 0
        return graded


def disagreement(puzzle: Puzzle, how: str) -> WrongAnswerError:
    return WrongAnswerError(f"a bug showed on the generated {puzzle.kind} {puzzle.grid}: {how}")
