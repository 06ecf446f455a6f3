"""JSON: a record a line, an array of records, a bare matrix, or an object that wraps them."""

import json
import re
from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import Any

from nurikave.formats import links
from nurikave.formats.cursor import Cursor
from nurikave.formats.parsed import (
    MAX_DEPTH,
    MAX_TEXT,
    TOO_DEEP,
    TOO_LONG,
    Found,
    Parsed,
    ReadError,
    attempt,
    quoted,
)
from nurikave.formats.reading_options import ReadingOptions
from nurikave.formats.record_fields import (
    GENRE_FIELDS,
    board_in,
    boards_in,
    from_value,
    is_beside_a_puzzle,
    names_its_grid,
)
from nurikave.formats.titles import mention_in
from nurikave.kinds import KIND_NAMES
from nurikave.plain_data import json_line
from nurikave.puzzle import Puzzle

_GAP = re.compile(r"(?:[\s,]++|(?:#|//|```)[^\n]*+)++")  # with comments and code fences
_ARRAY_OF_PUZZLES = re.compile(
    r'\[\s*(?:\{|\]|\[\s*\[|\[\s*"[^"\s]+ [^"\s]|"[^"\n]*[a-z]/)'  # records, grids or links
)
_UNDECIDED_ARRAY = re.compile(r"[\[\s]*\Z")
_REST_OF_VALUE = re.compile(r'(?:(?:["}]|[ \t]+[^\s{])[^\n]*\n)+')
_LINK_START = re.compile(f"https?://|(?:{'|'.join(KIND_NAMES)})/", re.IGNORECASE)


class _Repeated(dict[str, Any]):
    """An object that gives a key twice."""


class _TooLongError(ReadError):
    """For one puzzle, but a wrapper may be longer."""


def read(cursor: Cursor) -> Iterator[Found]:
    """Read to the end of the text: among records, any other line is a damaged one."""
    array_line = None
    while first := _next_character(cursor):
        if first == "]" and array_line:
            array_line = None
            cursor.move_to(cursor.position + 1)
        elif first == "[" and not array_line and _opens_array_of_puzzles(cursor):
            array_line = cursor.number
            cursor.move_to(cursor.position + 1)
        elif _LINK_START.match(cursor.buffer, cursor.position):
            yield from links.read(cursor)
        elif first in "{[" or array_line:
            yield from _read_value(cursor)
        else:
            yield ReadError("this line is not a JSON record", cursor.number)
            _skip_damage(cursor)
    if array_line:
        yield ReadError("the JSON array is not closed, so puzzles may be missing", array_line)


def write(puzzle: Puzzle) -> str:
    return json_line(puzzle.to_json())


def _next_character(cursor: Cursor) -> str:
    cursor.skip(_GAP)
    return cursor.buffer[cursor.position : cursor.position + 1]


def _opens_array_of_puzzles(cursor: Cursor) -> bool:
    """Such an array is read a puzzle at a time, so that it may be of any length."""
    while _UNDECIDED_ARRAY.match(cursor.buffer, cursor.position):
        if cursor.waiting > MAX_TEXT or not cursor.fill():
            break
    return _ARRAY_OF_PUZZLES.match(cursor.buffer, cursor.position) is not None


def _read_value(cursor: Cursor) -> Iterator[Found]:
    line = cursor.number
    try:
        try:
            value = _decode(cursor)
        except _TooLongError:
            if _next_character(cursor) != "{" or not (yield from _read_long(cursor, {}, depth=0)):
                raise
            return
    except ReadError as fault:
        yield ReadError(str(fault), line)
        _skip_damage(cursor)
        return
    try:
        yield from _puzzles_in(value, line, cursor.options)
    except RecursionError:
        yield ReadError(TOO_DEEP, line)


