"""From a seed to a proved puzzle."""

from itertools import count

from nurikave.checking.verdicts import check
from nurikave.deduction.grading import Grade, grade
from nurikave.errors import InputError, NurikaveError, WrongAnswerError
from nurikave.generation.cave import attempt_cave
from nurikave.generation.chance import Chance, digest
from nurikave.generation.levels import LEVELS
from nurikave.generation.nurikabe import attempt_nurikabe
from nurikave.generation.settings import Settings
from nurikave.puzzle import Puzzle, Shading, rows_of
from nurikave.runtime.deadline import Deadline

GENERATOR = 1  # raised by any change that gives a seed another puzzle

_TINY_AREA = 16
_TINY_EFFORT = 6000  # solves, counting ten for each attempt


def make_puzzle(settings: Settings, seed: int, deadline: Deadline) -> Puzzle:
    chance = Chance(settings.kind, settings.to_json(), seed)
    make_draft = attempt_nurikabe if settings.kind == "nurikabe" else attempt_cave
    solves = 0
    for attempt in count():
        draft, fits = make_draft(settings, chance, attempt + 1, deadline)
        if fits:
            puzzle = Puzzle(settings.kind, settings.rows, settings.cols, draft.clues)
            solution = rows_of(draft.solution, settings.cols)
            graded = _graded(puzzle, solution, settings.difficulty, deadline)
            if not settings.level or LEVELS[settings.level].admits(graded.what_ifs, graded.score):
                _prove(puzzle, solution, deadline)
                return _recorded(puzzle, graded, settings, seed)
        solves += draft.solves
        if settings.area <= _TINY_AREA and 10 * attempt + solves > _TINY_EFFORT:
            break
        deadline.check()
    raise InputError(f"no {settings} was found, and there may be none: {settings.advice}")


def _graded(puzzle: Puzzle, solution: Shading, tier: str, deadline: Deadline) -> Grade:
    """The ordinary engine's grade, which the referee sees. Unlike the generator's quick solves, it
    is not told the answer.

    It always takes the simplest step, so its tier also shows that the tier below falls short.
    """
    result = grade(puzzle, max_tier=tier, timeout=deadline.checked_remaining())
    if result._limit:
        raise result._limit
    if (result.tier, result.marks) != (tier, solution):
        found = f"{result.tier or result.outcome} with {result.marks}"
        raise _disagreement(puzzle, f"it grades {found}, not {tier} with {solution}")
    return result


def _prove(puzzle: Puzzle, solution: Shading, deadline: Deadline) -> None:
    verdict = check(puzzle, timeout=deadline.checked_remaining())
    if verdict.reason:
        deadline.check()
        raise NurikaveError(f"a generated {puzzle.kind} could not be proved: {verdict.reason}")
    if verdict.solutions != (solution,):
        raise _disagreement(puzzle, f"auto finds {verdict.solutions}, not just {solution}")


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
