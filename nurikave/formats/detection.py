"""Telling formats apart by content. One text may hold several, one after another."""

import re
from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING

from nurikave.formats.cursor import Cursor
from nurikave.formats.parsed import MAX_TEXT, TOO_LONG, Found, ReadError
from nurikave.formats.registry import FORMATS

if TYPE_CHECKING:
    from nurikave.formats.titles import Heading

_PATTERNS = {
    each.module: re.compile(each.first_line, re.IGNORECASE) for each in FORMATS if each.first_line
}
_COMMENT = re.compile(r'"?#(?!\d|m=)|//\s')
_TELLING_LENGTH = 10_000


def format_of(line: str) -> str | None:
    """The module of the format that starts with this line, if it is not a grid's."""
    text = line.strip()[:_TELLING_LENGTH]
    if _COMMENT.match(text):
        return None
    return next((name for name, pattern in _PATTERNS.items() if pattern.match(text)), None)


def read_text(cursor: Cursor, heading: "Heading | None" = None) -> Iterator[Found]:
    """Every puzzle in a text, and the fault of each that cannot be read."""
    while (line := cursor.peek()) is not None:
        name = format_of(line)
        if len(line) > MAX_TEXT and name != "records":  # an array holds many puzzles on one line
            yield ReadError(TOO_LONG, cursor.number)
            cursor.take()
        elif name:
            if name == "records" and heading and heading.prose_line == cursor.number - 1:
                yield ReadError("this line is not a JSON record", heading.prose_line)
            yield from import_module(f"nurikave.formats.{name}").read(cursor)
        else:
            from nurikave.formats import grids, titles

            heading = heading or titles.Heading()
            yield from grids.read(cursor, heading, format_of)
