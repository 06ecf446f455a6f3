"""JSON: a record a line, an array of records, or a bare matrix."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from nurikave.formats import links, python_values
from nurikave.formats.cursor import Cursor
from nurikave.formats.parsed import MAX_TEXT, TOO_DEEP, TOO_LONG, Found, ReadError, attempt, quoted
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
        value = _decode(cursor)
    except ReadError as fault:
        yield ReadError(str(fault), line)
        _skip_damage(cursor)
        return
    wrapped = value.get("puzzles") if isinstance(value, dict) and "grid" not in value else None
    if isinstance(wrapped, list):  # a collection, whose kind holds for its records
        shared = {"kind": value["kind"]} if "kind" in value else {}
        for item in wrapped:
            yield from _puzzles_in(shared | item if type(item) is dict else item, line)
    else:
        yield from _puzzles_in(value, line)


def _puzzles_in(value: object, line: int) -> Iterator[Found]:
    if isinstance(value, str) and re.search(links.LINK_SIGN, value, re.IGNORECASE):
        cursor = Cursor([value.replace("\n", " ")])
        cursor.number = line
        yield from links.read(cursor)
    elif isinstance(value, _Repeated):
        yield ReadError("the record gives one of its fields twice", line)
    else:
        found = attempt(line, python_values.from_value, value)
        record = value if isinstance(value, dict) else None
        if isinstance(found, ReadError):
            found.record = record
            yield found
        else:
            yield replace(found, record=record)


def _decode(cursor: Cursor) -> Any:
    while True:
        try:
            value, end = _DECODER.raw_decode(cursor.buffer, cursor.position)
        except json.JSONDecodeError as error:
            unfinished = cursor.buffer.find("\n", error.pos) < 0
            if unfinished and cursor.waiting > MAX_TEXT:
                raise ReadError(TOO_LONG) from None
            if not (unfinished and cursor.fill()):
                raise ReadError(_syntax_complaint(cursor, error)) from None
        except RecursionError:
            raise ReadError(TOO_DEEP) from None
        except ValueError:
            raise ReadError("the JSON holds a number with thousands of digits") from None
        else:
            if end - cursor.position > MAX_TEXT:
                raise ReadError(TOO_LONG)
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