def _read_long(cursor: Cursor, shared: dict[str, Any], depth: int) -> Generator[Found, None, int]:
    """A wrapper of any length, a member at a time. Gives how many puzzles it held."""
    opening, count, options = _next_character(cursor), 0, cursor.options
    if opening not in ("{", "[") or depth > MAX_DEPTH:
        raise ReadError(TOO_DEEP if depth > MAX_DEPTH else TOO_LONG)
    cursor.move_to(cursor.position + 1)
    while _next_character(cursor) not in ("}", "]"):
        line, name = cursor.number, _member_name(cursor) if opening == "{" else None
        if name is not None and names_its_grid({name: True}, options):
            raise ReadError(TOO_LONG)  # it is one record after all
        try:
            value = _decode(cursor)
        except _TooLongError:
            count += yield from _read_long(cursor, shared, depth + 1)
            continue
        if name is not None and _is_shared(name, value):
            if count and KIND_NAMES.get(str(value).lower()) != options.kind:
                yield ReadError("the kind comes after the puzzles that it is for: move it up", line)
            shared = shared | {name: value}
        elif name is None and not isinstance(value, dict | list | str):
            raise ReadError(TOO_LONG)
        for item in [value] if name is None else _members({name: value}, options):
            count += 1
            yield from _puzzles_in(_inheriting(item, shared, options), line, options)
    cursor.move_to(cursor.position + 1)
    return count


def _member_name(cursor: Cursor) -> str:
    name = _decode(cursor)
    if not isinstance(name, str) or _next_character(cursor) != ":":
        raise ReadError(f"this is not valid JSON: a name is expected on line {cursor.number}")
    cursor.move_to(cursor.position + 1)
    _next_character(cursor)
    return name


def _puzzles_in(value: object, line: int, options: ReadingOptions) -> Iterator[Found]:
    if isinstance(value, str) and re.search(links.LINK_SIGN, value, re.IGNORECASE):
        cursor = Cursor([value.replace("\n", " ")], options)
        cursor.number = line
        yield from links.read(cursor)
    elif isinstance(value, _Repeated):
        yield ReadError("the record gives one of its fields twice", line)
    elif isinstance(value, dict) and _is_wrapper(value, options):
        shared = {name: value[name] for name in value if _is_shared(name, value[name])}
        for item in _members(value, options):
            yield from _puzzles_in(_inheriting(item, shared, options), line, options)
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


def _is_shared(name: str, value: object) -> bool:
    """What a wrapper says of the kind holds for its puzzles."""
    return name == "kind" or (name in GENRE_FIELDS and mention_in(str(value)) is not None)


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


def _members(wrapper: dict[str, Any], options: ReadingOptions) -> Iterator[object]:
    """A list that is meant to hold puzzles counts even if none can be read, so that it is told."""
    holders = _holders(wrapper, options)
    for name, value in wrapper.items():
        if isinstance(value, list):
            records = (item for item in value if isinstance(item, dict))
            is_meant = name == "puzzles" or any("clues" in record for record in records)
            yield from value if name in holders or is_meant else ()
        elif type(value) is dict and name in holders:
            yield {"id": name} | value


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


def _inheriting(item: object, shared: dict[str, Any], options: ReadingOptions) -> object:
    """A wrapper's kind holds for its records, and for its bare grids and texts."""
    if type(item) is dict:
        return shared | item
    is_link = isinstance(item, str) and re.search(links.LINK_SIGN, item, re.IGNORECASE)
    return (
        item if is_link or isinstance(item, dict) else shared | {options.grid_field or "grid": item}
    )


def _decode(cursor: Cursor) -> Any:
    while True:
        try:
            value, end = _DECODER.raw_decode(cursor.buffer, cursor.position)
        except json.JSONDecodeError as error:
            unfinished = cursor.buffer.find("\n", error.pos) < 0
            if unfinished and cursor.waiting > MAX_TEXT:
                raise _TooLongError(TOO_LONG) from None
            if not (unfinished and cursor.fill()):
                raise ReadError(_syntax_complaint(cursor, error)) from None
        except RecursionError:
            raise ReadError(TOO_DEEP) from None
        except ValueError:
            raise ReadError("the JSON holds a number with thousands of digits") from None
        else:
            if end - cursor.position > MAX_TEXT:
                raise _TooLongError(TOO_LONG)
            cursor.move_to(end)
            return value


def _syntax_complaint(cursor: Cursor, error: json.JSONDecodeError) -> str:
    near = cursor.buffer[error.pos : error.pos + 20].partition("\n")[0]
    line = cursor.number + cursor.buffer.count("\n", cursor.position, error.pos)
    place = f"at {quoted(near)} on line {line}" if near else f"at the end of line {line}"
    return f"this is not valid JSON: {error.msg.removesuffix(' at').lower()} {place}"


def _skip_damage(cursor: Cursor) -> None:
    """Pass a broken value: its first line, and those that look like the rest of it."""
    cursor.take()
    cursor.skip(_REST_OF_VALUE)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    return found if len(found) == len(pairs) else _Repeated(found)


_DECODER = json.JSONDecoder(object_pairs_hook=_object)
