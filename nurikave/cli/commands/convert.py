"""Write puzzles as records, text, CSV, links, pzprv3, an SVG or PNG sheet or a PDF booklet."""

import argparse
import math
import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TypeAlias

from nurikave.cli import options
from nurikave.cli.inputs import entries_of
from nurikave.cli.terminal import Status, gravest, progress, say_json, status_of, warn
from nurikave.errors import InputError, NurikaveError
from nurikave.files.output import STANDARD_OUTPUT, Output
from nurikave.formats.reading import Unreadable
from nurikave.formats.writing import (
    SUFFIXES,
    content_of,
    converted,
    difficulties,
    format_for,
    options_for,
)
from nurikave.formats.writing_options import PAPERS
from nurikave.puzzle import Puzzle

if TYPE_CHECKING:
    from nurikave.deduction.grading import Grade

Entry: TypeAlias = tuple[int, Puzzle | Unreadable]  # with its place in the input

# Not --sort, which is done here, since it has an exit status to give and also holds for --json.
_PASSED_ON = (
    "title",
    "paper",
    "per_page",
    "no_solutions",
    "no_grades",
    "drafts",
    "language",
    "timeout",
    "jobs",
)


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser)
    parser.add_argument(
        "--to",
        type=str.lower,
        choices=list(SUFFIXES),
        help="the format to write (default: from the suffix of --out, or else jsonl)",
    )
    parser.add_argument(
        "--sort", type=str.lower, choices=["difficulty"], help="grade afresh, and put easy first"
    )
    parser.add_argument("--out", metavar="FILE", help="write here (default: standard output)")
    options.add_json(parser)
    options.add_limits(parser)
    drawn = parser.add_argument_group("for sheets, booklets and Penpa links")
    drawn.add_argument(
        "--drafts", action="store_true", help="also take puzzles that are not unique, labelled so"
    )
    drawn.add_argument(
        "--no-grades", action="store_true", help="leave tiers and scores off a sheet or booklet"
    )
    options.add_language(drawn)
    pdf = parser.add_argument_group("for --to pdf")
    pdf.add_argument("--title", help="the booklet's title")
    pdf.add_argument(
        "--paper", help=f"{', '.join(PAPERS)}, or a size such as 6x9in or 148x210mm (default: a4)"
    )
    pdf.add_argument("--per-page", type=options.positive, metavar="N", help="puzzles on a page")
    pdf.add_argument("--no-solutions", action="store_true", help="leave out the solutions")


def run(args: argparse.Namespace) -> Status:
    if args.out in (STANDARD_OUTPUT, "/dev/stdout"):
        args.out = None
    to = _chosen_format(args)
    chosen = {name: getattr(args, name) for name in _PASSED_ON}
    options_for(to, **chosen)  # refuses them before any input is read
    statuses: list[Status] = []
    out = args.out or STANDARD_OUTPUT
    try:
        with Output(out, args.inputs, content=content_of(to, out)) as output:
            entries: Iterable[Entry] = enumerate(entries_of(args))
            if args.sort:
                entries = _by_difficulty(list(entries), args, statuses)
            if args.json:
                _print_json(entries, statuses)
            else:
                for part in converted(_readable(entries, statuses), to, **chosen):
                    output.write(part)
                warn(output.leave_out(statuses.count(Status.BAD_INPUT)))
    except NurikaveError as error:
        warn(str(error))
        statuses.append(status_of(error))
    return gravest(statuses)


def _chosen_format(args: argparse.Namespace) -> str:
    to: str = args.to or format_for(args.out or "")
    if args.json and (to != "jsonl" or args.out):
        raise InputError("--json prints records, so it goes with no other --to and no --out")
    if to in ("pdf", "png") and not args.out and sys.stdout.isatty():
        raise InputError(f"a {to.upper()} does not belong in a terminal: give --out FILE.{to}")
    return to


def _by_difficulty(
    entries: list[Entry], args: argparse.Namespace, statuses: list[Status]
) -> list[Entry]:
    def note(grade: "Grade") -> None:
        if grade.outcome == "timeout":
            statuses.append(Status.OUT_OF_TIME)
        advance()

    puzzles = {index: entry for index, entry in entries if isinstance(entry, Puzzle)}
    with progress("grading", len(puzzles)) as advance:
        keys = difficulties(list(puzzles.values()), args.timeout, args.jobs, note)
    scores = dict(zip(puzzles, keys, strict=True))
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
