"""From a seed to a proved puzzle. This runs in a worker."""

from nurikave.checking.solving import find_solutions
from nurikave.deduction.grading import Grade, grade_within
from nurikave.errors import InputError, WrongAnswerError
from nurikave.generation.cave import cave_drafts
from nurikave.generation.chance import Chance, digest
from nurikave.generation.drafts import Workshop
from nurikave.generation.levels import LEVELS
from nurikave.generation.nurikabe import nurikabe_drafts
from nurikave.generation.settings import Settings
from nurikave.puzzle import Puzzle, Shading
from nurikave.referee.rules import broken_rules
from nurikave.runtime.deadline import Deadline

GENERATOR = 1  # raised by any change that gives a seed another puzzle

_TINY_AREA = 16
_TINY_EFFORT = 6000  # solves, counting ten for each attempt


def make_puzzle(settings: Settings, seed: int, deadline: Deadline) -> Puzzle:
    chance = Chance(settings.kind, settings.to_json(), seed)
    shop = Workshop(settings.kind, settings.rows, settings.cols, deadline)
    drafts = nurikabe_drafts if settings.kind == "nurikabe" else cave_drafts
    for attempts, draft in enumerate(drafts(settings, shop, chance)):
        deadline.check()
        if draft:
            puzzle, solution = shop.puzzle(draft), shop.board.shading(draft.wall)
            grade = _graded(puzzle, solution, settings.difficulty, deadline)
            if settings.level is None or LEVELS[settings.level].admits(grade.what_ifs, grade.score):
                _prove(puzzle, solution, deadline)
                return _recorded(puzzle, grade, settings, seed)
        if settings.area <= _TINY_AREA and 10 * attempts + shop.solves > _TINY_EFFORT:
            break
    raise InputError(f"no {settings} was found, and there may be none: {settings.advice}")


def _graded(puzzle: Puzzle, solution: Shading, tier: str, deadline: Deadline) -> Grade:
    """The ordinary engine's grade. Unlike the generator's quick solves, it is not told the answer.

    It always takes the simplest step, so its tier also shows that the tier below falls short.
    """
    if broken := broken_rules(puzzle, solution):
        raise _disagreement(puzzle, f"the referee refuses its layout: {broken[0].message}")
    grade = grade_within(puzzle, deadline, max_tier=tier)
    if grade.outcome == "timeout":
        deadline.check()
    if (grade.tier, grade.marks) != (tier, solution):
        found = f"{grade.tier or grade.outcome} with {grade.marks}"
        raise _disagreement(puzzle, f"it grades {found}, not {tier} with {solution}")
    return grade


def _prove(puzzle: Puzzle, solution: Shading, deadline: Deadline) -> None:
    if (found := find_solutions(puzzle, deadline)) != (solution,):
        raise _disagreement(puzzle, f"the solver finds {found}, not just {solution}")


def _disagreement(puzzle: Puzzle, how: str) -> WrongAnswerError:
    return WrongAnswerError(f"a bug showed on the generated {puzzle.kind} {puzzle.grid}: {how}")


def _recorded(puzzle: Puzzle, grade: Grade, settings: Settings, seed: int) -> Puzzle:
    if settings.level is not None:
        puzzle = puzzle.replace(level=settings.level)
    return puzzle.replace(
        id=f"{puzzle.kind}-{puzzle.rows}x{puzzle.cols}-{digest(puzzle.grid):016x}",
        solution=list(grade.marks),
        tier=grade.tier,
        score=grade.score,
        what_ifs=grade.what_ifs,
        seed=seed,
        settings=settings.to_json(),
        generator=GENERATOR,
        grader=grade.grader,
    )
