"""Independent methods checker each puzzle and its claims."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from hashlib import blake2b
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from nurikave.errors import InputError
from nurikave.formats.reading import Unreadable
from nurikave.puzzle import Puzzle, each_puzzle
from nurikave.runtime.batch import map_batch
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, require_timeout
from nurikave.studies.checkers import Checker, checkers_named
from nurikave.studies.puzzle_check import PuzzleCheck
from nurikave.studies.rows import Row
from nurikave.symmetry import canonical_form

if TYPE_CHECKING:
    import pandas as pd

Entry: TypeAlias = Puzzle | Unreadable

_LEADING_COLUMNS = ["id", "kind", "index", "ok", "verdicts", "tier", "problems", "reason"]


class _Case(NamedTuple):
    position: int
    entry: Entry
    duplicate: str | None


def crosscheck(
    puzzles: Puzzle | Iterable[Puzzle],
    methods: Iterable[str] | None = None,
    *,
    solvers: Iterable[str] | None = None,
    tier_field: str = "tier",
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
        Their names, which may include ``deduction``. The default has all three families of proof.
    solvers
        As for `check`: at most one for the SAT methods, and one for CP-SAT.
    tier_field
        The field that claims a tier.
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
        its record's ``solution`` and tier are right, and it repeats no earlier puzzle. It is None
        when there is no problem but too little proof.

    Raises
    ------
    InputError
        If a method is unknown.
    NurikaveError
        If the cluster cannot be reached, or is lost.

    Examples
    --------
    >>> rows = nk.crosscheck([nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2})], ["search", "deduction"])
    >>> rows.ok.tolist(), rows.verdicts[0]
    ([True], {'search': 'unique', 'deduction': 'unique'})
    """
    import pandas as pd

    results = check_entries(
        each_puzzle(puzzles), checkers_named(methods, solvers), tier_field, timeout, jobs, scheduler
    )
    with closing(results):
        rows = [row for _, row in results]
    columns = dict.fromkeys([*_LEADING_COLUMNS, *(rows[0] if rows else ())])
    return pd.DataFrame(rows, columns=list(columns))


def check_entries(
    entries: Iterable[Entry],
    checkers: Sequence[Checker],
    tier_field: str,
    timeout: float,
    jobs: int | None,
    scheduler: str | None,
) -> Generator[tuple[Entry, Row], None, None]:
    """Each entry with its row, in input order."""
    if not isinstance(tier_field, str) or not tier_field:
        raise InputError(f"the tier field is the name of a field, not {tier_field!r}")
    work = partial(_check, checkers, tier_field, require_timeout(timeout))
    return map_batch(work, _cases(entries), jobs=jobs, scheduler=scheduler)


def _check(
    checkers: Sequence[Checker], tier_field: str, timeout: float, case: _Case
) -> tuple[Entry, Row]:
    position, entry, duplicate = case
    if isinstance(entry, Unreadable):
        return entry, {"id": entry.id, "error": entry.error, "index": position}
    return entry, PuzzleCheck(entry, checkers, tier_field, timeout).row(duplicate) | {
        "index": position
    }


def _cases(entries: Iterable[Entry]) -> Iterator[_Case]:
    # All that is kept of a puzzle: a short digest, and how to name it to its duplicates.
    seen: dict[bytes, tuple[str, int, int]] = {}
    for position, entry in enumerate(entries):
        duplicate = None
        if isinstance(entry, Puzzle):
            form, symmetry = canonical_form(entry)
            digest = blake2b(form.encode(), digest_size=12).digest()
            id, first, first_symmetry = seen.setdefault(digest, (entry.id, position, symmetry))
            if first != position:
                how = "" if symmetry == first_symmetry else ", turned or mirrored"
                duplicate = f"It repeats {id} (puzzle {first + 1:,} of the input){how}."
        yield _Case(position, entry, duplicate)
