"""Reading the options that a user gives into an order."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from math import isfinite
from numbers import Real
from typing import Any

from nurikave.arguments import is_whole, require_positive
from nurikave.board import OPEN, UNDECIDED, WALL, Shading
from nurikave.deduction.techniques import TECHNIQUES, require_techniques
from nurikave.errors import InputError
from nurikave.formats.marks import parse_marks
from nurikave.formats.reading import parse, read
from nurikave.generation.conflicts import require_possible
from nurikave.generation.order import OPTIONS, SYMMETRY_NAMES, Order
from nurikave.kinds import KINDS, Kind, kind_named, part_of
from nurikave.puzzle import TIERS, Puzzle, require_size
from nurikave.wording import plural

DEFAULT_SIDE = 10
_WITH_ANY_TIER = {"pattern", "picture", "needs", "without", "score", "what_ifs", "max_chain"}


def order_from(kind: str, options: Mapping[str, Any], *, has_band: bool = False) -> Order:
    """With the defaults filled in. With `has_band`, a ramp is to add a band of scores."""
    kind = kind_named(kind)
    readers = _READERS | {"pattern": partial(_pattern, kind)}
    given = {name: options[name] for name in OPTIONS if options.get(name) is not None}
    given |= {name: reader(given[name]) for name, reader in readers.items() if name in given}
    given = {name: value for name, value in given.items() if value is not None}
    boards = {}
    if (level := given.get("level")) is not None:
        side, given["difficulty"] = _of_level(kind, level, given.get("difficulty"))
        boards[f"level {level}"], given["level"] = (side, side), int(level)
    if pattern := given.get("pattern"):
        boards["the pattern"] = pattern.rows, pattern.cols
    if picture := given.get("picture"):
        boards["the picture"] = len(picture), len(picture[0])
    given["rows"], given["cols"] = _size(given.get("rows"), given.get("cols"), boards)
    if not has_band and _WITH_ANY_TIER.isdisjoint(given):
        given.setdefault("difficulty", "medium")
    return require_possible(Order(kind, **given))


def require_difficulty(difficulty: object, tiers: tuple[str, ...] = TIERS) -> str:
    return _one_of("the difficulty", tiers, difficulty)


def whole_range(what: str, example: str, least: int, given: Any) -> tuple[int, int]:
    low, high = _range(what, example, given)
    if low % 1 or high % 1 or low < least:
        raise InputError(f"{what} whole numbers from {least}, not {given!r}")
    return min(int(low), 10**9), min(int(high), 10**9)  # which fit the core's numbers


def _range(what: str, example: str, given: Any) -> tuple[float, float]:
    """Two numbers, the lower first, as a pair or as ``LOW:HIGH``."""
    try:
        parts = map(float, given.split(":")) if isinstance(given, str) else given
        low, high = parts
        if all(_is_number(end) and isfinite(end) for end in (low, high)) and low <= high:
            return float(low), float(high)
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(f"{what} two numbers, the lower first, such as {example}, not {given!r}")


def _one_of(what: str, names: tuple[str, ...], given: object) -> str:
    name = given.strip().lower() if isinstance(given, str) else ""
    if name not in names:
        raise InputError(f"{what} is {', '.join(names[:-1])} or {names[-1]}, not {given!r}")
    return name


def _symmetry(given: object) -> str | None:
    name = _one_of("the symmetry", SYMMETRY_NAMES, given)
    return None if name == "none" else name


def _count(what: str, given: Any) -> int:
    if not is_whole(given) or given < 0:
        raise InputError(f"{what} a whole number from 0, not {given!r}")
    return min(int(given), 10**9)


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _share(share: Any) -> float:
    if not _is_number(share) or not 0 < share <= 1:
        raise InputError(f"the island share is a number above 0 and at most 1, not {share!r}")
    return float(share)


def _numbers(given: Any) -> tuple[int, ...]:
    if isinstance(given, str):
        parts = given.replace(",", " ").split()
        given = [int(part) if part.isdecimal() and len(part) < 9 else part for part in parts]
    numbers = list(given) if isinstance(given, Iterable) else [given]
    if not numbers:
        raise InputError("the numbers are one or more, such as 2,3,5")
    return tuple(sorted({require_positive("an allowed number", number) for number in numbers}))


def _techniques(given: Any) -> tuple[str, ...] | None:
    """In the order of their table."""
    names = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    known = require_techniques([n.strip().lower() if isinstance(n, str) else n for n in names])
    return tuple(each.name for each in TECHNIQUES if each.name in known) or None


def _pattern(kind: Kind, given: Any) -> Puzzle:
    if isinstance(given, os.PathLike) or (isinstance(given, str) and os.path.isfile(given)):
        given, *others = islice(read(given, kind=kind), 2)
        if others:
            raise InputError("a pattern is one puzzle, and its file holds several")
    elif isinstance(given, list | tuple | Iterator):
        given = {"grid": list(given)}
    puzzle = given if isinstance(given, Puzzle) else parse(given, kind=kind)
    if puzzle.kind != kind:
        raise InputError(f"the pattern is a {puzzle.kind}, and a {kind} was asked for")
    return Puzzle(kind, puzzle.rows, puzzle.cols, puzzle.clues)


def _picture(given: Any) -> Shading:
    rows = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not all(isinstance(row, str) for row in rows) or not (marks := parse_marks("\n".join(rows))):
        raise InputError("a picture has one string a row: # for wall, . for open and ? for either")
    for number, row in enumerate(marks, 1):
        if stray := row.strip(WALL + OPEN + UNDECIDED):
            raise InputError(f"row {number} of the picture holds {stray[0]!r}: use only #, . and ?")
        if len(row) != len(marks[0]):
            raise InputError(
                f"row {number} of the picture has {plural(len(row), 'cell')}, "
                f"and the first has {len(marks[0])}"
            )
    return marks


def _of_level(kind: Kind, level: int, difficulty: str | None) -> tuple[int, str]:
    if not (levels := part_of(kind, "generation").LEVELS):
        others = " and ".join(other for other in KINDS if part_of(other, "generation").LEVELS)
        raise InputError(f"levels are for {others}: give a {kind} its rows, cols and difficulty")
    if not is_whole(level) or level not in levels:
        raise InputError(f"the level is a number from 1 to {len(levels)}, not {level!r}")
    side, tier, *_ = levels[level]
    if difficulty not in (None, tier):
        raise InputError(
            f"level {level} is {tier}, which conflicts with difficulty {difficulty!r}: "
            "leave one of them out"
        )
    return side, tier


def _size(
    rows: int | None, cols: int | None, boards: dict[str, tuple[int, int]]
) -> tuple[int, int]:
    """`boards` are the sizes that other settings bring with them."""
    if not boards:
        rows = (DEFAULT_SIDE if cols is None else cols) if rows is None else rows
        size = rows, rows if cols is None else cols
    else:
        (name, size), *others = boards.items()
        clashes = [f"{other}, which is {r}×{c}" for other, (r, c) in others if (r, c) != size]
        for side, given, needed in ("rows", rows, size[0]), ("cols", cols, size[1]):
            clashes += [] if given in (None, needed) else [f"{side} {given!r}"]
        if clashes:
            raise InputError(
                f"{name} is {size[0]}×{size[1]}, which conflicts with {clashes[0]}: "
                "leave one of them out"
            )
    require_size(*size)
    return int(size[0]), int(size[1])


_READERS: dict[str, Callable[[Any], Any]] = {
    "difficulty": require_difficulty,
    "max_island": partial(require_positive, "the largest island"),
    "island_share": _share,
    "symmetry": _symmetry,
    "add_clues": lambda given: _count("the clues to add are", given) or None,
    "picture": _picture,
    "numbers": _numbers,
    "clues": partial(whole_range, "the fewest and the most clues are", "8:12", 0),
    "largest": partial(whole_range, "the limits of the largest clue are", "12:30", 1),
    "needs": lambda given: min(_techniques([given]) or ()),
    "without": _techniques,
    "score": partial(_range, "a band of scores is", "2:2.5"),
    "what_ifs": partial(whole_range, "the fewest and the most what-ifs are", "1:3", 0),
    "max_chain": partial(_count, "the longest chain is"),
}
