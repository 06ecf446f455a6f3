"""Telling formats apart by content. One text may hold several, one after another."""

import re
from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module

from nurikave.formats.cursor import Cursor
from nurikave.formats.parsed import MAX_TEXT, TOO_LONG, Found, Genre, Parsed, ReadError
from nurikave.formats.registry import FORMATS

_PATTERNS = {
    each.module: re.compile(each.first_line, re.IGNORECASE) for each in FORMATS if each.first_line
}
_RECORDS = "records.json_text"
_COMMENT = re.compile(r'"?#(?!\d|m=)|//\s')
_LEAD_IN = re.compile(r"\s*(#|//|```).*|.*:\s*")
_CITATION = re.compile(r"\W*(?!https?:)[^\W\d]+( \w+){0,3}(:\s*|\s+|\s*=\s*)\W?(https?:|puzz|pzv)")
_TELLING_LENGTH = 10_000


def format_of(line: str) -> str | None:
    """The module of the format that starts with this line, if it is not a grid's."""
    text = line.strip()[:_TELLING_LENGTH]
    if _COMMENT.match(text):
        return None
    return next((name for name, pattern in _PATTERNS.items() if pattern.match(text)), None)


def read_text(cursor: Cursor) -> Iterator[Found]:
    """Every puzzle in a text, and the fault of each that cannot be read.

    A grid beside a line that cites its own link, such as ``source: LINK``, is one puzzle.
    """
    earlier: Found | None = None
    earlier_form, has_text = None, False
    while (line := cursor.peek()) is not None:
        form = format_of(line)
        has_text = has_text or form is None
        role = "citation" if form == "links" and _CITATION.match(line) else form or "grid"
        cursor.start_puzzle()
        for found in _until_past_limit(_read(cursor, line, form, has_text)):
            is_pair = {earlier_form, role} == {"grid", "citation"}
            if is_pair and _are_same(earlier, found, cursor):
                earlier = None
            else:
                earlier_form, earlier = role, found
                yield found


def _read(cursor: Cursor, line: str, form: str | None, has_text: bool) -> Iterator[Found]:
    """What the format that starts here holds. A variant that a title has named holds for it too."""
    if len(line) > MAX_TEXT and form != _RECORDS:  # an array holds many puzzles on one line
        yield ReadError(TOO_LONG, cursor.number)
        cursor.take()
        return
    above = cursor.heading.lines if has_text else []
    number, text = above[-1] if above else (0, "#")
    if form == _RECORDS and number == cursor.number - 1 and not _LEAD_IN.fullmatch(text):
        yield ReadError("this line is not a JSON record", number)
    if form == "links" and (above or re.search(r"[\t,;|]", line)):
        from nurikave.formats.records.tables import table_at

        if table := table_at(cursor, line):
            yield from table
            return
    variant = cursor.heading.take_title().genre.variant if form and has_text else None
    module = form or ("grids.clue_list" if cursor.options.clue_list else "grids.text")
    for found in import_module(f"nurikave.formats.{module}").read(cursor):
        if variant and isinstance(found, Parsed):
            found = replace(found, genre=found.genre | Genre(variant=variant))
        yield found


def _until_past_limit(found: Iterator[Found]) -> Iterator[Found]:
    try:
        yield from found
    except ReadError as fault:
        yield fault


def _are_same(earlier: Found | None, found: Found, cursor: Cursor) -> bool:
    if not (isinstance(earlier, Parsed) and isinstance(found, Parsed)):
        return False
    kinds = {earlier.kind, found.kind, *earlier.genre.stated, *found.genre.stated} - {None}
    has_kind = earlier.kind or earlier.genre.stated or kinds == {cursor.options.kind}
    return earlier.board == found.board and len(kinds) == 1 and bool(has_kind)
