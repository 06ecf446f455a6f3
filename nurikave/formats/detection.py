"""Telling formats apart by content. One text may hold several, one after another."""

import re
from collections.abc import Iterable, Iterator
from importlib import import_module
from itertools import repeat
from typing import TYPE_CHECKING

from nurikave.formats.cursor import Cursor
from nurikave.formats.parsed import MAX_TEXT, TOO_LONG, Found, Parsed, ReadError
from nurikave.formats.registry import FORMATS

if TYPE_CHECKING:
    from nurikave.formats.titles import Heading

_PATTERNS = {
    each.module: re.compile(each.first_line, re.IGNORECASE) for each in FORMATS if each.first_line
}
_COMMENT = re.compile(r'"?#(?!\d|m=)|//\s')
_CITATION = re.compile(r"\W*(?!https?:)[^\W\d]+( \w+){0,3}(:\s*|\s+|\s*=\s*)\W?(https?:|puzz|pzv)")
_TELLING_LENGTH = 10_000


def format_of(line: str) -> str | None:
    """The module of the format that starts with this line, if it is not a grid's."""
    text = line.strip()[:_TELLING_LENGTH]
    if _COMMENT.match(text):
        return None
    return next((name for name, pattern in _PATTERNS.items() if pattern.match(text)), None)


def read_text(cursor: Cursor, heading: "Heading | None" = None) -> Iterator[Found]:
    """Every puzzle in a text, and the fault of each that cannot be read.

    A grid beside a line that cites its own link, such as ``source: LINK``, is one puzzle.
    """
    earlier: Found | None = None
    earlier_form = None
    for form, found in _with_forms(cursor, heading):
        is_pair = {earlier_form, form} == {"grid", "citation"}
        if is_pair and isinstance(found, Parsed) and isinstance(earlier, Parsed):
            boards = {
                (each.rows, each.cols, frozenset(each.clues.items())) for each in (earlier, found)
            }
            if len(boards) == 1 and found.kind in (None, earlier.kind or cursor.options.kind):
                earlier = None
                continue
        earlier_form, earlier = form, found
        yield found


def _with_forms(cursor: Cursor, heading: "Heading | None") -> Iterator[tuple[str, Found]]:
    while (line := cursor.peek()) is not None:
        form = format_of(line)
        found: Iterable[Found]
        if len(line) > MAX_TEXT and form != "records":  # an array holds many puzzles on one line
            form, found = "nothing", [ReadError(TOO_LONG, cursor.number)]
            cursor.take()
        elif form:
            if form == "records" and heading and heading.prose_line == cursor.number - 1:
                yield form, ReadError("this line is not a JSON record", heading.prose_line)
            found = import_module(f"nurikave.formats.{form}").read(cursor)
            form = "citation" if form == "links" and _CITATION.match(line) else form
        else:
            from nurikave.formats import clue_list, grids, titles

            form, heading = "grid", heading or titles.Heading()
            reader = clue_list.read if cursor.options.clue_list else grids.read
            found = reader(cursor, heading, format_of)
        yield from zip(repeat(form), found)
