"""Bytes to text, whatever the encoding and the line ends."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from nurikave.formats.parsed import MAX_TEXT

_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark starts the same
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")
_CONTROLS = bytes([*range(9), *range(14, 26)])
# Western text often decodes as Shift-JIS too, but only to lone kanji within its words.
_JAPANESE = "[─-◿\u3000-ヿ！-～･]|[一-鿿]{2}|(?<![A-Za-z])[一-鿿](?![A-Za-z])"


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, -16 or -32, Shift-JIS or Windows-1252, with plain line ends."""
    return "".join(tidy_chunks(decode_chunks([data])))


def is_text(head: bytes) -> bool:
    """Whether a file that starts with these bytes is text."""
    if head.startswith(_NOT_TEXT):
        return False
    controls = len(head) - len(head.translate(None, _CONTROLS))
    return _encoding(head) != "utf-8" or controls <= 2 + len(head) // 25


def decode_chunks(chunks: Iterable[bytes]) -> Iterator[str]:
    """Text as it arrives. Bytes that are not UTF-8 are left escaped, for `tidy_chunks`."""
    chunks = iter(chunks)
    head = next(chunks, b"")
    encoding = _encoding(head)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    yield from map(decoder.decode, chain([head], chunks))
    yield decoder.decode(b"", final=True)


def tidy_chunks(chunks: Iterable[str]) -> Iterator[str]:
    """The same text with plain line ends, cut between lines unless one is overlong."""
    held = ""
    for chunk in chunks:
        held += chunk
        # A final CR waits, since an LF may follow it.
        cut = max(held.rfind("\n"), held.rstrip("\r").rfind("\r")) + 1
        if len(held) > MAX_TEXT:
            cut = cut or len(held)
        if cut:
            yield _tidy(held[:cut])
            held = held[cut:]
    yield _tidy(held.removesuffix("\x1a"))


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKED:
        if head.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of each ASCII character, if only at line ends.
    head = head[:4096]
    even, odd = head[::2].count(0), head[1::2].count(0)
    enough = len(head) // (100 if b"\n\0" in head or b"\0\n" in head else 8)
    if max(even, odd) > max(8 * min(even, odd), enough):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _tidy(text: str) -> str:
    for end in "\r\r\n", "\r\n", "\r", "\v":
        text = text.replace(end, "\n")
    text = text.replace("\f", "\n\n")
    return text if text.isascii() else "\n".join(map(_tidy_line, text.split("\n")))


def _tidy_line(line: str) -> str:
    if line.isascii():
        return line
    if re.search("[\udc80-\udcff]", line):
        line = _legacy_text(line)
    if '"' not in line:  # within a JSON string, these are characters
        line = re.sub("[\x85\u2028\u2029]", "\n", line)
    return line.lstrip("\ufeff")


def _legacy_text(line: str) -> str:
    try:
        data = line.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        return line
    japanese = data.decode("cp932", "replace")
    if "\ufffd" not in japanese and re.search(_JAPANESE, japanese):
        return japanese
    return data.decode("cp1252", "replace")
