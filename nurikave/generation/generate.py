"""New puzzles from settings and a seed, each graded and proved unique."""

from collections.abc import Generator, Iterable, Iterator
from os import PathLike

from nurikave.arguments import require_positive
from nurikave.errors import InputError
from nurikave.formats.reading import read
from nurikave.generation.batches import Batch, Taken
from nurikave.generation.making import make_puzzle
from nurikave.generation.options import order_from, whole_range
from nurikave.generation.ramp import Part, rising, sized, usual_band
from nurikave.generation.seeds import chosen_seed
from nurikave.puzzle import Puzzle, require_size
from nurikave.runtime.batch import job_count
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline, require_timeout

Source = Puzzle | str | PathLike[str]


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
    pattern: Source | Iterable[str] | None = None,
    add_clues: int | None = None,
    picture: Iterable[str] | None = None,
    numbers: Iterable[int] | None = None,
    clues: Iterable[int] | str | None = None,
    largest: Iterable[int] | str | None = None,
    needs: str | None = None,
    without: Iterable[str] | None = None,
    score: Iterable[float] | str | None = None,
    what_ifs: Iterable[int] | str | None = None,
    max_chain: int | None = None,
    exclude: Source | Iterable[Source] | None = None,
    min_distance: int | None = None,
    seed: int | str | None = None,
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
        ``easy``, ``medium``, ``hard`` or ``expert``. The default is ``medium``, but any tier up to
        hard with a pattern, a picture, or any of the five options from ``needs`` on.
    level
        Cave only: 1 to 8, which sets size and difficulty.
    max_island
        Nurikabe only: the largest clue.
    island_share
        The open cells' share of the board.
    symmetry
        Of the clues' places: ``rotational``, or ``mirror`` for left and right.
    pattern
        A puzzle, its text or its file, that sets the size and every clue's place. A number stays,
        and each ``?`` gets one.
    add_clues
        How many more clues may join a pattern.
    picture
        Marks that the solution must agree with, a string a row: ``#``, ``.`` or ``?`` for either.
    numbers
        The only clues allowed.
    clues
        The fewest and the most clues.
    largest
        The least and the most that the largest clue may be.
    needs
        A technique without which the puzzle's tier gets stuck.
    without
        Techniques without which its tier still finishes.
    score
        The lowest and the highest score.
    what_ifs
        The fewest and the most what-ifs.
    max_chain
        The most links in a what-if's chain.
    exclude
        Puzzles, or files of them, that it must differ from, however turned or mirrored.
    min_distance
        In how many cells at least. The default is 1.
    seed
        A whole number, or any text, such as a date. The same arguments and seed give the same
        puzzle. None draws one.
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
        If no such puzzle was found in time. The message says what came closest.

    Examples
    --------
    >>> puzzle = nk.generate("cave", level=2, seed=1)
    >>> puzzle.rows, puzzle.tier
    (6, 'medium')
    >>> nk.generate("cave", seed=puzzle.seed, **puzzle.settings) == puzzle
    True
    >>> themed = nk.generate("nurikabe", pattern=["2 . . .", ". . . ?", ". ? . ."], seed="Monday")
    >>> list(themed.clues), themed.clues[0, 0]
    ([(0, 0), (1, 3), (2, 1)], 2)
    """
    order = order_from(kind, locals())
    seed, timeout = chosen_seed(seed), require_timeout(timeout)
    taken = _taken(order.kind, exclude, min_distance)
    puzzle = make_puzzle(order, seed, Deadline(timeout))
    part = Part(order, 1)
    return (
        puzzle if exclude is None else Batch([part], taken, seed, timeout).far_enough(puzzle, part)
    )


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
    pattern: Source | Iterable[str] | None = None,
    add_clues: int | None = None,
    picture: Iterable[str] | None = None,
    numbers: Iterable[int] | None = None,
    clues: Iterable[int] | str | None = None,
    largest: Iterable[int] | str | None = None,
    needs: str | None = None,
    without: Iterable[str] | None = None,
    score: Iterable[float] | str | None = None,
    what_ifs: Iterable[int] | str | None = None,
    max_chain: int | None = None,
    exclude: Source | Iterable[Source] | None = None,
    min_distance: int | None = None,
    ramp: bool = False,
    sizes: Iterable[int] | str | None = None,
    seed: int | str | None = None,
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
    pattern, add_clues, picture, numbers, clues, largest
        The same.
    needs, without, score, what_ifs, max_chain
        The same.
    exclude, min_distance
        The same, and the puzzles also keep that distance from one another.
    ramp
        The score rises evenly across the band of ``score``, and the tier never falls. With no
        band, it goes from the mild puzzles of these settings to the stiff ones.
    sizes
        The first and the last side of square boards, which grow in equal shares.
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
    >>> levels = nk.generate_many("cave", 3, sizes=(5, 7), score=(1.5, 3), ramp=True)
    >>> [(puzzle.rows, round(puzzle.score * 4) / 4) for puzzle in levels]
    [(5, 1.75), (6, 2.25), (7, 2.75)]
    """
    options = dict(locals())
    count, seed = require_positive("the count", count), chosen_seed(seed)
    timeout, jobs = require_timeout(timeout), job_count(jobs)
    if sizes is not None:
        for rival in "rows", "cols", "level", "pattern", "picture":
            if options[rival] is not None:
                raise InputError(
                    f"sizes conflict with {rival}, which also sets the size: leave one out"
                )
        options["rows"], last_side = whole_range("the sizes are", "5:12", 1, sizes)
        require_size(last_side, last_side)
    order = order_from(kind, options, has_band=bool(ramp))
    parts = [Part(order, count)] if sizes is None else sized(order, count, last_side)
    taken = _taken(order.kind, exclude, min_distance)
    if any(part.puzzles > 1 and part.order.area < taken.distance for part in parts):
        raise InputError(f"a least distance of {taken.distance:,} is more than a board's cells")
    if ramp:
        parts = list(rising(parts, order.score or usual_band(parts, seed, timeout)))
    return Batch(parts, taken, seed, timeout).puzzles(jobs, scheduler)


def _taken(kind: str, exclude: Source | Iterable[Source] | None, distance: int | None) -> Taken:
    distance = 1 if distance is None else require_positive("the least distance", distance)
    return Taken(distance, () if exclude is None else _puzzles_in(exclude, kind))


def _puzzles_in(source: object, kind: str) -> Iterator[Puzzle]:
    if isinstance(source, Puzzle):
        yield source
    elif isinstance(source, str | PathLike):
        yield from read(source, kind=kind)
    elif isinstance(source, Iterable) and not isinstance(source, bytes):
        for each in source:
            yield from _puzzles_in(each, kind)
    else:
        raise InputError(f"exclude takes puzzles, or files of them, not {source!r}")
