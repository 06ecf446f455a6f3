"""Grade each puzzle as a person would: its tier, its score and the techniques that it needs."""

import argparse
from collections.abc import Callable
from typing import Any

from nurikave.cli import options
from nurikave.cli.outcomes import Outcome, run_batch
from nurikave.cli.terminal import Status, heading
from nurikave.deduction.grading import Grade, grade, grade_with_chains, summary
from nurikave.deduction.techniques import TECHNIQUES, require_techniques
from nurikave.puzzle import TIERS, Puzzle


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
    choice = chosen(args)

    def work(puzzle: Puzzle) -> Outcome:
        result = (grade_with_chains if args.json else grade)(puzzle, **choice)
        return outcome(puzzle, result, lambda: _draw(result), as_json=args.json)

    return run_batch(args, work)


def chosen(args: argparse.Namespace) -> dict[str, Any]:
    """The techniques and the time-out that the flags choose, as keywords."""
    without = require_techniques(args.without)
    return {"max_tier": args.max_tier, "without": without, "timeout": args.timeout}


def outcome(puzzle: Puzzle, result: Grade, draw: Callable[[], str], *, as_json: bool) -> Outcome:
    status = Status.OUT_OF_TIME if result.outcome == "timeout" else Status.OK
    label = result.tier or result.outcome
    fields = result.to_json() if as_json else {}
    return Outcome(fields, lambda: f"{heading(puzzle)}: {draw()}", label, status)


def _draw(result: Grade) -> str:
    """The grade and its techniques, and the board only where it shows how far the solve got."""
    counts = ", ".join(f"{name} {count}" for name, count in result.techniques.items())
    return "\n".join(filter(None, [summary(result) if result.tier else str(result), counts]))
