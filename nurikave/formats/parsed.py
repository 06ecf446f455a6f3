"""What every format's reader gives, and the limits that they share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from nurikave.errors import InputError
from nurikave.kinds import ANY_KIND_TITLE, KIND_NAMES, Kind
from nurikave.puzzle import Cell, Clue, Margin, require_size

MAX_TEXT = 2**20
MAX_LINES = 20_000
MAX_DEPTH = 32
MAX_DIGITS = 18
TOO_LONG = "one puzzle's text may not pass 1 MB"
TOO_MANY_LINES = f"{TOO_LONG} or {MAX_LINES:,} lines"
TOO_DEEP = f"the nesting is deeper than {MAX_DEPTH} levels"


@dataclass(frozen=True)
class Parsed:
    """A puzzle as its input gives it, which may leave the kind and the id open."""

    rows: int
    cols: int
    clues: Mapping[Cell, Clue]
    kind: Kind | None = None
    id: str | None = None
    fields: Mapping[str, Any] = field(default_factory=dict)
    hinted: bool = False  # the kind is only mentioned in passing
    line: int | None = None
    record: Mapping[str, Any] | None = None  # the JSON object that it came from
    warning: str | None = None  # about a guess that was made
    blank_margin: Margin | None = None


class ReadError(InputError):
    """Why one puzzle cannot be read. Readers yield it, and go on to the next."""

    def __init__(self, cause: str, line: int | None = None, id: str | None = None) -> None:
        super().__init__(cause)
        self.line = line
        self.id = id
        self.record: Mapping[str, Any] | None = None  # the JSON object at fault, if it is one


class SourceError(ReadError):
    """Why a whole input cannot be read."""


Found: TypeAlias = Parsed | ReadError


def attempt(line: int | None, read: Callable[..., Parsed], *arguments: Any) -> Found:
    """What `read` gives, or its complaint, placed on `line` unless it knows better."""
    try:
        parsed = read(*arguments)
    except ReadError as fault:
        return ReadError(str(fault), fault.line or line, fault.id)
    except InputError as error:
        return ReadError(str(error), line)
    return replace(parsed, line=line)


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


def stated_size(rows: str | None, cols: str | None) -> tuple[int, int]:
    size = whole_number(rows, "the number of rows"), whole_number(cols, "the number of columns")
    require_size(*size)
    return size


def quoted(text: str) -> str:
    """A user's text, short enough for a message."""
    return repr(text if len(text) <= 40 else text[:40] + "…")
