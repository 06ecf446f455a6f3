"""Independent methods check each puzzle and its claims."""

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from nurikave.arguments import require_positive
from nurikave.errors import InputError
from nurikave.formats.reading import Unreadable
from nurikave.puzzle import Puzzle, each_puzzle
from nurikave.runtime.batch import map_batch
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, require_timeout
from nurikave.studies.checkers import Checker, checkers_named
from nurikave.studies.claims import TierClaims, tier_claims
from nurikave.studies.puzzle_check import PuzzleCheck
from nurikave.studies.repeats import Repeats
from nurikave.studies.rows import Row

if TYPE_CHECKING:
    import pandas as pd

Entry: TypeAlias = Puzzle | Unreadable

_LEADING_COLUMNS = ["id", "kind", "index", "ok", "verdicts", "tier", "problems", "reason"]


class _Case(NamedTuple):
    position: int
    entry: Entry
    repeats: list[Row]


def crosscheck(
    puzzles: Puzzle | Iterable[Puzzle],
    methods: Iterable[str] | None = None,
    *,
    solvers: Iterable[str] | None = None,
    tier_field: str = "tier",
    tier_map: Mapping[Any, str] | str | None = None,
    near: int | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> "pd.DataFrame":
    """Have independent methods judge each puzzle, and check what its record claims.

    Parameters
    ----------
    puzzles
        One puzzle or many.
    methods
        Their names, which may include ``deduction``. The default has all four families of proof.
    solvers
        As for `check`: at most one for the SAT methods, and one for CP-SAT.
    tier_field
        The field that claims a tier. Some record must have it, unless it is ``tier``.
    tier_map
        What the records' own words for the tiers mean, such as ``{1: "easy", 2: "hard"}``.
    near
        A puzzle that differs from an earlier one in at most so many cells is a problem.
    timeout
        Seconds for all methods on one puzzle.
    jobs
        Puzzles at a time. None is one a core.
    scheduler
        The address of a Dask cluster to run on.

    Returns
    -------
    pandas.DataFrame
        A row a puzzle, with ``ok``, each method's ``verdicts``, the ``tier`` and any ``problems``.
        ``ok`` is True when two families of proof find the puzzle unique, nothing contradicts them,
        its record's ``solution`` and tier are right, and it repeats no earlier puzzle. Where it is
        False with no problem, there is too little proof, and ``reason`` says why.

    Raises
    ------
    InputError
        If a method is unknown, or no record has the field that claims a tier.
    NurikaveError
        If the cluster cannot be reached, or is lost.

    Examples
    --------
    >>> rows = nk.crosscheck([nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2})], ["search", "deduction"])
    >>> rows.ok.tolist(), rows.verdicts[0]
    ([True], {'search': 'unique', 'deduction': 'unique'})
    """
    import pandas as pd

    tiers = tier_claims(None if tier_field == "tier" else tier_field or "", tier_map)
    checkers = checkers_named(methods, solvers)
    results = check_entries(each_puzzle(puzzles), checkers, tiers, near, timeout, jobs, scheduler)
    with closing(results):
        # pandas passes over None, so that ``ok.all()`` would be true of undecided puzzles.
        rows = [row | {"ok": bool(row["ok"])} for _, row in results]
    columns = dict.fromkeys([*_LEADING_COLUMNS, *(rows[0] if rows else ())])
    return pd.DataFrame(rows, columns=list(columns))


def check_entries(
    entries: Iterable[Entry],
    checkers: Sequence[Checker],
    tiers: TierClaims,
    near: int | None,
    timeout: float,
    jobs: int | None,
    scheduler: str | None,
) -> Generator[tuple[Entry, Row], None, None]:
    """Each entry with its row, in input order."""
    repeats = Repeats(None if near is None else require_positive("near", near))
    work = partial(_check, checkers, tiers, require_timeout(timeout))
    return map_batch(work, _cases(entries, tiers, repeats), jobs=jobs, scheduler=scheduler)


def _check(
    checkers: Sequence[Checker], tiers: TierClaims, timeout: float, case: _Case
) -> tuple[Entry, Row]:
    position, entry, repeats = case
    if isinstance(entry, Unreadable):
        return entry, {"id": entry.id, "error": entry.error, "index": position}
    return entry, PuzzleCheck(entry, checkers, tiers, timeout).row(repeats) | {"index": position}


def _cases(entries: Iterable[Entry], tiers: TierClaims, repeats: Repeats) -> Iterator[_Case]:
    is_unclaimed = tiers.is_required
    for position, entry in enumerate(entries):
        if isinstance(entry, Puzzle):
            is_unclaimed = is_unclaimed and tiers.of(entry) is None
            yield _Case(position, entry, list(repeats.problems(position, entry)))
        else:
            yield _Case(position, entry, [])
    if is_unclaimed:  # or a slip in the name would pass every tier
        raise InputError(f"no record has a field {tiers.field!r}, so no tier was checked")
