"""Count each puzzle's solutions."""

import argparse

from nurikave.checking.count import count
from nurikave.cli import options
from nurikave.cli.outcomes import Outcome, run_batch
from nurikave.cli.terminal import Status, heading
from nurikave.puzzle import Puzzle
from nurikave.solving.methods import solver_for
from nurikave.solving.presets import method_named


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser)
    parser.add_argument("--limit", type=options.positive, metavar="N", help="stop at N solutions")
    options.add_method(parser)
    options.add_limits(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    solver_for(method_named(args.method), args.solver)  # refuse once, not once a puzzle

    def work(puzzle: Puzzle) -> Outcome:
        result = count(
            puzzle, args.limit, method=args.method, solver=args.solver, timeout=args.timeout
        )
        if result.reason:
            label, status = "unfinished", Status.OUT_OF_TIME
        else:
            label, status = "counted" if result.complete else "at the limit", Status.OK
        return Outcome(
            result.to_json(), lambda: f"{heading(puzzle)}: {result}", label, status, result.error
        )

    return run_batch(args, work)
