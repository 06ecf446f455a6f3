"""Solve each puzzle step by step, with a sentence for each step that can be checked by eye."""

import argparse
import os

from nurikave.cli.batch import Outcome, run_batch
from nurikave.cli.commands import grade
from nurikave.cli.output import Status
from nurikave.deduction.grading import Explanation, explain, summary
from nurikave.errors import InputError
from nurikave.files import refuse_overwriting, replacing
from nurikave.puzzle import Puzzle


def configure(parser: argparse.ArgumentParser) -> None:
    grade.configure(parser)
    parser.add_argument(
        "--out", metavar="FILE.html", help="write a page with a picture for each step"
    )


def run(args: argparse.Namespace) -> Status:
    choice = grade.chosen(args)
    explained: list[Explanation] = []

    def work(puzzle: Puzzle) -> Outcome:
        result = explain(puzzle, **choice)
        if args.out is not None:
            explained.append(result)
        return grade.outcome(puzzle, result, lambda: summary(result) if args.out else str(result))

    if args.out is None:
        return run_batch(args, work)
    from nurikave.playing.explanation_page import write_page

    refuse_overwriting(args.out, args.inputs)
    args.jobs = 1  # which keeps the page in the order of the input
    with replacing(args.out) as draft:  # entered first, so that a bad path costs no work
        status = run_batch(args, work)
        if not explained:
            raise InputError(f"no puzzle was explained, so {args.out} was not written")
        if status is Status.BAD_INPUT and os.path.isfile(args.out) and os.path.getsize(args.out):
            raise InputError(f"{args.out} is left as it was: not every puzzle could be explained")
        write_page(explained, draft)
    return status
