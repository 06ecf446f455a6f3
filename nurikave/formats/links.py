"""Finding puzzle links in a line. A link is decoded, never fetched."""

import re
from collections.abc import Iterator
from dataclasses import replace

from nurikave.formats import puzzlink
from nurikave.formats.cursor import Cursor
from nurikave.formats.parsed import Found, Genre, Parsed, ReadError, attempt
from nurikave.kinds import KIND_NAMES

_PENPA = r"\bm=(?:edit|solve)&|penpa[\w/.-]{0,30}[?#]|[?#]p=[\w+/%]{100}"
_KANPEN = r"\?problem="
_SHORTENED = r"^\s*https?://(?:tinyurl\.com|bit\.ly|git\.io|t\.co|is\.gd)/"
_PUZZLINK = (
    r"(?:\b(?:puzz\.link|pzv\.jp)/(?:p|p\.html)?|/p|/p\.html)(?:\?|%3F)(?!(?!type=)\w+=)"
    r"|\?pzpr=|^\s*\d+/\d+/\S*[g-z]"
    r"|(?:[?&]|^\s*)[a-z][\w+-]{2,30}/(?:v:|(?:[a-z]{1,4}/)?\d+/\d+/)"
    rf"|\b(?:{'|'.join(KIND_NAMES)})(?:_\w{{4}})?/(?:v:|\d+/\d+(?:/|\s*$))"
)
_ESCAPED = (  # whole, as a mailer's or a search engine's redirect holds it
    r"https?%3A%2F%2F(?=[^\s&]{0,200}(?:%3F[\w%]{3,50}(?:%2F\d+%2F\d|%2Fv%3A)|penpa))[^\s&]+"
)
_FILE = r"[?&](?:v(?::|%3A)[\w-]*/)?pzprv3"
LINK_SIGN = "|".join([_FILE, _PENPA, _KANPEN, _SHORTENED, _PUZZLINK, _ESCAPED])
_BROKEN_OFF = re.compile(r"/\d+/\d+/?\s*$")
_LONE_BODY = re.compile(r"[\s>/]*(?=\S*[\d.])(?=\S*[g-z])[-+.\da-z]+/?\s*")
_WORD = re.compile(r"""[^\s<>"'`()\[\]|,;「」（）、。]+""")


def read(cursor: Cursor) -> Iterator[Found]:
    number = cursor.number
    line = (cursor.take() or "").replace("&amp;", "&").replace("\u200b", "")
    if _BROKEN_OFF.search(line[-100:]) and _LONE_BODY.fullmatch((cursor.peek() or "")[:10_000]):
        cursor.take()  # alone, the first line would pass for a blank board
        yield ReadError("the link is broken over two lines: join them", number)
        return
    # A file's comment may hold any text, other links too, so it is taken out whole.
    files = [word for word in line.split() if _has(_FILE, word)]
    yield from (attempt(number, puzzlink.decode_file, word) for word in dict.fromkeys(files))
    if files and not _has(LINK_SIGN, line := " ".join(w for w in line.split() if w not in files)):
        return
    line = re.sub(_ESCAPED, _unescaped, line, flags=re.IGNORECASE)
    links = [word for word in _WORD.findall(line) if _has(LINK_SIGN, word)]
    genre = _variant_in(" ".join(word for word in line.split() if not _has(LINK_SIGN, word)))
    for link in dict.fromkeys(links or [line]):  # Markdown and HTML often give a link twice
        found = attempt(number, _decode, link)
        yield replace(found, genre=found.genre | genre) if isinstance(found, Parsed) else found


def _variant_in(words: str) -> Genre:
    if not words:
        return Genre()
    from nurikave.formats.titles import genre_in

    return Genre(variant=genre_in(words).variant)


def _unescaped(link: re.Match[str]) -> str:
    from urllib.parse import unquote

    return f" {unquote(link[0])} "


def _decode(link: str) -> Parsed:
    link = re.split(r"(?i)[?#&]p=(?=https?://)", link)[-1]  # Penpa opens other sites' links too
    if _has(_PENPA, link):
        from nurikave.formats import penpa

        return penpa.decode(link)
    if _has(_KANPEN, link):
        from nurikave.formats import kanpen

        return kanpen.decode(link)
    if _has(_SHORTENED, link):
        raise ReadError("links are never fetched: open this short one and copy where it leads")
    return puzzlink.decode(link)


def _has(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.IGNORECASE) is not None
