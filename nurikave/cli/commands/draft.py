"""Say whether each half-clued board can still be completed, and which cells its clues force."""

import argparse

from nurikave.checking.draft import draft
from nurikave.cli import options
from nurikave.cli.outcomes import Outcome, run_batch
from nurikave.cli.terminal import Status, heading
from nurikave.puzzle import Puzzle

_LABELS = {True: "completable", False: "impossible", None: "unknown"}


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser)
    options.add_limits(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    def work(puzzle: Puzzle) -> Outcome:
        result = draft(puzzle, timeout=args.timeout)
        status = Status.OK if result.complete else Status.OUT_OF_TIME
        return Outcome(
            result.to_json(),
            lambda: f"{heading(puzzle)}: {result}",
            _LABELS[result.completable],
            Status.PROBLEM if result.completable is False else status,
        )

    return run_batch(args, work)
