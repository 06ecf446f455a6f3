"""New puzzles from settings and a seed."""

import secrets
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import count as count_from
from itertools import islice

from nurikave.drawing.text import plural
from nurikave.errors import InputError, OutOfTimeError
from nurikave.generation.chance import digest
from nurikave.generation.making import make_puzzle
from nurikave.generation.settings import Settings, checked_settings
from nurikave.puzzle import Puzzle, is_whole, require_positive
from nurikave.runtime.batch import job_count, map_batch
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline, require_timeout
from nurikave.symmetry import canonical_form

_SEED_LIMIT = 1 << 48  # exact as a JSON number in any language, and in a spreadsheet
_REPEATS_IN_A_ROW = 300  # after so many, the settings are taken to have no further puzzle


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
    """One new puzzle, proved unique, with its `solution`, `tier`, `score`, `what_ifs` and `seed`.

    The default is a medium 10×10, and one side alone makes a square. A Cave `level` from 1 to 8
    sets size and difficulty. `island_share` is the open cells' share of the board, and
    ``symmetry="rotational"`` places the clues symmetrically. The same arguments and seed give
    the same puzzle. Raises InputError for settings that conflict.

    >>> puzzle = generate("cave", level=2, seed=1)
    >>> puzzle.rows, puzzle.tier
    (6, 'medium')
    >>> generate("cave", seed=puzzle.seed, **puzzle.settings) == puzzle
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
    """`count` puzzles as `generate` makes them, no two the same when turned or mirrored.

    They come as they are made, in an order that depends on the seed alone. The first has that
    seed, and each has its own. `timeout` is for one puzzle, and `scheduler` names a Dask cluster.

    >>> [puzzle.tier for puzzle in generate_many("nurikabe", 2, rows=5, difficulty="easy")]
    ['easy', 'easy']
    """
    settings = checked_settings(
        kind, rows, cols, difficulty, level, max_island, island_share, symmetry
    )
    count = require_positive("the count", count)
    make = partial(_make, settings, require_timeout(timeout))
    return _distinct(make, _seeds(chosen_seed(seed)), count, job_count(jobs), scheduler)


def chosen_seed(seed: int | None) -> int:
    """The seed that was given, or a fresh one."""
    if seed is None:
        return secrets.randbelow(10**9)
    if not is_whole(seed):
        raise InputError(f"a seed is a whole number, not {seed!r}")
    return int(seed)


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
