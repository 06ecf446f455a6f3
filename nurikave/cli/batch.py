"""The loop of every command that gives one result a puzzle."""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, islice

from nurikave.cli.output import Status, gravest, progress, say, say_json, warn
from nurikave.drawing.text import plural
from nurikave.errors import InputError, NurikaveError, OutOfTimeError
from nurikave.formats.reading import Unreadable, read_entries
from nurikave.puzzle import Puzzle
from nurikave.runtime.batch import map_batch


@dataclass(frozen=True)
class Outcome:
    """What a command has to say about one puzzle."""

    fields: Mapping[str, object]  # for --json
    draw: Callable[[], str]  # for people
    label: str  # what the summary counts it as
    status: Status = Status.OK


def run_batch(args: argparse.Namespace, work: Callable[[Puzzle], Outcome]) -> Status:
    """Run `work` on each input, in threads; print each outcome in order, then a summary."""

    def attempt(entry: Puzzle | Unreadable) -> Outcome:
        if isinstance(entry, Unreadable):
            return _failure({"id": entry.id}, entry.error, "unreadable", Status.BAD_INPUT)
        names = {"id": entry.id, "kind": entry.kind}
        try:
            outcome = work(entry)
        except OutOfTimeError as error:
            return _failure(names, f"{entry.id}: {error}", "timed out", Status.OUT_OF_TIME)
        except NurikaveError as error:
            return _failure(names, f"{entry.id}: {error}", "failed", Status.BAD_INPUT)
        return Outcome({**names, **outcome.fields}, outcome.draw, outcome.label, outcome.status)

    outcomes = map_batch(attempt, read_entries(args.inputs, args.kind), jobs=args.jobs)
    with closing(outcomes):
        return print_outcomes(outcomes, as_json=args.json)


def print_outcomes(outcomes: Iterator[Outcome], *, as_json: bool) -> Status:
    started = time.perf_counter()
    tally: Counter[str] = Counter()
    statuses = set()

    def show(index: int, outcome: Outcome) -> None:
        tally[outcome.label] += 1
        statuses.add(outcome.status)
        if as_json:
            say_json({"id": None, **outcome.fields, "index": index})
        elif drawing := outcome.draw():
            say(("\n" if index else "") + drawing)
        if outcome.draw is _draw_nothing:
            warn(str(outcome.fields["error"]))

    numbered = enumerate(outcomes)
    for first in islice(numbered, 1):
        show(*first)
    for second in numbered:  # only now is it a batch, which a bar and a summary are for
        with progress("puzzles") as advance:
            advance()
            for later in chain([second], numbered):
                show(*later)
                advance()
        counts = ", ".join(f"{count:,} {label}" for label, count in tally.most_common())
        summary = f"{plural(tally.total(), 'puzzle')} in {time.perf_counter() - started:.1f} s"
        print(f"\n{summary}: {counts}", file=sys.stderr if as_json else sys.stdout)
    return gravest(statuses)


def read_one(args: argparse.Namespace) -> Puzzle:
    """The only puzzle in the inputs."""
    entries = list(islice(read_entries(args.inputs, args.kind), 2))
    if isinstance(entries[0], Unreadable):
        raise InputError(entries[0].error)
    if len(entries) > 1:
        raise InputError("this command takes one puzzle, and the input holds several")
    return entries[0]


def _failure(names: Mapping[str, str], message: str, label: str, status: Status) -> Outcome:
    return Outcome({**names, "error": message}, _draw_nothing, label, status)


def _draw_nothing() -> str:
    return ""
