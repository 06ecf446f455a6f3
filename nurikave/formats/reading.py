"""Reading puzzles from text, links, files and Python values."""

import io
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import IO, Any

from nurikave.errors import InputError
from nurikave.formats.parsed import Extent, Found, ReadError, SourceError, attempt, quoted
from nurikave.formats.reading_options import ReadingOptions, reading_options
from nurikave.formats.sources import Source, named_sources, stream_sources, text_source
from nurikave.kinds import Kind
from nurikave.plain_data import field_at
from nurikave.puzzle import Puzzle

_NOT_FOR_FILES = "parse takes the puzzle itself: use nk.read for a file"


@dataclass(frozen=True)
class Unreadable:
    """What stands in a batch for a puzzle that could not be read."""

    id: str
    place: str  # the source and the line
    cause: str
    record: Mapping[str, Any] | None = field(default=None, compare=False)  # if it was JSON
    is_whole_input: bool = field(default=False, compare=False)

    @property
    def error(self) -> str:
        return f"{self.place}: {self.cause}"


def parse(
    source: object,
    *,
    kind: str | None = None,
    grid_field: str | None = None,
    solution_field: str | None = None,
    clue_list: str | None = None,
    origin: int | None = None,
    size: tuple[int, int] | None = None,
) -> Puzzle:
    """The one puzzle in a text or a Python value.

    Parameters
    ----------
    source
        A text, bytes, a link, a record, or a grid as nested lists, a NumPy array or a DataFrame. A
        row of a DataFrame of records is a record.
    kind
        ``nurikabe`` or ``cave``, for input that does not say which it is.
    grid_field, solution_field
        Where a JSON record keeps them, such as ``data.board``.
    clue_list, origin
        For a size line and then a clue a line: their order, such as ``row,col,value``, and whether
        they count from 0 or 1.
    size
        ``(rows, cols)``, for a grid that does not state its size. Blank rows and columns at its end
        are added or dropped to fit.

    Returns
    -------
    Puzzle
        With the id ``input#1``, unless the source gives one.

    Raises
    ------
    InputError
        If the source is broken or ambiguous, or holds no puzzle or several.

    Examples
    --------
    >>> nk.parse("https://puzz.link/p?nurikabe/3/2/2j.").grid
    ('2 . .', '. . ?')
    >>> nk.parse([[3, 0], [0, 0]], kind="cave").grid
    ('3 .', '. .')
    """
    options = reading_options(kind, grid_field, solution_field, clue_list, origin, size)
    options = options._replace(is_one_puzzle=True)
    if isinstance(source, Puzzle):
        return source
    if isinstance(source, os.PathLike) or hasattr(type(source), "read"):
        raise InputError(_NOT_FOR_FILES)
    entries = list(islice(_entries("input", _value_sources(source, options), options), 2))
    if isinstance(entries[0], Unreadable) and isinstance(source, str) and os.path.isfile(source):
        raise InputError(_NOT_FOR_FILES)
    first, *more = map(_require_readable, entries)
    if more:
        raise InputError("the input holds several puzzles: use nk.read(io.StringIO(text))")
    return first


