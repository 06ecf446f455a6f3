"""Bytes to text, with plain line ends."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain

_NARROW = ["utf_8", "cp932", "cp1252"]
_WIDE = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]  # their ASCII has zero bytes
_OTHER_ENDS = "[\x85\u2028\u2029]"
_SAMPLE = 2**12
_LINE_ENDS = {"\r\r\n": "\n", "\r\n": "\n", "\r": "\n", "\v": "\n", "\f": "\n\n", "\x1a": ""}


def decode(data: bytes) -> str:
    return "".join(with_plain_line_ends(decode_chunks([data])))


def decode_chunks(chunks: Iterable[bytes]) -> Iterator[str]:
    """Text as it arrives. Raises UnicodeError if it is in none of the encodings."""
    chunks = iter(chunks)
    for chunk in chunks:
        if chunk.isascii() and b"\0" not in chunk:
            yield chunk.decode()
            continue
        while len(chunk) < _SAMPLE and not chunk.rstrip(b"\0").endswith(b"\n"):  # as a pipe cut it
            if not (more := next(chunks, b"")):
                break
            chunk += more
        yield from codecs.iterdecode(chain([chunk], chunks), _encoding_of(chunk))


def with_plain_line_ends(chunks: Iterable[str]) -> Iterator[str]:
    held = ""
    for chunk in chunks:
        text = held + chunk
        cut = max(len(text.rstrip("\r")), len(text) - 2)  # an LF may follow
        text, held = text[:cut], text[cut:]
        for end, plain in _LINE_ENDS.items():
            text = text.replace(end, plain)
        if not text.isascii():  # within a JSON string, the other line ends are characters
            text = re.sub(
                "(?m)^\ufeff", "", text if '"' in text else re.sub(_OTHER_ENDS, "\n", text)
            )
        yield text


def _encoding_of(head: bytes) -> str:
    from charset_normalizer import from_bytes

    is_wide = b"\0" in head
    if is_wide or len(head) >= _SAMPLE:  # it may end within a character
        head = head[: len(head) // 4 * 4] if is_wide else head.rstrip(bytes(range(128, 256)))
    # A grid is no prose, so no reading is ruled out for being messy, and valid UTF-8 is UTF-8.
    fits = from_bytes(head, cp_isolation=_WIDE if is_wide else _NARROW, threshold=99)
    if not fits:
        raise UnicodeError("no encoding fits")
    return min(fits, key=lambda fit: "utf_8" not in fit.could_be_from_charset).encoding
