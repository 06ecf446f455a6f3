"""Telling formats apart by content. One text may hold several, one after another."""

import re
from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING

from nurikave.formats.cursor import Cursor
from nurikave.formats.draft import MAX_TEXT, TOO_LONG, FlawError, Found
from nurikave.formats.links import LINK_SIGN

if TYPE_CHECKING:
    from nurikave.formats.headings import Heading

# A format is a module with `read(cursor) -> Iterator[Found]`, and a pattern for its first line.
# A module is imported when its format is met. What matches no pattern is a grid or its heading.
_FORMATS = {
    "records": r'\{|\[\s*+([\[{"]|\]?$)|.*"\]*+\}$',
    "markup": r"<(\?xml|!doctype|puzzle\b|legup\b)",
    "pzprv3": r"[> ]*pzprv3[.\d]*\s*(/|$)",
    "links": f".*?(?:{LINK_SIGN})",
}
_PATTERNS = {name: re.compile(pattern, re.IGNORECASE) for name, pattern in _FORMATS.items()}
_COMMENT = re.compile(r'"?#(?!\d|m=)|//\s')
_TELLING_LENGTH = 10_000


def format_of(line: str) -> str | None:
    """The format that starts with this line, if it is not a grid's."""
    text = line.strip()[:_TELLING_LENGTH]
    if _COMMENT.match(text):
        return None
    return next((name for name, pattern in _PATTERNS.items() if pattern.match(text)), None)


def read_text(cursor: Cursor, heading: "Heading | None" = None) -> Iterator[Found]:
    """Every puzzle in a text, and the flaw of each that cannot be read."""
    while (line := cursor.peek()) is not None:
        name = format_of(line)
        if len(line) > MAX_TEXT and name != "records":  # an array holds many puzzles on one line
            yield FlawError(TOO_LONG, cursor.number)
            cursor.take()
        elif name:
            if name == "records" and heading and heading.prose_line == cursor.number - 1:
                yield FlawError("this line is not a JSON record", heading.prose_line)
            yield from import_module(f"nurikave.formats.{name}").read(cursor)
        else:
            from nurikave.formats import grids, headings

            heading = heading or headings.Heading()
            yield from grids.read(cursor, heading, format_of)
