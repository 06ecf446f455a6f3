"""Finding puzzle links in a line. A link is decoded, never fetched."""

import re
from collections.abc import Iterator

from nurikave.formats import puzzlink
from nurikave.formats.cursor import Cursor
from nurikave.formats.draft import Draft, FlawError, Found, attempt

_PENPA = r"\bm=(?:edit|solve)&|penpa[\w/.-]{0,30}[?#]|[?#]p=[\w+/%]{100}"
_KANPEN = r"\?problem="
_SHORTENED = r"^\s*https?://(?:tinyurl\.com|bit\.ly|git\.io|t\.co|is\.gd)/"
_PUZZLINK = (
    r"(?:\b(?:puzz\.link|pzv\.jp)/(?:p|p\.html)?|/p|/p\.html)(?:\?|%3F)(?!(?!type=)\w+=)"
    r"|\?pzpr(?:=|v3)"
    r"|(?:[?&]|^\s*)[a-z][\w+-]{2,30}/(?:v:|(?:[a-z]{1,4}/)?\d+/\d+/)"
    r"|\b(?:nurikabe|cave|bag|corral)(?:_\w{4})?/(?:v:|\d+/\d+(?:/|\s*$))"
)
LINK_SIGN = "|".join([_PENPA, _KANPEN, _SHORTENED, _PUZZLINK])
_WORD = re.compile(r"""[^\s<>"'`()\[\]|,;「」（）、。]+""")


def read(cursor: Cursor) -> Iterator[Found]:
    number = cursor.number
    line = (cursor.take() or "").replace("&amp;", "&").replace("\u200b", "")
    links = [word for word in _WORD.findall(line) if _has(LINK_SIGN, word)]
    for link in dict.fromkeys(links or [line]):  # Markdown and HTML often give a link twice
        yield attempt(number, _decode, link)


def _decode(link: str) -> Draft:
    if _has(_PENPA, link):
        from nurikave.formats import penpa

        return penpa.decode(link)
    if _has(_KANPEN, link):
        from nurikave.formats import kanpen

        return kanpen.decode(link)
    if _has(_SHORTENED, link):
        raise FlawError("links are never fetched: open this short one and copy where it leads")
    return puzzlink.decode(link)


def _has(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.IGNORECASE) is not None
