"""Prove that each puzzle has exactly one solution, or show that it has none or several."""

import argparse

from nurikave.checking.check import check, require_seed
from nurikave.cli import options
from nurikave.cli.outcomes import Outcome, run_batch
from nurikave.cli.terminal import Status, heading
from nurikave.puzzle import Puzzle
from nurikave.solving.methods import require_conflicts, solver_for
from nurikave.solving.presets import method_named

_STATUS = {
    "unique": Status.OK,
    "multiple": Status.PROBLEM,
    "none": Status.PROBLEM,
    "unknown": Status.OUT_OF_TIME,
}


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser)
    options.add_method(parser)
    parser.add_argument(
        "--why",
        action="store_true",
        help="also mark the ambiguous cells, the conflicting clues or the redundant clues",
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="send the solver's search another way"
    )
    options.add_limits(parser)
    options.add_solver_limits(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    # Refuse once, not once a puzzle.
    solver = solver_for(method := method_named(args.method), args.solver)
    if args.conflict_limit:
        require_conflicts(method, solver)
    require_seed(args.seed, method)
    names = "solver", "timeout", "cpu_limit", "conflict_limit", "seed", "why"
    settings = {name: getattr(args, name) for name in names}

    def work(puzzle: Puzzle) -> Outcome:
        result = check(puzzle, args.method, **settings)
        status = _STATUS[result.verdict]
        if status is Status.OK and result.why_complete is False:
            status = Status.OUT_OF_TIME
        return Outcome(
            result.to_json(),
            lambda: f"{heading(puzzle)}: {result}",
            result.verdict,
            status,
            result.error,
        )

    return run_batch(args, work)
