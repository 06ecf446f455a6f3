"""The suite that ships, and fresh instances of its families."""

import json
from collections.abc import Generator, Iterable
from contextlib import closing
from functools import partial
from pathlib import Path

from nurikave.arguments import require_names, require_positive
from nurikave.bitboard import Board
from nurikave.errors import InputError, LimitError, NurikaveError, OutOfTimeError, WorkerLostError
from nurikave.formats.reading import parse
from nurikave.generation.seeds import SeededRandom, chosen_seed
from nurikave.kinds import kind_named
from nurikave.puzzle import MAX_SIDE, Puzzle
from nurikave.runtime.batch import map_batch
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline, require_timeout
from nurikave.runtime.pool import isolate
from nurikave.solving.methods import Method, modules_for
from nurikave.solving.presets import method_named
from nurikave.suite.families import FAMILIES, Family
from nurikave.suite.planting import Planter
from nurikave.wording import full_listing

SUITE_FILE = Path(__file__).with_name("suite.jsonl")
SMALLEST = 5
USUAL_METHOD = "sat-lazy"


def instances(
    families: str | Iterable[str] | None = None,
    *,
    kind: str | None = None,
    hard: bool = False,
    size: int | None = None,
    count: int | None = None,
    seed: int | None = None,
    method: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    jobs: int | None = None,
) -> list[Puzzle]:
    """Puzzles that are hard for a solver: the suite that ships, or fresh ones.

    They are fresh if ``size``, ``count``, ``seed`` or ``method`` is given.

    Parameters
    ----------
    families
        One name or several, such as ``thin-walls``. None is all.
    kind
        Only the families of this kind.
    hard
        Only those of the suite that no method finishes in 5 s.
    size
        The board's side, from 5. Each family has a default that takes a solver a moment.
    count
        How many of each family; 1 by default.
    seed
        The first one's. Those after it have the next seeds. None draws one.
    method
        The one whose conflicts the family ``evolved`` raises; ``sat-lazy`` by default.
    timeout
        Seconds for making one.
    jobs
        Instances at a time. None is one a core.

    Returns
    -------
    list of Puzzle
        With ``family``, ``size``, ``seed``, the known ``verdict``, and any ``solution`` and
        ``second_solution``. Those of the suite that are hard have ``hard``.

    Raises
    ------
    InputError
        If there is no such family, the size is out of range, or there are no such hard ones.
    OutOfTimeError
        If one was not made in time.

    Examples
    --------
    >>> [each.verdict for each in nk.instances("broken-wall", size=8, count=2, seed=1)]
    ['none', 'none']
    """
    chosen = families_named(families, kind)
    if is_of_suite((size, count, seed, method), hard=hard):
        return shipped(chosen, hard=hard)
    with closing(fresh(chosen, size, count, seed, method, timeout, jobs)) as puzzles:
        return list(puzzles)


def families_named(names: str | Iterable[str] | None, kind: str | None = None) -> list[Family]:
    found = []
    for name in FAMILIES if names is None else require_names("families", names):
        if (family := FAMILIES.get(name.strip().lower())) is None:
            raise InputError(f"there is no family {name!r}: use {', '.join(FAMILIES)}")
        if (kind is None or family.kind == kind_named(kind)) and family not in found:
            found.append(family)
    if not found:
        raise InputError(f"none of these families is of the kind {kind}")
    return found


def is_of_suite(order: Iterable[object], *, hard: bool) -> bool:
    """Whether an order's size, count, seed and method are all left open."""
    is_fresh = any(each is not None for each in order)
    if is_fresh and hard:
        raise InputError("the hard instances are of the suite, so they take no size, count or seed")
    return not is_fresh


def with_hard_ones(families: list[Family]) -> list[Family]:
    if found := [family for family in families if family.hard]:
        return found
    others = full_listing([name for name, family in FAMILIES.items() if family.hard])
    raise InputError(f"none of these families has hard instances: {others} do")


def shipped(families: list[Family], *, hard: bool = False) -> list[Puzzle]:
    records = list(map(json.loads, SUITE_FILE.read_text(encoding="utf-8").splitlines()))
    if hard:
        families, records = with_hard_ones(families), [each for each in records if "hard" in each]
    return [parse(each) for family in families for each in records if each["family"] == family.name]


def fresh(
    families: list[Family],
    size: int | None,
    count: int | None,
    seed: int | None,
    method: str | None,
    timeout: float,
    jobs: int | None,
) -> Generator[Puzzle, None, None]:
    if size is not None and not SMALLEST <= require_positive("the size", size) <= MAX_SIDE:
        raise InputError(f"an instance has {SMALLEST} to {MAX_SIDE} cells a side, not {size}")
    target = method_named(USUAL_METHOD if method is None else method)
    if method is not None and not (target.backend and FAMILIES["evolved"] in families):
        raise InputError("a method is only for the family evolved, and must have a solver")
    first = chosen_seed(seed)
    seeds = range(first, first + (1 if count is None else require_positive("the count", count)))
    orders = ((each, int(size or each.usual_size), seed) for each in families for seed in seeds)
    return map_batch(partial(make, target, require_timeout(timeout)), orders, jobs=jobs)


def make(method: Method, timeout: float, order: tuple[Family, int, int]) -> Puzzle:
    family, size, seed = order
    work = partial(_made, family.name, size, seed, method)
    try:
        return isolate(work, timeout, (__name__, *modules_for(method)))
    except (LimitError, WorkerLostError) as error:
        is_late = isinstance(error, OutOfTimeError) or getattr(error, "cause", "") == "timeout"
        raise (OutOfTimeError if is_late else NurikaveError)(
            f"no {family.name} instance of size {size} was made with seed {seed}: {error}"
        ) from None


def _made(name: str, size: int, seed: int, method: Method, deadline: Deadline) -> Puzzle:
    planter = Planter(Board(size, size), SeededRandom(name, size, seed), deadline)
    puzzle, verdict, solutions = FAMILIES[name].make(planter, method)
    fields = {"family": name, "size": size, "seed": seed, "verdict": verdict}
    id = f"{name}-{size}-{seed}"
    if seed in FAMILIES[name].hard.get(size, ()):
        fields["hard"] = True
    if name == "evolved":
        fields["evolved_for"] = method.name
        id += "" if method.name == USUAL_METHOD else f"-{method.name}"
    fields |= dict(zip(("solution", "second_solution"), solutions, strict=False))
    return Puzzle(puzzle.kind, size, size, puzzle.clues, id, fields)
