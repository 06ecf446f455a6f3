"""New puzzles from settings and a seed, each graded and proved unique."""

from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import count, islice
from itertools import count as count_from

from nurikave.arguments import require_positive
from nurikave.checking.check import check
from nurikave.deduction.grading import Grade, grade
from nurikave.errors import InputError, NurikaveError, OutOfTimeError, WrongAnswerError
from nurikave.generation.seeded_random import SeededRandom, chosen_seed, digest
from nurikave.generation.settings import Settings, checked_settings
from nurikave.puzzle import Puzzle, Shading, rows_of
from nurikave.runtime.batch import job_count, map_batch
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline, require_timeout
from nurikave.symmetry import canonical_form
from nurikave.wording import plural

_SEED_LIMIT = 1 << 48  # exact as a JSON number in any language, and in a spreadsheet
_REPEATS_IN_A_ROW = 300  # after so many, the settings are taken to have no further puzzle
GENERATOR = 1  # raised by any change that gives a seed another puzzle

_TINY_AREA = 16
_TINY_EFFORT = 6000  # solves, counting ten for each attempt


def generate(
    kind: str,
    *,
    rows: int | None = None,
    cols: int | None = None,
    difficulty: str | None = None,
    level: int | None = None,
    max_island: int | None = None,
    island_share: float | None = None,
    symmetry: str | None = None,
    seed: int | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Puzzle:
    """Make one new puzzle, graded and proved unique.

    Parameters
    ----------
    kind
        ``nurikabe`` or ``cave``.
    rows, cols
        The size. One alone makes a square, and the default is 10×10.
    difficulty
        ``easy``, ``medium`` (the default) or ``hard``.
    level
        Cave only: 1 to 8, which sets size and difficulty.
    max_island
        Nurikabe only: the largest clue.
    island_share
        The open cells' share of the board.
    symmetry
        ``rotational`` places the clues symmetrically.
    seed
        The same arguments and seed give the same puzzle. None draws one.
    timeout
        Seconds for all of the work.

    Returns
    -------
    Puzzle
        With its ``solution``, ``tier``, ``score``, ``what_ifs``, ``seed`` and ``settings``.

    Raises
    ------
    InputError
        If the settings conflict.
    OutOfTimeError
        If no such puzzle was found in time.

    Examples
    --------
    >>> puzzle = nk.generate("cave", level=2, seed=1)
    >>> puzzle.rows, puzzle.tier
    (6, 'medium')
    >>> nk.generate("cave", seed=puzzle.seed, **puzzle.settings) == puzzle
    True
    """
    settings = checked_settings(
        kind, rows, cols, difficulty, level, max_island, island_share, symmetry
    )
    return _make(settings, require_timeout(timeout), chosen_seed(seed))


def generate_many(
    kind: str,
    count: int,
    *,
    rows: int | None = None,
    cols: int | None = None,
    difficulty: str | None = None,
    level: int | None = None,
    max_island: int | None = None,
    island_share: float | None = None,
    symmetry: str | None = None,
    seed: int | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Generator[Puzzle, None, None]:
    """Make puzzles as `generate` does, no two the same when turned or mirrored.

    Parameters
    ----------
    kind
        ``nurikabe`` or ``cave``.
    count
        How many.
    rows, cols, difficulty, level, max_island, island_share, symmetry
        As for `generate`.
    seed
        The first puzzle's, from which each other gets its own. None draws one.
    timeout
        Seconds for one puzzle.
    jobs
        Puzzles at a time. None is one a core.
    scheduler
        The address of a Dask cluster to run on.

    Returns
    -------
    generator of Puzzle
        They come as they are made, in an order that depends on the seed alone.

    Raises
    ------
    InputError
        If the settings conflict, or do not give so many different puzzles.
    OutOfTimeError
        If a puzzle was not found in time.

    Examples
    --------
    >>> [puzzle.tier for puzzle in nk.generate_many("nurikabe", 2, rows=5, difficulty="easy")]
    ['easy', 'easy']
    """
    settings = checked_settings(
        kind, rows, cols, difficulty, level, max_island, island_share, symmetry
    )
    count = require_positive("the count", count)
    make = partial(_make, settings, require_timeout(timeout))
    return _distinct(make, _seeds(chosen_seed(seed)), count, job_count(jobs), scheduler)


def _seeds(first: int) -> Iterator[int]:
    """Scattered, so that the batches of seeds 1 and 2 share no puzzles."""
    yield first
    for position in count_from(1):
        yield digest(first, position) % _SEED_LIMIT


def _distinct(
    make: partial[Puzzle], seeds: Iterator[int], count: int, jobs: int, scheduler: str | None
) -> Generator[Puzzle, None, None]:
    seen: set[int] = set()
    repeats = 0
    while len(seen) < count:
        # Asking for little more than is missing leaves no work to be killed at the end.
        asked = islice(seeds, count - len(seen) + repeats)
        with closing(map_batch(make, asked, jobs=jobs, scheduler=scheduler)) as puzzles:
            for puzzle in puzzles:
                key = digest(canonical_form(puzzle)[0])
                repeats = repeats + 1 if key in seen else 0
                if repeats == _REPEATS_IN_A_ROW:
                    raise InputError(
                        f"these settings gave only {plural(len(seen), 'different puzzle')}, "
                        f"not {count:,}: ask for fewer, or for a larger board"
                    )
                if not repeats:
                    seen.add(key)
                    yield puzzle
                if len(seen) == count:
                    return


def _make(settings: Settings, timeout: float, seed: int) -> Puzzle:
    try:
        return make_puzzle(settings, seed, Deadline(timeout))
    except OutOfTimeError:
        raise OutOfTimeError(
            f"no {settings} was found in {timeout:g} s with seed {seed}: "
            f"allow a longer time-out, or {settings.advice}"
        ) from None


def make_puzzle(settings: Settings, seed: int, deadline: Deadline) -> Puzzle:
    rng = SeededRandom(settings.kind, settings.to_json(), seed)
    generator = settings.kind.part("generation")
    solves = 0
    for attempt in count():
        draft, fits = generator.make_draft(settings, rng, attempt + 1, deadline)
        if fits:
            puzzle = Puzzle(settings.kind, settings.rows, settings.cols, draft.clues)
            solution = rows_of(draft.solution, settings.cols)
            graded = _graded(puzzle, solution, settings.difficulty, deadline)
            level = generator.LEVELS.get(settings.level)
            if not level or level.admits(graded.what_ifs, graded.score):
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
