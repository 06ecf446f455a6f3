"""Grade each puzzle as a person would: its tier, its score and the techniques that it needs."""

import argparse
from collections.abc import Callable
from typing import TypeVar

from nurikave.cli import options
from nurikave.cli.batch import Outcome, run_batch
from nurikave.cli.output import Status, heading
from nurikave.deduction.grading import Grade, grade_within, summary
from nurikave.deduction.techniques import TECHNIQUES, require_techniques
from nurikave.puzzle import TIERS, Puzzle
from nurikave.runtime.deadline import Deadline
from nurikave.runtime.pool import isolate

Result = TypeVar("Result", bound=Grade)

_SENDING_SECONDS = 2


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser)
    parser.add_argument(
        "--max-tier",
        choices=TIERS,
        default=TIERS[-1],
        type=str.lower,
        help="use no technique above this tier (default: %(default)s)",
    )
    parser.add_argument(
        "--without",
        action="extend",
        default=[],
        type=lambda names: names.replace(",", " ").split(),
        metavar="TECHNIQUE",
        help=f"leave out a technique (repeatable): {', '.join(t.name for t in TECHNIQUES)}",
    )
    options.add_limits(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    solve = in_worker(grade_within, args)

    def work(puzzle: Puzzle) -> Outcome:
        result = solve(puzzle)
        return outcome(puzzle, result, lambda: _draw(result))

    return run_batch(args, work)


def in_worker(solve: Callable[..., Result], args: argparse.Namespace) -> Callable[[Puzzle], Result]:
    """`solve` with the techniques and the time-out that the flags choose."""
    choice = {"max_tier": args.max_tier, "without": require_techniques(args.without)}
    timeout = args.timeout

    def solve_isolated(puzzle: Puzzle) -> Result:
        # The engine stops itself, so the worker gets longer: a large result takes time to send.
        return isolate(
            lambda _: solve(puzzle, Deadline(timeout), **choice),
            timeout + _SENDING_SECONDS,
            (grade_within.__module__,),
        )

    return solve_isolated


def outcome(puzzle: Puzzle, result: Grade, draw: Callable[[], str]) -> Outcome:
    status = Status.OUT_OF_TIME if result.outcome == "timeout" else Status.OK
    label = result.tier or result.outcome
    return Outcome(result.to_json(), lambda: f"{heading(puzzle)}: {draw()}", label, status)


def _draw(result: Grade) -> str:
    """The grade and its techniques, and the board only where it shows how far the solve got."""
    counts = ", ".join(f"{name} {count}" for name, count in result.techniques.items())
    return "\n".join(filter(None, [summary(result) if result.tier else str(result), counts]))
