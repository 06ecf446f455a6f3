"""The loop of every command that gives one result a puzzle."""

import argparse
import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain, islice

from nurikave.cli.inputs import entries_of
from nurikave.cli.terminal import Status, gravest, progress, say, say_json, say_summary, warn
from nurikave.errors import NurikaveError, OutOfTimeError
from nurikave.formats.reading import Unreadable
from nurikave.puzzle import Puzzle
from nurikave.runtime.batch import map_batch


@dataclass(frozen=True)
class Outcome:
    """What a command has to say about one puzzle."""

    fields: Mapping[str, object]  # for --json
    draw: Callable[[], str] | None  # for people
    label: str  # what the summary counts it as
    status: Status = Status.OK
    warning: str | None = None
    further: Sequence[Mapping[str, object]] = ()  # lines of --json, if a puzzle has several results


def run_batch(
    args: argparse.Namespace,
    work: Callable[[Puzzle], Outcome],
    tally: Counter[str] | None = None,
    keep: Callable[[Outcome], None] | None = None,
) -> Status:
    """Run `work` on each input, in threads; print each outcome in order, then a summary.

    `tally` gets the count of each label, and `keep` each outcome in order.
    """
    entries = entries_of(args)
    return run_entries(args, entries, lambda index, puzzle: work(puzzle), tally, keep)


def run_entries(
    args: argparse.Namespace,
    entries: Iterable[Puzzle | Unreadable],
    work: Callable[[int, Puzzle], Outcome],
    tally: Counter[str] | None = None,
    keep: Callable[[Outcome], None] | None = None,
) -> Status:
    """The same, for work that needs each puzzle's place."""

    def attempt(numbered: tuple[int, Puzzle | Unreadable]) -> Outcome:
        index, entry = numbered
        if isinstance(entry, Unreadable):
            fields = {"id": entry.id, "error": entry.error}
            return Outcome(fields, None, "unreadable", Status.BAD_INPUT)
        names = {"id": entry.id, "kind": entry.kind}
        try:
            outcome = work(index, entry)
        except OutOfTimeError as error:
            return failure(names, f"{entry.id}: {error}", "timed out", Status.OUT_OF_TIME)
        except NurikaveError as error:
            return failure(names, f"{entry.id}: {error}", "failed", Status.BAD_INPUT)
        warning = outcome.warning and f"{entry.id}: {outcome.warning}"
        return replace(outcome, fields={**names, **outcome.fields}, warning=warning)

    outcomes = map_batch(attempt, enumerate(entries), jobs=args.jobs)
    with closing(outcomes):
        return print_outcomes(outcomes, args, tally, keep)


def expected_count(inputs: Sequence[str]) -> int | None:
    """How many puzzles there are, where a progress bar can tell without reading them."""
    if not sys.stderr.isatty() or not inputs:
        return None
    if not all(name.endswith(".jsonl") and os.path.isfile(name) for name in inputs):
        return None
    try:
        return sum(map(_record_count, inputs)) or None
    except OSError:  # reading the file will say what is wrong with it
        return None


def _record_count(name: str) -> int:
    with open(name, "rb") as file:
        return sum(b'"grid"' in line for line in file)


def print_outcomes(
    outcomes: Iterator[Outcome],
    args: argparse.Namespace,
    tally: Counter[str] | None = None,
    keep: Callable[[Outcome], None] | None = None,
) -> Status:
    started = time.perf_counter()
    tally = Counter() if tally is None else tally
    statuses = set()

    def show(index: int, outcome: Outcome) -> None:
        tally[outcome.label] += 1
        statuses.add(outcome.status)
        if keep:
            keep(outcome)
        if args.json:
            for fields in outcome.fields, *outcome.further:
                say_json({**fields, "index": index})
        elif outcome.draw and (drawing := outcome.draw()):
            say(("\n" if index else "") + drawing)
        warn(outcome.warning)

    numbered = enumerate(outcomes)
    for first in islice(numbered, 1):
        show(*first)
    if second := next(numbered, None):  # only now is it a batch, with a bar and a summary
        with progress("puzzles", expected_count(getattr(args, "inputs", ()))) as advance:
            advance()
            for later in chain([second], numbered):
                show(*later)
                advance()
        say_summary(dict(tally.most_common()), time.perf_counter() - started, as_json=args.json)
    return gravest(statuses)


def failure(names: Mapping[str, str], message: str, label: str, status: Status) -> Outcome:
    return Outcome({**names, "error": message}, None, label, status, warning=message)
