"""Write each puzzle's encoding: DIMACS for a SAT method, or CP-SAT's model file."""

import argparse
from itertools import chain, islice

from nurikave.cli import options
from nurikave.cli.inputs import entries_of
from nurikave.cli.outcomes import Outcome, run_entries
from nurikave.cli.terminal import Status, heading
from nurikave.errors import InputError
from nurikave.exporting import plan_export
from nurikave.files.output import STANDARD_OUTPUT, refuse_within_inputs
from nurikave.puzzle import Puzzle
from nurikave.wording import printable


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    options.add_inputs(parser)
    add("--method", default="sat-tree", help="a lazy one needs --unique (default: %(default)s)")
    add("--unique", action="store_true", help="unsatisfiable just when there is no second solution")
    add(
        "--out",
        metavar="PATH",
        help="a folder, or for one puzzle a file (default: standard output). A CP-SAT file is "
        "binary unless its name ends in txt",
    )
    options.add_limits(parser)
    options.add_plugins(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    out = args.out or STANDARD_OUTPUT
    if args.json and out == STANDARD_OUTPUT:
        raise InputError("--json tells where each model went, so it needs --out")
    entries = entries_of(args)
    first = list(islice(entries, 2))
    plan = plan_export(out, args.method, args.unique, args.timeout, is_several=len(first) > 1)
    if plan.is_folder:
        refuse_within_inputs(out, args.inputs)

    def work(index: int, puzzle: Puzzle) -> Outcome:
        path = plan.write(index, puzzle, args.inputs)
        line = f"{heading(puzzle)}: {printable(path)}" if plan.is_folder else ""
        return Outcome({"path": path}, lambda: line, "exported")

    return run_entries(args, chain(first, entries), work)
