"""The puzzles in a JSON value: a record, a link, or an object that wraps them at any depth."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import reduce
from itertools import repeat
from operator import or_
from typing import Any

from nurikave.formats import links
from nurikave.formats.cursor import Cursor
from nurikave.formats.parsed import Found, Genre, Parsed, ReadError, attempt, quoted
from nurikave.formats.reading_options import ReadingOptions
from nurikave.formats.records.fields import (
    board_in,
    boards_in,
    from_value,
    genre_of,
    is_beside_a_puzzle,
    names_its_grid,
)
from nurikave.kinds import KIND_NAMES

_BOARD_FIELDS = {"board", "clues", "grid", "puzzle"}


class Repeated(dict[str, Any]):
    """An object that gives a key twice."""


def puzzles_in(value: object, line: int, options: ReadingOptions) -> Iterator[Found]:
    if isinstance(value, str) and re.search(links.LINK_SIGN, value, re.IGNORECASE):
        cursor = Cursor([value.replace("\n", " ")], options)
        cursor.number = line
        yield from links.read(cursor)
    elif isinstance(value, Repeated):
        yield ReadError("the record gives one of its fields twice", line)
    elif isinstance(value, dict) and _is_wrapper(value, options):
        said = said_by(value)
        for item, filed in members(value, options):
            yield from puzzles_under(said | filed, item, line, options)
    else:
        found = attempt(line, _one_puzzle, value, options)
        record = value if isinstance(value, dict) else None
        if isinstance(found, ReadError):
            found.record = record
            yield found
        else:
            yield replace(found, record=record)


def _one_puzzle(value: object, options: ReadingOptions) -> Parsed:
    fields = value if isinstance(value, dict) and not names_its_grid(value, options) else {}
    if lists := [name for name in _holders(fields, options) if isinstance(fields[name], list)]:
        raise ReadError(
            f"{quoted(lists[0])} holds puzzles, and so may a field beside it: give --grid-field"
        )
    return from_value(value, options)


def said_by(wrapper: Mapping[str, Any]) -> Genre:
    """What a wrapper's fields say of the rules. Its `kind` may name any genre."""
    kind = wrapper.get("kind")
    named = Genre(frozenset([KIND_NAMES.get(kind.lower(), kind)] if isinstance(kind, str) else ()))
    return reduce(or_, (genre_of(*field) for field in wrapper.items()), named)


def puzzles_under(said: Genre, item: object, line: int, options: ReadingOptions) -> Iterator[Found]:
    """A wrapper's member, which may be a bare grid or text."""
    record = item if isinstance(item, dict) else {options.grid_field or "grid": item}
    for found in puzzles_in(record, line, options):
        yield replace(found, genre=found.genre | said) if isinstance(found, Parsed) else found


def _is_wrapper(value: dict[str, Any], options: ReadingOptions) -> bool:
    """It has no board of its own, but a list of puzzles, or several objects with one each."""
    if names_its_grid(value, options):
        return False
    if isinstance(value.get("puzzles"), list):
        return True
    own = {name: each for name, each in value.items() if not isinstance(each, dict)}
    if not options.grid_field and any(boards_in(own, options)):
        return False
    holders = [value[name] for name in _holders(value, options)]
    return len(holders) > 1 or any(
        isinstance(each, list) or _is_wrapper(each, options) for each in holders
    )


def _holders(wrapper: dict[str, Any], options: ReadingOptions) -> list[str]:
    return [
        name
        for name, value in wrapper.items()
        if _holds_puzzles(value, options) and not _holds_answers(name, value, options)
    ]


def _holds_answers(name: str, value: object, options: ReadingOptions) -> bool:
    """Records are puzzles whatever they are filed under, but for a lone solution."""
    if isinstance(value, list):
        return is_beside_a_puzzle(name, options) and not any(type(each) is dict for each in value)
    return name.lower() in ("solution", "solutions", "answer", "answers", options.solution_field)


def members(wrapper: dict[str, Any], options: ReadingOptions) -> Iterator[tuple[object, Genre]]:
    """Each with what the name that it is filed under states. A list that is meant to hold puzzles
    counts even if none can be read, so that it is told."""
    holders = _holders(wrapper, options)
    for name, value in wrapper.items():
        if isinstance(value, list):
            fields = {field for item in value if isinstance(item, dict) for field in item}
            if name in holders or name == "puzzles" or fields & _BOARD_FIELDS:
                yield from zip(value, repeat(genre_of("type", name)))
        elif type(value) is dict and name in holders:
            yield {"id": name} | value, genre_of("type", name)


def _holds_puzzles(value: object, options: ReadingOptions) -> bool:
    if isinstance(value, list):
        return any(
            _holds_puzzles(item, options) if isinstance(item, dict) else board_in(item, options)
            for item in value
        )
    if not isinstance(value, dict):
        return False
    if names_its_grid(value, options) or (
        not options.grid_field and any(boards_in(value, options))
    ):
        return True
    return bool(_holders(value, options))
