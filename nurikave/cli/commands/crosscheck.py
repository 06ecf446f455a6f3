"""Have independent methods judge each puzzle, and check its claimed solution and tier. A puzzle
passes when two families of proof (encodings, search, lcg, deduction) find it unique."""

import argparse
import os
import shutil
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, nullcontext

from nurikave.board import differences
from nurikave.cli import options
from nurikave.cli.inputs import entries_of
from nurikave.cli.outcomes import expected_count
from nurikave.cli.terminal import (
    Status,
    gravest,
    heading,
    progress,
    say,
    say_json,
    say_summary,
    warn,
)
from nurikave.drawing.text import draw_text, side_by_side
from nurikave.errors import InputError
from nurikave.files.output import Output, RecordOutput, require_path
from nurikave.formats.contents import PAGE, RECORDS
from nurikave.puzzle import Puzzle
from nurikave.studies.checkers import DEFAULT_METHODS, checkers_named, shortfall
from nurikave.studies.claims import tier_claims
from nurikave.studies.crosscheck import Entry, check_entries
from nurikave.studies.rows import Row, outcome_of
from nurikave.wording import full_listing, plural, printable

_WHY_REJECTED = "crosscheck_problems"  # a name that no record of the user's is likely to have
_STATUS = {
    "passed": Status.OK,
    "failed": Status.PROBLEM,
    "undecided": Status.OUT_OF_TIME,
    "unreadable": Status.BAD_INPUT,
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    options.add_inputs(parser, required=False)
    add("--sample", action="store_true", help="check some of the bank and new Cave boards")
    add("--method", action="append", help=f"repeatable (default: {', '.join(DEFAULT_METHODS)})")
    add("--solver", action="append", help=f"{options.SOLVER_HELP} (one for each backend)")
    options.add_plugins(parser)
    add("--tier-field", metavar="NAME", help="the field that claims a tier (default: tier)")
    add("--tier-map", metavar="1=easy,2=medium", help="what the records' own words for tiers mean")
    add("--near", type=options.positive, metavar="N", help="fail near repeats, up to N cells apart")
    add("--keep", metavar="FILE", help="write the records that pass to this JSON Lines file")
    add("--reject", metavar="FILE", help="write all the others to this one, each with why")
    add("--report", metavar="FILE.html", help="write a report with tables, figures and boards")
    options.add_limits(parser)
    options.add_scheduler(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    if args.sample == bool(args.inputs):
        raise InputError(f"give inputs or --sample{', not both' if args.sample else ''}")
    checkers = checkers_named(args.method, args.solver)
    warn(shortfall(checkers))
    tiers = tier_claims(args.tier_field, args.tier_map)
    limits = args.timeout, args.jobs, args.scheduler
    results = check_entries(_entries(args), checkers, tiers, args.near, *limits)
    _require_own_files(args)
    page = None if args.report is None else Output(args.report, args.inputs, content=PAGE)
    with page or nullcontext():
        started = time.perf_counter()
        with closing(results):
            tally, rows = _deliver(results, args, page)
        counts = {label: tally[label] for label in _STATUS}
        say_summary(counts, time.perf_counter() - started, as_json=args.json)
        if page:
            from nurikave.reports.report import html_of

            page.write(html_of(rows))
    if args.report:
        warn(f"wrote the report to {args.report}")
    return gravest(_STATUS[label] for label in tally)


def _require_own_files(args: argparse.Namespace) -> None:
    given = {"--keep": args.keep, "--reject": args.reject, "--report": args.report}
    paths = [require_path(flag, path) for flag, path in given.items() if path is not None]
    if len(set(map(os.path.realpath, paths))) < len(paths):
        raise InputError("--keep, --reject and --report each need a file of their own")


@contextmanager
def _sorting_into(path: str | None, inputs: list[str]) -> Iterator[RecordOutput | None]:
    if path is None:
        yield None
        return
    output = RecordOutput(path, inputs, content=RECORDS)
    try:
        with output:
            yield output
    finally:
        if output.count and output.partial:
            warn(f"the records sorted so far are in {output.partial}")


def _entries(args: argparse.Namespace) -> Iterator[Entry]:
    if args.sample:
        from nurikave.studies.sample import sample

        yield from list(sample(args.kind, args.jobs))  # made first, so as not to skew the times
    else:
        yield from entries_of(args)


def _deliver(
    results: Iterable[tuple[Entry, Row]], args: argparse.Namespace, page: Output | None
) -> tuple[Counter[str], list[Row]]:
    tally: Counter[str] = Counter()
    rows, lost_inputs = [], 0
    with (
        _sorting_into(args.keep, args.inputs) as keep,
        _sorting_into(args.reject, args.inputs) as reject,
        progress("puzzles", expected_count(args.inputs)) as advance,
    ):
        unread: list[Row] = []  # held back, so that a mistyped input leaves no file behind
        for entry, row in results:
            if isinstance(entry, Puzzle):
                tally[outcome_of(row)] += 1
                if output := keep if row["ok"] else reject:
                    output.add(_sorted_record(entry, row))
            else:
                tally["unreadable"] += 1
                lost_inputs += entry.is_whole_input
                unread.append({"id": entry.id, **(entry.record or {}), "error": entry.error})
            if args.json:
                say_json(row)
            elif isinstance(entry, Puzzle):
                say(_describe(entry, row))
            if args.report:
                rows.append(row)
            advance()
        if len(unread) == tally.total():
            raise InputError("no puzzle could be read")
        for output in filter(None, [keep, reject]):
            for row in unread if output is reject else ():
                output.add(row)
            output.leave_out(lost_inputs)
            if tally["undecided"] and output.replaces:
                output.spare()
                undecided = plural(tally["undecided"], "puzzle")
                warn(f"{output.name} is left as it was, since {undecided} stayed undecided")
    if page:
        page.leave_out(lost_inputs)
    return tally, rows


def _sorted_record(puzzle: Puzzle, row: Row) -> Row:
    """A rejected one says why. What an earlier cross-check said of it goes."""
    record = {name: value for name, value in puzzle.to_json().items() if name != _WHY_REJECTED}
    if row["ok"]:
        return record
    undecided = {"code": "undecided", "message": row["reason"]}
    return record | {_WHY_REJECTED: row["problems"] or [undecided]}


def _describe(puzzle: Puzzle, row: Row) -> str:
    by_verdict: dict[str, list[str]] = {}
    for run in row["runs"]:
        by_verdict.setdefault(run["verdict"], []).append(run["method"])
    by_verdict.pop("unknown", None)
    said = [f"{verdict} by {', '.join(names)}" for verdict, names in by_verdict.items()]
    facts = "; ".join(filter(None, [row["tier"], *said]))
    details = [f"{problem['code']}: {problem['message']}" for problem in row["problems"]]
    details += filter(None, [row["reason"]])
    details += [
        f"{run['method']} has no opinion: {run['reason']}"
        for run in row["runs"]
        if run["verdict"] == "unknown" and not run["refuted"]
    ]
    headline = f"{heading(puzzle)}: {outcome_of(row)}" + (f" ({facts})" if facts else "")
    return "\n".join([headline, *(f"  {printable(d)}" for d in details), *_boards(puzzle, row)])


def _boards(puzzle: Puzzle, row: Row) -> Iterator[str]:
    """The first two shadings that differ, with their differences marked."""
    if len(boards := row["boards"][:2]) == 2:
        marked = differences(*(board["shading"] for board in boards))
        drawings = [draw_text(puzzle, board["shading"], marked) for board in boards]
        first, second = (full_listing(board["by"]) for board in boards)
        if first != second:
            yield f"  The first is from {first}, the second from {second}."
        yield side_by_side(drawings, shutil.get_terminal_size().columns)
