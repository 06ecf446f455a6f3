"""Numbers, lists and users' text within a sentence."""

import re
from collections.abc import Callable, Iterator, Sequence
from unicodedata import east_asian_width

_WEB_ADDRESS = re.compile(r"(?!file:)[a-z][a-z0-9+.-]+://", re.IGNORECASE)
_ROOT = r"(?:file:/*)?(?:[A-Za-z]:|~\w*|\.\.?)?[/\\]+"
_FILE_SUFFIX = r"\.[A-Za-z]\w{0,6}\b"
# The id that reading gives, SOURCE#N, or else a file's name under a root.
_PATH_AS_NAME = re.compile(rf".*\S#\d+|{_ROOT}.*{_FILE_SUFFIX}(\[.*\])?(#\d+ .*)?", re.DOTALL)
# Under a root, a folder's name may hold spaces. With no root, only a file's suffix shows a path.
_FOLDERS_IN_TEXT = re.compile(
    rf"""(?: ^ | (?<=[\s"'(=]) | (?<=exec:) )
    (?: {_ROOT} (?: \.\.?[/\\] | [^\s/\\:"] [^\n/\\:"]{{0,254}} (?<![\s='.]) [/\\]+ )+
      | (?: [^\s/\\:"'(=]{{1,255}} [/\\] )+ (?= [^\s/\\]{{1,255}} {_FILE_SUFFIX} ) )""",
    re.VERBOSE,
)
# A line may break at a space, and beside a Chinese or Japanese character. It does not end in an
# opening bracket, or start with closing punctuation or a small kana.
_IDEOGRAPHIC = "\u3000-\u9fff\uff01-\uff60"
_OPENING, _CLOSING = "（「『【", "）」』】、。・：；！？ーぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_UNBROKEN = re.compile(rf"[{_OPENING}]*(?:[{_IDEOGRAPHIC}]|[^ {_IDEOGRAPHIC}]+)[{_CLOSING}]* *")
_PIECE = re.compile(r"\d{1,3},?|.", re.DOTALL)  # of a word that is too long for a line


def printable(text: str) -> str:
    """A user's text with its control characters spelled out, so that it cannot steer a terminal."""
    return "".join(
        char if char.isprintable() or char == "\u3000" else ascii(char)[1:-1] for char in text
    )


def public_name(name: str) -> str:
    """An id or a title as it may be published: a local path, of any system, loses its folders.

    >>> public_name("/home/me/book.txt#3"), public_name("week 1/2")
    ('book.txt#3', 'week 1/2')
    """
    if _PATH_AS_NAME.fullmatch(name) and not _WEB_ADDRESS.match(name):
        return re.split(r"[/\\]", name)[-1]
    return name


def without_folders(text: str) -> str:
    """The same for a command or a message, where a path may stand anywhere."""
    return _FOLDERS_IN_TEXT.sub("", text)


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def listing(items: Sequence[str], most: int | None = 8) -> str:
    """Such as "a, b and c". A list of more than `most` ends in how many more there are."""
    if most and len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def full_listing(items: Sequence[str]) -> str:
    return listing(items, most=None)


def columns_of(text: str) -> int:
    """A Chinese or Japanese character is as wide as two letters."""
    return len(text) + sum(east_asian_width(char) in "WF" for char in text)


def wrapped(text: str, room: float, width_of: Callable[[str], float]) -> Iterator[str]:
    """Lines that fit the room.

    >>> list(wrapped("Islands touch only at corners.", 13, len))
    ['Islands touch', 'only at', 'corners.']
    >>> list(wrapped("R1C2は黒マスです。", 14, columns_of))
    ['R1C2は黒マスで', 'す。']
    >>> list(wrapped("12,345,678,901", 10, len))
    ['12,345,', '678,901']
    """
    line = ""
    for word in _UNBROKEN.findall(text):
        for piece in _PIECE.findall(word) if width_of(word.rstrip()) > room else [word]:
            if line and width_of((line + piece).rstrip()) > room:
                yield line.rstrip()
                line = ""
            line += piece
    if line:
        yield line.rstrip()
