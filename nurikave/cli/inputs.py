"""A command's puzzles, with each fault of the input said once."""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from nurikave.board import Shading
from nurikave.cli.terminal import warn
from nurikave.errors import InputError
from nurikave.files.text import decode
from nurikave.formats.marks import parse_marks
from nurikave.formats.reading import Unreadable, read_entries
from nurikave.formats.reading_options import ReadingOptions, reading_options
from nurikave.puzzle import Puzzle
from nurikave.wording import listing

_MOST_NAMED = 5


def entries_of(args: argparse.Namespace) -> Iterator[Puzzle | Unreadable]:
    """What cannot be read is given too, but has been reported."""
    faults = _Faults(is_live="-" in args.inputs)
    try:
        for entry in read_entries(args.inputs, _options(args)):
            if isinstance(entry, Unreadable):
                faults.add(entry)
            else:
                faults.say_new()
            yield entry
    finally:
        faults.say_rest()


def read_one(args: argparse.Namespace) -> Puzzle:
    """The only puzzle in the inputs."""
    entries = read_entries(args.inputs, _options(args))
    first, *others = islice(entries, 2)
    if isinstance(first, Unreadable):
        raise InputError(first.error)
    if others:
        raise InputError("this command takes one puzzle, and the input holds several")
    return first


def named_puzzles(sources: list[str], kind: str, size: str | None) -> Iterator[Puzzle]:
    """Those that a flag names. Any that cannot be read is an error."""
    for entry in read_entries(sources, reading_options(kind, size=size)):
        if isinstance(entry, Unreadable):
            raise InputError(entry.error)
        yield entry


def given_marks(args: argparse.Namespace) -> Shading | None:
    if args.marks == "-" and "-" in args.inputs:
        raise InputError("the puzzle and the marks cannot both come from standard input")
    return None if args.marks is None else marks_in(args.marks, "the marks")


def marks_in(source: str, what: str) -> Shading:
    try:
        data = sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()
        return parse_marks(decode(data))
    except OSError as error:
        raise InputError(f"cannot read {what} in {source}: {error.strerror}") from error
    except UnicodeError:
        raise InputError(f"cannot read {what} in {source}: it is not text") from None


class _Faults:
    """A fault waits for the next good puzzle, so that a run of its like takes one line."""

    def __init__(self, *, is_live: bool) -> None:
        self._is_live = is_live  # someone may be waiting at a pipe
        self._first: dict[str, list[Unreadable]] = defaultdict(list)  # a few of each cause
        self._counts: Counter[str] = Counter()
        self._said: dict[str, int] = {}
        self._waiting: list[str] = []

    def add(self, fault: Unreadable) -> None:
        self._counts[fault.cause] += 1
        if self._counts[fault.cause] <= _MOST_NAMED:
            self._first[fault.cause].append(fault)
        if self._counts[fault.cause] == 1:
            self._waiting.append(fault.cause)
        if self._is_live:
            self.say_new()

    def say_new(self) -> None:
        for cause in self._waiting:
            count = self._said[cause] = self._counts[cause]
            warn(self._first[cause][0].error + f" ({self._times(cause)})" * (count > 1))
        self._waiting.clear()

    def say_rest(self) -> None:
        self.say_new()
        for cause, count in self._counts.items():
            if count > self._said[cause]:
                warn(f"what was said of {self._first[cause][0].place} holds {self._times(cause)}")

    def _times(self, cause: str) -> str:
        ids, count = [fault.id for fault in self._first[cause]], self._counts[cause]
        more = [f"{count - len(ids):,} more, which --json names"] * (count > len(ids))
        return f"{count:,} times: {listing([*ids, *more], most=None)}"


def _options(args: argparse.Namespace) -> ReadingOptions:
    return reading_options(
        args.kind, args.grid_field, args.solution_field, args.clue_list, args.origin, args.size
    )
