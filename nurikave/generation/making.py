"""Making one puzzle: attempt after attempt, until a draft meets its settings and is proved."""

from collections.abc import Iterator
from itertools import count, islice

from nurikave._layouts import Walk, start_walk
from nurikave.board import Shading
from nurikave.checking.check import check
from nurikave.deduction.grading import Grade
from nurikave.errors import InputError, NurikaveError, OutOfTimeError
from nurikave.generation.closest import Closest
from nurikave.generation.fillings import Fillings
from nurikave.generation.seeded_random import SeededRandom, digest
from nurikave.generation.settings import Settings
from nurikave.generation.steering import Steering, disagreement
from nurikave.kinds import part_of
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline
from nurikave.wording import plural

GENERATOR = 2  # raised by any change that gives a seed another puzzle

_MILD_SCORE = 1.6
_TINY_AREA = 16
_TINY_EFFORT = 6000  # solves, counting ten for each attempt


def make_puzzle(settings: Settings, seed: int, deadline: Deadline) -> Puzzle:
    puzzle = attempt_puzzle(settings, seed, deadline, attempts=None)
    assert puzzle
    return puzzle


def attempt_puzzle(
    settings: Settings, seed: int, deadline: Deadline, attempts: int | None
) -> Puzzle | None:
    rng, closest = SeededRandom(settings.kind, settings.to_json(), seed), Closest(settings)
    try:
        if not (graded := next(_grades(settings, rng, deadline, closest, attempts), None)):
            return None
        _prove(graded.puzzle, graded.marks, deadline)
    except OutOfTimeError:
        raise OutOfTimeError(
            f"no {settings} was found in {deadline.seconds:g} s with seed {seed}{closest.words}: "
            f"allow a longer time-out, or {closest.advice}"
        ) from None
    return _recorded(graded, settings, seed)


def _grades(
    settings: Settings,
    rng: SeededRandom,
    deadline: Deadline,
    closest: Closest,
    attempts: int | None,
) -> Iterator[Grade]:
    """Of drafts that meet the settings."""
    fillings, solves = Fillings(settings, deadline), 0
    for attempt in islice(count(1), attempts):
        if fillings.are_all and not settings.demands.most_added:
            yield from _each_filling(settings, fillings, rng, deadline, closest)
        if fillings.are_wanted and not fillings.found:
            fillings = Fillings(settings, deadline, spells=2 * attempt)
        tier = _tier_to_try(settings, attempt)
        start = rng.pick(fillings.found) if fillings.found else None
        maker = part_of(settings.kind, "generation").make_draft
        walk, is_solvable = maker(settings, tier, start, rng, attempt, deadline)
        if walk:
            steering = Steering(walk, settings, rng, deadline, closest)
            if not is_solvable:
                closest.note_unsolved(walk, tier, deadline)
            elif graded := steering.steered(tier, attempt):
                yield graded
            solves += walk.solves
        if settings.area <= _TINY_AREA and 10 * attempt + solves > _TINY_EFFORT:
            raise InputError(
                f"no {settings} was found, and there may be none{closest.words}: "
                f"{closest.advice}, or another seed"
            )
        deadline.check()


def _tier_to_try(settings: Settings, attempt: int) -> str:
    """A technique is likeliest to be needed at its own tier, and an easy puzzle is hard to make."""
    tiers = settings.tiers
    if settings.needs:
        return tiers[0 if attempt % 3 else attempt // 3 % len(tiers)]
    is_mild = settings.score and settings.score[1] < _MILD_SCORE
    return settings.difficulty or ("easy" if is_mild and attempt % 3 else "medium")


def _each_filling(
    settings: Settings, fillings: Fillings, rng: SeededRandom, deadline: Deadline, closest: Closest
) -> Iterator[Grade]:
    """With so few, all can be tried, and then it is known that there is no puzzle."""
    demands = settings.demands
    for filling in rng.shuffled(fillings.found):
        walk: Walk = start_walk(rng, demands, demands.pattern, filling, [])
        if walk.breaches:
            closest.note_unsolved(walk, settings.tiers[-1], deadline)
        elif graded := Steering(walk, settings, rng, deadline, closest).as_it_stands():
            yield graded
    raise InputError(
        f"no {settings} was found: it leaves {plural(len(fillings.found), 'shading')}, "
        f"and all were tried{closest.words}; {closest.advice}"
    )


def _prove(puzzle: Puzzle, solution: Shading, deadline: Deadline) -> None:
    verdict = check(puzzle, timeout=deadline.checked_remaining())
    if verdict.error:  # a worker died
        verdict = check(puzzle, timeout=deadline.checked_remaining())
    if verdict.reason:
        deadline.check()
        raise NurikaveError(f"a generated {puzzle.kind} could not be proved: {verdict.reason}")
    if verdict.solutions != (solution,):
        raise disagreement(puzzle, f"auto finds {verdict.solutions}, not just {solution}")


def _recorded(graded: Grade, settings: Settings, seed: int) -> Puzzle:
    puzzle = graded.puzzle
    if settings.level is not None:
        puzzle = puzzle.replace(level=settings.level)
    return puzzle.replace(
        id=id_for(puzzle),
        solution=list(graded.marks),
        tier=graded.tier,
        score=graded.score,
        what_ifs=graded.what_ifs,
        seed=seed,
        settings=settings.to_json(),
        generator=GENERATOR,
        grader=graded.grader,
    )


def id_for(puzzle: Puzzle) -> str:
    return f"{puzzle.kind}-{puzzle.rows}x{puzzle.cols}-{digest(puzzle.grid):016x}"
