"""Results go to standard output; progress and errors go to standard error."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import IntEnum

from nurikave.drawing.text import plural, printable
from nurikave.errors import NotUniqueError, OutOfTimeError
from nurikave.puzzle import Puzzle


class Status(IntEnum):
    OK = 0
    PROBLEM = 1
    BAD_INPUT = 2
    OUT_OF_TIME = 3
    INTERRUPTED = 130
    BROKEN_PIPE = 141


_BY_GRAVITY = (Status.OK, Status.OUT_OF_TIME, Status.PROBLEM, Status.BAD_INPUT)


def gravest(statuses: Iterable[Status]) -> Status:
    return max(statuses, key=_BY_GRAVITY.index, default=Status.OK)


def status_of(error: Exception) -> Status:
    if isinstance(error, NotUniqueError):
        return Status.PROBLEM
    return Status.OUT_OF_TIME if isinstance(error, OutOfTimeError) else Status.BAD_INPUT


def say(text: str) -> None:
    # One write and a flush, so that an interrupted batch leaves only whole results.
    sys.stdout.write(text + "\n")
    sys.stdout.flush()


def say_json(fields: Mapping[str, object]) -> None:
    say(json.dumps(fields))


def say_summary(counts: Mapping[str, int], seconds: float, *, as_json: bool) -> None:
    """How a batch ended. With --json, standard output holds nothing but its lines."""
    parts = ", ".join(f"{count:,} {label}" for label, count in counts.items() if count)
    summary = f"\n{plural(sum(counts.values()), 'puzzle')} in {seconds:.1f} s: {parts}"
    print(summary, file=sys.stderr if as_json else sys.stdout, flush=True)


def warn(message: str) -> None:
    sys.stderr.write(f"nurikave: {printable(message)}\n")


def heading(puzzle: Puzzle) -> str:
    return f"{printable(puzzle.id)} ({puzzle.kind} {puzzle.rows}×{puzzle.cols})"


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[[], None]]:
    """Gives a function to call per finished item. A terminal shows a bar meanwhile."""
    if total == 1 or not sys.stderr.isatty():
        yield lambda: None
        return
    from nurikave.cli.progress_bar import ProgressBar

    bar = ProgressBar(label, total)
    try:
        yield bar.advance
    finally:
        bar.close()
