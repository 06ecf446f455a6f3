"""Files, folders, pipes and strings, each as a named stream of what it holds."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO, Any, NamedTuple

from nurikave.errors import MissingExtraError
from nurikave.files.inputs import chunks_of, files_under
from nurikave.files.text import decode_chunks, with_plain_line_ends
from nurikave.formats.cursor import Cursor
from nurikave.formats.detection import format_of, read_text
from nurikave.formats.parsed import Found, ReadError, SourceError
from nurikave.formats.reading_options import ReadingOptions

_ZIP = b"PK\x03\x04"
_BINARY = re.compile(
    rb"%PDF|\x89PNG|\xff\xd8\xff|GIF8|\xd0\xcf\x11\xe0|\x1f\x8b"
    rb"|(?!\xff\xfe|\0\0\xfe\xff)(?s:.{0,99})(\0{4}|\x01\x02)"  # unless it is marked as Unicode
)
_NOTES = re.compile(r"readme|licen[cs]e|notes|changelog|.*\.(md|rst)$", re.IGNORECASE)


class Source(NamedTuple):
    name: str
    found: Iterable[Found]
    may_be_empty: bool = False  # as a README or a sheet of notes may


def named_sources(
    name: str, options: ReadingOptions, *, link_name: str = "link"
) -> Iterator[Source]:
    """What a command's INPUT stands for."""
    if name == "-":
        yield from _file_sources("stdin", 0, options)
    elif os.path.isdir(name):
        for path in files_under(name):
            is_notes = bool(_NOTES.match(os.path.basename(path)))
            for source in _file_sources(path, path, options, skip_binary=True):
                yield source._replace(may_be_empty=is_notes or source.may_be_empty)
    elif not os.path.lexists(name) and format_of(name) == "links":
        yield text_source(link_name, [name], options)
    elif not os.path.lexists(name) and "://" in name:
        yield _failed(name, "this is not a puzzle link, and links are never fetched")
    else:
        yield from _file_sources(name, name, options)


def stream_sources(
    name: str, stream: IO[Any], options: ReadingOptions, *, skip_binary: bool = False
) -> Iterator[Source]:
    """An open file, text or binary. A workbook is a source a sheet."""
    chunks = chunks_of(stream)
    try:
        head = next(chunks, b"")
        while isinstance(head, bytes) and len(head) < len(_ZIP) and (more := next(chunks, None)):
            head += more
    except (OSError, UnicodeError) as error:
        yield _failed(name, f"reading failed: {error}")
        return
    if isinstance(head, str):
        yield text_source(name, chain([head], chunks), options)
    elif head.startswith(_ZIP):
        yield from _sheet_sources(name, chain([head], chunks), options)
    elif not _BINARY.match(head):
        yield text_source(name, decode_chunks(chain([head], chunks)), options)
    elif not skip_binary:
        yield _failed(name, "this is neither text nor an xlsx workbook")


def text_source(name: str, chunks: Iterable[str], options: ReadingOptions) -> Source:
    return Source(name, _guarded(read_text(Cursor(with_plain_line_ends(chunks), options))))


def _failed(name: str, cause: str) -> Source:
    return Source(name, [SourceError(cause)])


def _guarded(found: Iterator[Found]) -> Iterator[Found]:
    try:
        yield from found
    except OSError as error:
        yield ReadError(f"reading failed: {error}")
    except UnicodeError:
        yield ReadError("reading failed: its bytes are in no one encoding, so save it as UTF-8")


def _file_sources(
    name: str, file: str | int, options: ReadingOptions, *, skip_binary: bool = False
) -> Iterator[Source]:
    try:
        # Not sys.stdin: a thread that waits on it would hold its lock while Python shuts down.
        with open(file, "rb", buffering=0, closefd=file != 0) as stream:
            yield from stream_sources(name, stream, options, skip_binary=skip_binary)
    except OSError as error:
        yield _failed(name, f"cannot read it: {error.strerror}")
    except ValueError as error:  # a name that no file can have
        yield _failed(name, f"cannot read it: {error}")


def _sheet_sources(name: str, chunks: Iterable[bytes], options: ReadingOptions) -> Iterator[Source]:
    from nurikave.formats.grids import xlsx

    try:
        sheets = xlsx.sheets_in(chunks)
    except (ReadError, MissingExtraError) as error:
        yield _failed(name, str(error))
        return
    for sheet in sheets:
        yield Source(f"{name}[{sheet.name}]", xlsx.read(sheet, options), may_be_empty=True)
