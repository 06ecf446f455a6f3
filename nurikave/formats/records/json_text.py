"""JSON: a record a line, an array of records, a bare matrix, or an object that wraps them."""

import json
import re
from collections.abc import Generator, Iterator
from typing import Any

from nurikave.formats import links
from nurikave.formats.cursor import Cursor
from nurikave.formats.parsed import (
    MAX_DEPTH,
    MAX_TEXT,
    TOO_DEEP,
    TOO_LONG,
    Found,
    Genre,
    ReadError,
    quoted,
)
from nurikave.formats.records.fields import names_its_grid
from nurikave.formats.records.wrappers import Repeated, members, puzzles_in, puzzles_under, said_by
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
            if _next_character(cursor) != "{" or not (
                yield from _read_long(cursor, Genre(), depth=0)
            ):
                raise
            return
    except ReadError as fault:
        yield ReadError(str(fault), line)
        _skip_damage(cursor)
        return
    try:
        yield from puzzles_in(value, line, cursor.options)
    except RecursionError:
        yield ReadError(TOO_DEEP, line)


def _read_long(cursor: Cursor, shared: Genre, depth: int) -> Generator[Found, None, int]:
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
            count += yield from _read_long(cursor, shared | said_by({"type": name}), depth + 1)
            continue
        if name is not None and (said := said_by({name: value})) != Genre():
            if count and (said.variant or said.stated - {options.kind}):
                yield ReadError("the kind comes after the puzzles that it is for: move it up", line)
            shared |= said
        elif name is None and not isinstance(value, dict | list | str):
            raise ReadError(TOO_LONG)
        for item, filed in [(value, Genre())] if name is None else members({name: value}, options):
            count += 1
            yield from puzzles_under(shared | filed, item, line, options)
    cursor.move_to(cursor.position + 1)
    return count


def _member_name(cursor: Cursor) -> str:
    name = _decode(cursor)
    if not isinstance(name, str) or _next_character(cursor) != ":":
        raise ReadError(f"this is not valid JSON: a name is expected on line {cursor.number}")
    cursor.move_to(cursor.position + 1)
    _next_character(cursor)
    return name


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
    return found if len(found) == len(pairs) else Repeated(found)


_DECODER = json.JSONDecoder(object_pairs_hook=_object)
