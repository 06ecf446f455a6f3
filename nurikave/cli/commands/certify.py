"""Write a certificate for each puzzle: its verdict, with a proof that anyone can check."""

import argparse
from collections import defaultdict
from pathlib import Path
from threading import Lock

from nurikave.certificates.certify import certify_into, folder_for
from nurikave.cli import options
from nurikave.cli.outcomes import Outcome, run_batch
from nurikave.cli.terminal import Status, heading
from nurikave.files.output import refuse_within_inputs, require_path
from nurikave.puzzle import Puzzle


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser)
    parser.add_argument("--out", metavar="FOLDER", required=True, help="each gets a folder in here")
    options.add_limits(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    refuse_within_inputs(require_path("--out", args.out), args.inputs)
    turns: defaultdict[Path, Lock] = defaultdict(Lock)  # a puzzle may come twice

    def work(puzzle: Puzzle) -> Outcome:
        with turns[folder := folder_for(puzzle, args.out)]:
            result = certify_into(folder, puzzle, args.timeout)
        status = Status.OK if result.certificate else Status.OUT_OF_TIME
        return Outcome(
            result.to_json(),
            lambda: f"{heading(puzzle)}: {result}",
            result.verdict,
            status,
            result.error,
        )

    return run_batch(args, work)
