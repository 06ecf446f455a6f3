"""Kanpen links: ``KIND.html?problem=ROWS/COLUMNS/``, then rows split by / and cells by _."""

import re
from urllib.parse import unquote

from nurikave.formats.cells import Row, marked_clues
from nurikave.formats.parsed import Parsed, ReadError, stated_kind, stated_size
from nurikave.puzzle import MAX_SIDE


def decode(link: str) -> Parsed:
    pattern = r"(?:(?<!\w)(\w+)\.html?)?\?problem=([^/]*)/([^/]*)/([^&]*)"
    match = re.search(pattern, unquote(link), re.IGNORECASE)
    if match is None:
        raise ReadError("a Kanpen link reads KIND.html?problem=ROWS/COLUMNS/ and then its rows")
    kind = stated_kind(match[1]) if match[1] else None
    size = stated_size(match[2], match[3])
    texts = match[4].partition("//")[0].rstrip("/").split("/", MAX_SIDE)
    rows = [Row(None, text.replace("_", " ").split()) for text in texts]
    return Parsed(*size, marked_clues(rows, size), kind)
