"""Reading what a user orders, and refusing at once what no puzzle meets."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice
from math import isfinite
from numbers import Real
from typing import Any

from nurikave.arguments import is_whole, require_positive
from nurikave.board import OPEN, UNDECIDED, WALL, Shading, cell_name, rows_of
from nurikave.deduction.score import score_limits
from nurikave.deduction.techniques import TECHNIQUE_NAMED, require_techniques
from nurikave.errors import InputError
from nurikave.formats.marks import parse_marks
from nurikave.formats.reading import parse, read
from nurikave.generation.fillings import Fillings
from nurikave.generation.settings import Settings, require_difficulty
from nurikave.kinds import KINDS, WITH_OPTIONAL_CLUES, Kind, kind_named, part_of
from nurikave.puzzle import TIERS, Puzzle, require_size
from nurikave.referee.marks import mistakes
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.wording import listing, plural

SYMMETRY_NAMES = ("none", "rotational")
DEFAULT_SIDE = 10


def checked_settings(
    kind: str,
    rows: int | None = None,
    cols: int | None = None,
    difficulty: str | None = None,
    level: int | None = None,
    max_island: int | None = None,
    island_share: float | None = None,
    symmetry: str | None = None,
    pattern: object = None,
    add_clues: int | None = None,
    picture: Iterable[str] | None = None,
    numbers: Iterable[int] | None = None,
    needs: str | None = None,
    score: Iterable[float] | str | None = None,
    *,
    has_band: bool = False,
) -> Settings:
    """Settings with the defaults filled in. With `has_band`, a ramp is to add one."""
    name = kind_named(kind)
    difficulty = None if difficulty is None else require_difficulty(difficulty)
    pattern = None if pattern is None else _pattern(name, pattern)
    marks = None if picture is None else _picture(picture)
    boards = {}
    if level is not None:
        side, difficulty = _of_level(name, level, difficulty)
        boards[f"level {level}"] = side, side
    if pattern:
        boards["the pattern"] = pattern.rows, pattern.cols
    if marks:
        boards["the picture"] = len(marks), len(marks[0])
    if symmetry is not None and symmetry not in SYMMETRY_NAMES:
        raise InputError(f"the symmetry is rotational or none, not {symmetry!r}")
    if add_clues is not None and not (is_whole(add_clues) and add_clues >= 0):
        raise InputError(f"the clues to add are a whole number from 0, not {add_clues!r}")
    takes_any_tier = has_band or any(part is not None for part in (pattern, marks, needs, score))
    settings = Settings(
        name,
        *_size(rows, cols, boards),
        difficulty or (None if takes_any_tier else "medium"),
        None if level is None else int(level),
        None if max_island is None else require_positive("the largest island", max_island),
        None if island_share is None else _share(island_share),
        None if symmetry == "none" else symmetry,
        pattern,
        int(add_clues) if add_clues else None,
        marks,
        None if numbers is None else _numbers(numbers),
        None if needs is None else _technique(needs),
        None if score is None else _band(score),
    )
    return require_possible(settings)


def require_possible(settings: Settings) -> Settings:
    for conflict in _conflicts(settings):
        raise InputError(conflict)
    return settings


def require_range(what: str, given: Any, example: str) -> tuple[float, float]:
    """Two numbers, the lower first, as a pair or as ``LOW:HIGH``."""
    try:
        parts = map(float, given.split(":")) if isinstance(given, str) else given
        low, high = parts
        if all(_is_number(end) and isfinite(end) for end in (low, high)) and low <= high:
            return float(low), float(high)
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(f"{what} two numbers, the lower first, such as {example}, not {given!r}")


def _band(score: Any) -> tuple[float, float]:
    return require_range("a band of scores is", score, "2:2.5")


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


def _technique(name: object) -> str:
    (known,) = require_techniques([name.strip().lower() if isinstance(name, str) else name])  # type: ignore[list-item]
    return known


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


def _conflicts(settings: Settings) -> Iterator[str]:
    """Each later one may assume that there was none before it."""
    if not settings.allowed:
        limit = "the largest island" if settings.max_island else "the board's cells"
        most = min(settings.max_island or settings.area, settings.area)
        yield f"every allowed number is above {limit}, {most:,}"
    yield from _pattern_conflicts(settings)
    yield from _picture_conflicts(settings)
    yield from part_of(settings.kind, "generation").conflicts(settings)
    yield from _technique_conflicts(settings)
    yield from _score_conflicts(settings)
    fillings, pattern = Fillings(settings, Deadline(DEFAULT_TIMEOUT)), settings.words.whole
    if fillings.are_all and not fillings.found:
        parts = {pattern: settings.pattern, "the picture": settings.picture}
        given = [name for name, part in parts.items() if part]
        seen = mistakes(settings.demands.pattern, rows_of(settings.demands.picture, settings.cols))
        cause = f". {seen[0].message}" if seen and settings.kind in WITH_OPTIONAL_CLUES else ""
        yield f"no shading that keeps the rules of {settings.kind} fits {listing(given)}{cause}"
    is_settled = not settings.demands.most_added and all(settings.demands.pattern.clues.values())
    if is_settled and len(fillings.found) > 1:
        yield f"{pattern} has several solutions, and no ? or added clue that could change that"


def _pattern_conflicts(settings: Settings) -> Iterator[str]:
    if (pattern := settings.pattern) is None:
        if settings.add_clues:
            yield "clues can only be added to a pattern: give one"
        return
    whole, part = settings.words
    if not pattern.clues and not settings.add_clues:
        yield f"{whole} has no clue: put a ? or a number in each place, or allow added clues"
    for cell, clue in pattern.clues.items():
        name = f"{part} {clue} at {cell_name(cell)}"
        if clue and settings.numbers and clue not in settings.numbers:
            yield f"{name} is not one of the allowed numbers"
        if clue and clue > (settings.max_island or clue):
            yield f"{name} conflicts with a largest island of {settings.max_island}"
        if clue and clue > settings.open_cells[-1]:
            yield f"{name} needs more than the {settings.open_cells[-1]:,} cells that may be open"
    if (added := len(settings.demands.pattern.clues) - len(pattern.clues)) > (
        settings.add_clues or 0
    ):
        yield (
            f"{whole} conflicts with the symmetry: it takes "
            f"{plural(added, 'added clue')} to give each of its clues a partner"
        )


def _picture_conflicts(settings: Settings) -> Iterator[str]:
    if (picture := settings.picture) is None:
        return
    for row, col in settings.demands.pattern.clues:
        if picture[row][col] == WALL:
            by = (
                "pattern"
                if settings.pattern and (row, col) in settings.pattern.clues
                else "symmetry"
            )
            yield f"the {by} needs a clue at {cell_name((row, col))}, where the picture has wall"
    marks = settings.demands.picture
    least, most = marks.count(OPEN), settings.area - marks.count(WALL)
    if not most:
        yield "the picture is all wall, which leaves no place for a clue"
    if least > settings.open_cells[-1] or most < settings.open_cells[0]:
        yield (
            f"an island share of {settings.island_share} conflicts with the picture, which leaves "
            f"{least / settings.area:.2f} to {most / settings.area:.2f} of the board open"
        )


def _technique_conflicts(settings: Settings) -> Iterator[str]:
    if (name := settings.needs) is None:
        return
    _, kind, tier, *_ = TECHNIQUE_NAMED[name]
    lowest = TIERS.index(settings.tiers[0])
    if kind not in (None, settings.kind):
        yield f"{name} is a technique of {kind}, so no {settings.kind} can need it"
    if TIERS.index(tier) > lowest:
        yield f"{name} is of the {tier} tier, so no {settings.difficulty} puzzle can need it"
    if found := part_of(settings.kind, "generation").STAND_INS.get(name):
        stand_in, why = found
        from_tier = TECHNIQUE_NAMED[stand_in].tier
        cause = f"since {stand_in} and the rest of its tier find the same cells: {why}"
        if from_tier == tier:
            yield f"no puzzle can need {name}, {cause}"
        if TIERS.index(from_tier) <= lowest:
            yield f"only a puzzle of the {tier} tier can need {name}, {cause}"


def _score_conflicts(settings: Settings) -> Iterator[str]:
    if settings.score is None:
        return
    low, high = settings.score
    least = score_limits(settings.kind, settings.area, settings.tiers[0])[0]
    most = score_limits(settings.kind, settings.area, settings.tiers[-1])[1]
    board = f"{settings.rows}×{settings.cols} {settings.kind}"
    if high < least:
        tier = "" if settings.tiers[0] == TIERS[0] else f"{settings.tiers[0]} "
        yield f"a score of {high:g} is too low: no {tier}{board} scores under {least:g}"
    if low > most:
        tier = settings.tiers[-1]
        higher = "" if settings.difficulty else "; an expert one, which must be asked for, may"
        yield f"a score of {low:g} is too high: no {tier} {board} scores over {most:g}{higher}"
    if round(low + 0.0005 - 1e-9, 3) > high:
        yield f"scores have three decimals, so none lies from {low} to {high}"
