"""What every format's reader gives, and the limits that they share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias

from nurikave.board import Cell, Clue
from nurikave.errors import InputError
from nurikave.kinds import ANY_KIND_TITLE, KIND_NAMES, KINDS, NURIKABE, Kind
from nurikave.puzzle import Puzzle, require_size
from nurikave.wording import listing

MAX_TEXT = 2**20
MAX_LINES = 20_000
MAX_DEPTH = 32
MAX_DIGITS = 18
TOO_LONG = "one puzzle's text may not pass 1 MB"
TOO_MANY_LINES = f"{TOO_LONG} or {MAX_LINES:,} lines"
TOO_DEEP = f"the nesting is deeper than {MAX_DEPTH} levels"

Size: TypeAlias = tuple[int, int]


class ReadError(InputError):
    """Why one puzzle cannot be read. Readers yield it, and go on to the next."""

    def __init__(self, cause: str, line: int | None = None, id: str | None = None) -> None:
        super().__init__(cause)
        self.line = line
        self.id = id
        self.record: Mapping[str, Any] | None = None  # the record at fault, if it is one


class SourceError(ReadError):
    """Why a whole input cannot be read."""


class Genre(NamedTuple):
    """What titles and other free text say of a puzzle's rules."""

    stated: frozenset[str] = frozenset()  # kinds, or the names of other genres
    mentioned: frozenset[str] = frozenset()  # kinds that are only a word in some other title
    variant: str | None = None  # the text that names one

    def __or__(self, other: "Genre") -> "Genre":
        stated, mentioned = self.stated | other.stated, self.mentioned | other.mentioned
        return Genre(stated, mentioned, self.variant or other.variant)


class Extent(Enum):
    """How well the input shows the board's size."""

    SHOWN = auto()
    OPEN = auto()  # empty cells are blank, as are the cells around the board
    EITHER_WAY = auto()  # its two numbers could be the other way round


@dataclass(frozen=True)
class Parsed:
    """A puzzle as its input gives it, which may leave the kind and the id open."""

    rows: int
    cols: int
    clues: Mapping[Cell, Clue]
    kind: Kind | None = None  # from the format's own place for it
    genre: Genre = field(default_factory=Genre)
    extent: Extent = Extent.SHOWN
    id: str | None = None
    fields: Mapping[str, Any] = field(default_factory=dict)
    line: int | None = None
    record: Mapping[str, Any] | None = None  # the record that it came from

    @property
    def board(self) -> tuple[int, int, Mapping[Cell, Clue]]:
        return self.rows, self.cols, self.clues

    def puzzle(self, given_kind: Kind | None, id: str = "puzzle") -> Puzzle:
        return Puzzle(self._kind(given_kind), *self.board, id, self.fields)

    def _kind(self, given: Kind | None) -> str:
        """All that states the kind must agree. `given` yields only to a format's own field."""
        stated, mentioned, variant = self.genre
        if variant:
            raise ReadError(f"{quoted(variant)} names a variant: if the rules are plain, reword it")
        if others := sorted(stated.difference(KINDS)):
            raise ReadError(f"this is said to be {quoted(others[0])}, not {ANY_KIND_TITLE}")
        if len(named := sorted(stated | {self.kind} if self.kind else stated)) > 1:
            raise ReadError(f"this is said to be both {listing(named)}: leave only one of them")
        if self.kind:
            return self.kind
        if given and not named and mentioned == {NURIKABE}:  # which is no ordinary word
            named = [NURIKABE]
        if given and named and named != [given]:
            raise ReadError(f"this is said to be {named[0]}, but --kind says {given}")
        if kind := given or next(iter(named), None):
            return kind
        doubt = ", since its title could be a name or a variant's" * bool(mentioned)
        flags = " or ".join(f"--kind {known}" for known in KINDS)
        raise ReadError(
            f"nothing says which kind of puzzle this is{doubt}: give {flags} (kind= in Python)"
        )


Found: TypeAlias = Parsed | ReadError


def attempt(line: int | None, read: Callable[..., Parsed], *arguments: Any) -> Found:
    """What `read` gives, or its complaint, placed on `line` unless it knows better."""
    try:
        parsed = read(*arguments)
    except ReadError as fault:
        return ReadError(str(fault), fault.line or line, fault.id)
    except InputError as error:
        return ReadError(str(error), line)
    return parsed if line is None else replace(parsed, line=line)


def stated_kind(name: str) -> Kind:
    """The kind that a format's own field names."""
    kind = KIND_NAMES.get(name.strip().lower())
    if kind is None:
        raise ReadError(f"this is a {quoted(name)} puzzle, not {ANY_KIND_TITLE}")
    return kind


def whole_number(text: str | None, what: str) -> int:
    digits = (text or "").strip().removeprefix("-")
    if not (text and digits.isdecimal() and len(digits) <= MAX_DIGITS):
        raise ReadError(f"{what} is {quoted(text or '')}, not a whole number")
    return int(text)


def stated_size(rows: str | None, cols: str | None) -> Size:
    size = whole_number(rows, "the number of rows"), whole_number(cols, "the number of columns")
    require_size(*size)
    return size


def quoted(text: str) -> str:
    """A user's text, short enough for a message."""
    return repr(text if len(text) <= 40 else text[:40] + "…")
