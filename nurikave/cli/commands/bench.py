"""Time each method and solver on each puzzle. With --out, rows are saved as they finish, and the
same command run again does only what is missing."""

import argparse
from contextlib import ExitStack, closing

from nurikave.cli import options
from nurikave.cli.inputs import entries_of
from nurikave.cli.terminal import Status, progress, say, say_json, warn
from nurikave.formats.reading import Unreadable
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import require_limits
from nurikave.studies.bench import Plan
from nurikave.studies.rows import Row
from nurikave.studies.sweeps import sweep_in
from nurikave.wording import plural


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    options.add_inputs(parser)
    add("--method", action="append", help=f"{options.METHOD_HELP} (repeatable; default: auto)")
    add("--solver", action="append", help=f"{options.SOLVER_HELP} (repeatable)")
    add(
        "--sweep",
        action="append",
        default=[],
        metavar="KEY=A,B",
        help="run each method, by default sat, with every combination of these values of an "
        "option, or with solver.KEY of a solver's parameter (repeatable)",
    )
    options.add_plugins(parser)
    add(
        "--repeat",
        type=options.positive,
        default=1,
        metavar="N",
        help="runs of each; those after the first are perturbed (default: 1)",
    )
    add("--out", metavar="FILE.jsonl", help="save the rows to this file, or carry it on")
    add("--no-grade", action="store_true", help="leave out the grades, which take time")
    options.add_limits(parser, default_jobs=1)
    options.add_solver_limits(parser)
    options.add_scheduler(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    puzzles: dict[int, Puzzle] = {}
    unread: list[Row] = []
    for index, entry in enumerate(entries_of(args)):
        if isinstance(entry, Unreadable):
            unread.append({"id": entry.id, "error": entry.error, "index": index})
        else:
            puzzles[index] = entry
    status = Status.BAD_INPUT if unread else Status.OK
    rows = _measure(puzzles, unread, args) if puzzles else []
    if args.json:
        for row in unread:
            say_json(row)
    elif rows:
        from nurikave.reports.report import report

        say(str(report(rows)))
    return status


def _measure(puzzles: dict[int, Puzzle], unread: list[Row], args: argparse.Namespace) -> list[Row]:
    """With --json, the lines of `unread` are printed in their places, and removed from it."""
    limits = require_limits(args.timeout, args.cpu_limit, args.conflict_limit)
    runs = args.method, args.solver, args.repeat, limits, sweep_in(args.sweep)
    plan = Plan(puzzles, *runs, grades=not args.no_grade)
    rows = []
    with ExitStack() as stack:
        stack.enter_context(plan.saving(args.out, args.inputs, args.scheduler))
        for notice in plan.notices:
            warn(notice)
        total = len(plan.trials)
        if plan.known:
            warn(f"{args.out} already has {len(plan.known):,} of {plural(total, 'row')}")
        step = stack.enter_context(progress("rows", total))
        for row in stack.enter_context(closing(plan.rows(args.jobs, args.scheduler))):
            rows.append(row)
            if args.json:
                while unread and unread[0]["index"] < row["index"]:
                    say_json(unread.pop(0))
                say_json(row)
            step()
    return rows
