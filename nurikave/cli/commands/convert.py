"""Write puzzles as records, text, CSV, links, pzprv3, an SVG sheet or a PDF booklet."""

import argparse
import math
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TypeAlias

from nurikave.cli import options
from nurikave.cli.inputs import entries_of
from nurikave.cli.terminal import Status, gravest, progress, say_json, status_of, warn
from nurikave.errors import InputError, NurikaveError
from nurikave.formats.output import STANDARD_OUTPUT, Output
from nurikave.formats.reading import Unreadable
from nurikave.formats.registry import WRITTEN
from nurikave.formats.writing import format_for, texts_of
from nurikave.puzzle import Puzzle

Entry: TypeAlias = tuple[int, Puzzle | Unreadable]  # with its place in the input

_DRAWN = ("svg", "pdf")
_PDF_FLAGS = ("title", "paper", "per_page", "no_solutions")


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser)
    parser.add_argument(
        "--to",
        type=str.lower,
        choices=[*WRITTEN, *_DRAWN],
        help="the format to write (default: from the suffix of --out, or else jsonl)",
    )
    parser.add_argument(
        "--sort", type=str.lower, choices=["difficulty"], help="grade afresh, and put easy first"
    )
    parser.add_argument("--out", metavar="FILE", help="write here (default: standard output)")
    options.add_json(parser)
    options.add_limits(parser)
    pdf = parser.add_argument_group("for --to pdf")
    pdf.add_argument("--title", help="the booklet's title")
    pdf.add_argument(
        "--paper", type=str.lower, choices=["a4", "a5", "letter"], help="(default: a4)"
    )
    pdf.add_argument("--per-page", type=options.positive, metavar="N", help="puzzles on a page")
    pdf.add_argument("--no-solutions", action="store_true", help="leave out the solutions")


def run(args: argparse.Namespace) -> Status:
    if args.out in (STANDARD_OUTPUT, "/dev/stdout"):
        args.out = None
    to = _chosen_format(args)
    statuses: list[Status] = []
    try:
        with Output(args.out or STANDARD_OUTPUT, args.inputs, is_data=to in WRITTEN) as output:
            entries: Iterable[Entry] = enumerate(entries_of(args))
            if args.sort:
                entries = _by_difficulty(list(entries), args, statuses)
            if args.json:
                _print_json(entries, statuses)
            else:
                for part in _converted(_readable(entries, statuses), to, args):
                    output.write(part)
                warn(output.leave_out(statuses.count(Status.BAD_INPUT)))
    except NurikaveError as error:
        warn(str(error))
        statuses.append(status_of(error))
    return gravest(statuses)


def _chosen_format(args: argparse.Namespace) -> str:
    suffix = Path(args.out or "").suffix.lower().removeprefix(".")
    to: str = args.to or (suffix if suffix in _DRAWN else format_for(args.out or ""))
    for flag in _PDF_FLAGS:
        if to != "pdf" and getattr(args, flag):
            raise InputError(f"--{flag.replace('_', '-')} is only for --to pdf")
    if args.json and (to != "jsonl" or args.out):
        raise InputError("--json prints records, so it goes with no other --to and no --out")
    if to == "pdf" and not args.out and sys.stdout.isatty():
        raise InputError("a PDF does not belong in a terminal: give --out FILE.pdf")
    return to


def _by_difficulty(
    entries: list[Entry], args: argparse.Namespace, statuses: list[Status]
) -> list[Entry]:
    """Easy first. Puzzles that the grader does not finish come last, in their own order."""
    from nurikave.deduction.grading import grade
    from nurikave.runtime.batch import map_batch

    puzzles = {index: entry for index, entry in entries if isinstance(entry, Puzzle)}
    grades = map_batch(partial(grade, timeout=args.timeout), puzzles.values(), jobs=args.jobs)
    scores = {}
    with closing(grades), progress("grading", len(puzzles)) as advance:
        for index, result in zip(puzzles, grades, strict=True):
            if result.outcome == "solved":
                scores[index] = result.score
            else:
                warn(f"{result.id} goes last, since its grading ended in: {result.outcome}")
                if result.outcome == "timeout":
                    statuses.append(Status.OUT_OF_TIME)
            advance()
    return sorted(entries, key=lambda entry: scores.get(entry[0], math.inf))


def _readable(entries: Iterable[Entry], statuses: list[Status]) -> Iterator[Puzzle]:
    is_any = False
    for _, entry in entries:
        if isinstance(entry, Puzzle):
            is_any = True
            yield entry
        else:
            statuses.append(Status.BAD_INPUT)
    if not is_any:
        raise InputError("no puzzle could be read")


def _print_json(entries: Iterable[Entry], statuses: list[Status]) -> None:
    for index, entry in entries:
        fields = (
            entry.to_json() if isinstance(entry, Puzzle) else {"id": entry.id, "error": entry.error}
        )
        say_json(fields | {"index": index})
        if isinstance(entry, Unreadable):
            statuses.append(Status.BAD_INPUT)


def _converted(puzzles: Iterable[Puzzle], to: str, args: argparse.Namespace) -> Iterator[bytes]:
    if to == "svg":
        from nurikave.printing.svg_sheet import svg_sheet

        yield svg_sheet(list(puzzles), timeout=args.timeout, jobs=args.jobs).encode()
    elif to == "pdf":
        from nurikave.printing.booklet import booklet_pdf

        yield booklet_pdf(
            list(puzzles),
            title=args.title,
            paper=args.paper or "a4",
            per_page=args.per_page,
            solutions=not args.no_solutions,
            timeout=args.timeout,
            jobs=args.jobs,
        )
    else:
        yield from map(str.encode, texts_of(puzzles, to))
