"""Solve each puzzle step by step, with a sentence for each step that can be checked by eye."""

import argparse
from collections import Counter
from functools import partial

from nurikave.cli import options
from nurikave.cli.commands import grade
from nurikave.cli.outcomes import Outcome, run_batch
from nurikave.cli.terminal import Status, warn
from nurikave.deduction.grading import Explanation, explain, summary_in
from nurikave.errors import InputError, OutOfTimeError
from nurikave.files.output import Output, require_path
from nurikave.formats.contents import PAGE
from nurikave.puzzle import Puzzle


def configure(parser: argparse.ArgumentParser) -> None:
    grade.configure(parser)
    options.add_language(parser)
    parser.add_argument(
        "--out", metavar="FILE.html", help="write a page with a picture for each step"
    )


def run(args: argparse.Namespace) -> Status:
    choice = grade.chosen(args)
    explained: list[Explanation] = []

    def work(puzzle: Puzzle) -> Outcome:
        result = explain(puzzle, **choice, language=args.language)
        if args.out is not None:
            explained.append(result)
        draw = partial(summary_in, args.language, result) if args.out else partial(str, result)
        return grade.outcome(puzzle, result, draw, as_json=args.json)

    if args.out is None:
        return run_batch(args, work)
    from nurikave.explaining.explanation_page import page_parts

    args.jobs = 1  # which keeps the page in the order of the input
    with Output(require_path("--out", args.out), args.inputs, content=PAGE) as output:
        tally = Counter[str]()
        status = run_batch(args, work, tally)
        if not explained:
            raise InputError(f"no puzzle was explained, so {args.out} was not written")
        warn(output.leave_out(tally.total() - len(explained)))
        if output.replaces and any(each.outcome == "timeout" for each in explained):
            raise OutOfTimeError(f"{args.out} is left as it was, since an explanation is not whole")
        for part in page_parts(explained, args.language):
            output.write(part)
    return status
