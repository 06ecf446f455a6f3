"""Results go to standard output; progress and errors go to standard error."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import IntEnum

from nurikave.drawing.text import draw_text, side_by_side
from nurikave.errors import NotUniqueError, OutOfTimeError, naming_errors
from nurikave.plain_data import json_line
from nurikave.puzzle import Puzzle
from nurikave.wording import plural, printable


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
    with naming_errors("standard output"):
        sys.stdout.write(text + "\n")
        sys.stdout.flush()


def say_json(fields: Mapping[str, object]) -> None:
    say(json_line(fields).rstrip())


def say_summary(counts: Mapping[str, int], seconds: float, *, as_json: bool) -> None:
    """How a batch ended. With --json, standard output holds nothing but its lines."""
    parts = ", ".join(f"{count:,} {label}" for label, count in counts.items() if count)
    summary = f"\n{plural(sum(counts.values()), 'puzzle')} in {seconds:.1f} s: {parts}"
    if as_json:
        print(summary, file=sys.stderr)
    else:
        say(summary)


def warn(message: str | None) -> None:
    if message:
        sys.stderr.write(f"nurikave: {printable(message)}\n")


def heading(puzzle: Puzzle) -> str:
    return f"{printable(puzzle.id)} ({puzzle.kind} {puzzle.rows}×{puzzle.cols})"


def show_generated(puzzle: Puzzle, index: int, *, as_json: bool) -> None:
    """Print a generated puzzle: its record, or its board beside its solution."""
    if as_json:
        say_json(puzzle.to_json() | {"index": index})
        return
    facts = [puzzle.tier, f"score {puzzle.score:.1f}", f"seed {puzzle.seed}"]
    if puzzle.what_ifs:
        facts.insert(2, plural(puzzle.what_ifs, "what-if"))
    boards = side_by_side([draw_text(puzzle), draw_text(puzzle, puzzle.solution)])
    say(("\n" if index else "") + f"{heading(puzzle)}: {', '.join(facts)}\n{boards}")


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[[], None]]:
    """Gives a function to call per finished item. A terminal shows a bar meanwhile."""
    if total == 1 or not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console  # only now, since it takes a while
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    bar = Progress(
        label,
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),  # results bound for a file must stay there
    )
    task = bar.add_task(label, total=total)
    with bar:
        yield lambda: bar.advance(task)