def read(
    source: str | os.PathLike[str] | IO[Any],
    *,
    kind: str | None = None,
    grid_field: str | None = None,
    solution_field: str | None = None,
    clue_list: str | None = None,
    origin: int | None = None,
    size: tuple[int, int] | None = None,
) -> Iterator[Puzzle]:
    """The puzzles in a file or a folder, of any format.

    Parameters
    ----------
    source
        A file, a folder, a link, an open file, or ``"-"`` for standard input.
    kind
        ``nurikabe`` or ``cave``, for input that does not say which it is.
    grid_field, solution_field
        Where a JSON record keeps them, such as ``data.board``.
    clue_list, origin
        For a size line and then a clue a line: their order, such as ``row,col,value``, and whether
        they count from 0 or 1.
    size
        ``(rows, cols)``, for a grid that does not state its size. Blank rows and columns at its end
        are added or dropped to fit.

    Returns
    -------
    iterator of Puzzle
        Each is read when it is needed.

    Raises
    ------
    InputError
        For a puzzle that cannot be read, when its turn comes.

    Examples
    --------
    >>> import io
    >>> list(nk.read(io.StringIO("Cave\\n3 .\\n. .\\n\\n. 2 .\\n")))
    [<Puzzle 'input#1': cave 2×2>, <Puzzle 'input#2': cave 1×3>]
    """
    options = reading_options(kind, grid_field, solution_field, clue_list, origin, size)
    if isinstance(source, str) and "\n" in source.strip():
        name, sources = "input", _value_sources(source, options)
    elif isinstance(source, str | os.PathLike):
        name = os.fsdecode(source)
        sources = named_sources(name, options)
    elif not hasattr(source, "read"):
        raise InputError(f"read takes a path, a link or an open file, not {type(source).__name__}")
    elif getattr(source, "closed", False):
        raise InputError("the file is closed")
    else:
        name = given if isinstance(given := getattr(source, "name", None), str) else "input"
        sources = stream_sources(name, source, options)
    entries = _with_solution_field(_entries(name, sources, options), options)
    return map(_require_readable, entries)


def read_entries(inputs: Sequence[str], options: ReadingOptions) -> Iterator[Puzzle | Unreadable]:
    """Each puzzle of a command's inputs, going on past what cannot be read."""
    if not inputs:
        raise InputError("no input was given")

    def entries() -> Iterator[Puzzle | Unreadable]:
        for position, name in enumerate(inputs, 1):
            link_name = "link" if position == 1 else f"link{position}"
            sources = named_sources(name, options, link_name=link_name)
            yield from _entries("stdin" if name == "-" else name, sources, options)

    return _with_solution_field(entries(), options)


def _with_solution_field(
    entries: Iterable[Puzzle | Unreadable], options: ReadingOptions
) -> Iterator[Puzzle | Unreadable]:
    """A mistyped name must not pass for a set with no solutions to check."""
    is_missing = options.solution_field is not None
    for entry in entries:
        if is_missing and isinstance(entry, Puzzle):
            is_missing = field_at(entry.fields, str(options.solution_field)) is None
        yield entry
    if is_missing:
        raise InputError(f"no record has a field {options.solution_field!r}")


def _value_sources(value: object, options: ReadingOptions) -> Iterator[Source]:
    if isinstance(value, str):
        yield text_source("input", [value], options)
    elif isinstance(value, bytes | bytearray):
        yield from stream_sources("input", io.BytesIO(value), options)
    else:
        from nurikave.formats.records.fields import from_value

        yield Source("input", [attempt(None, from_value, value, options)])


def _entries(
    name: str, sources: Iterable[Source], options: ReadingOptions
) -> Iterator[Puzzle | Unreadable]:
    empty = True
    for source in sources:
        position = 0
        for position, found in enumerate(source.found, 1):
            yield _entry(found, source.name, position, options.kind)
        if not (position or source.may_be_empty):
            yield _no_puzzle(source.name)
        empty = empty and source.may_be_empty and not position
    if empty:
        yield _no_puzzle(name)


def _entry(found: Found, name: str, position: int, kind: Kind | None) -> Puzzle | Unreadable:
    id = found.id or f"{name}#{position}"
    try:
        if isinstance(found, ReadError):
            raise found
        puzzle = found.puzzle(kind, id)
        if found.extent is not Extent.SHOWN:
            from nurikave.formats.sizes import require_certain_size

            require_certain_size(puzzle, found.extent)
    except InputError as error:
        place = f"{name}, line {found.line}" if found.line else name
        if found.id or position > (found.line or position):  # many may share a line
            place += f", puzzle {quoted(found.id) if found.id else position}"
        return Unreadable(id, place, str(error), found.record, isinstance(found, SourceError))
    return puzzle


def _no_puzzle(name: str) -> Unreadable:
    return Unreadable(name, name, "no puzzle was found in it")


def _require_readable(entry: Puzzle | Unreadable) -> Puzzle:
    if isinstance(entry, Unreadable):
        raise InputError(entry.error)
    return entry
