"""Write puzzles as records, text, CSV, links, pzprv3, an SVG sheet or a PDF booklet."""

import argparse
import math
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TypeAlias

from nurikave.cli import options
from nurikave.cli.output import Status, gravest, progress, say_json, status_of, warn
from nurikave.drawing.text import plural
from nurikave.errors import InputError, NurikaveError
from nurikave.files import refuse_overwriting, replacing
from nurikave.formats.reading import Unreadable, read_entries
from nurikave.formats.writing import WRITERS, format_for, texts_of
from nurikave.puzzle import Puzzle

Entry: TypeAlias = tuple[int, Puzzle | Unreadable]  # with its place in the input

_DRAWN = ("svg", "pdf")
_PDF_FLAGS = ("title", "paper", "per_page", "no_solutions")


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser)
    parser.add_argument(
        "--to",
        type=str.lower,
        choices=[*WRITERS, *_DRAWN],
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
    if args.out in ("-", "/dev/stdout"):  # which may be a file that the shell appends to
        args.out = None
    to = _chosen_format(args)
    refuse_overwriting(args.out, args.inputs)
    statuses: list[Status] = []
    entries: Iterable[Entry] = enumerate(read_entries(args.inputs, args.kind))
    if args.sort:
        entries = _by_difficulty(list(entries), args, statuses)
    if args.json:
        _print_json(entries, statuses)
        return gravest(statuses)
    puzzles = _readable(entries, statuses)
    if first := next(puzzles, None):
        try:
            _deliver(_converted(chain([first], puzzles), to, args), args.out, statuses)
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
    for _, entry in entries:
        if isinstance(entry, Puzzle):
            yield entry
        else:
            warn(entry.error)
            statuses.append(Status.BAD_INPUT)


def _print_json(entries: Iterable[Entry], statuses: list[Status]) -> None:
    for index, entry in entries:
        fields = (
            entry.to_json() if isinstance(entry, Puzzle) else {"id": entry.id, "error": entry.error}
        )
        say_json(fields | {"index": index})
        if isinstance(entry, Unreadable):
            warn(entry.error)
            statuses.append(Status.BAD_INPUT)


def _converted(puzzles: Iterable[Puzzle], to: str, args: argparse.Namespace) -> Iterator[bytes]:
    if to == "svg":
        from nurikave.playing.printing import svg_sheet

        yield svg_sheet(list(puzzles), timeout=args.timeout, jobs=args.jobs).encode()
    elif to == "pdf":
        from nurikave.playing.booklet import booklet_pdf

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


def _deliver(parts: Iterable[bytes], out: str | None, statuses: list[Status]) -> None:
    if out is None:
        for part in parts:
            sys.stdout.buffer.write(part)
            sys.stdout.buffer.flush()
        return
    with replacing(out) as draft, draft.open("wb") as file:
        file.writelines(parts)
        lost = statuses.count(Status.BAD_INPUT)
        if lost and Path(out).is_file() and Path(out).stat().st_size:
            raise InputError(f"{out} is left as it was: {plural(lost, 'puzzle')} could not be read")
    if lost:
        warn(f"{out} lacks {plural(lost, 'puzzle')} that could not be read")
