"""Turn the rows of bench, or of crosscheck --json, into findings, tables and figures."""

import argparse

from nurikave.cli.terminal import Status, say, warn
from nurikave.reports.costs import METRICS
from nurikave.reports.report import report


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("inputs", metavar="FILE.jsonl", nargs="+", help="a file of rows")
    add("--out", metavar="FILE.html", help="write the report as one self-contained page")
    add("--assets", metavar="FOLDER", help="save the figures as PDF, the tables as CSV and LaTeX")
    add("--baseline", metavar="METHOD", help="compare each method with this (default: the best)")
    add(
        "--metric",
        type=str.lower,
        choices=METRICS,
        help="what is compared; solve is the time without building (default: seconds, or what "
        "--cpu-limit or --conflict-limit limited)",
    )


def run(args: argparse.Namespace) -> Status:
    files = {"out": args.out, "assets": args.assets}
    say(str(report(args.inputs, baseline=args.baseline, metric=args.metric, **files)))
    if written := " and ".join(filter(None, [args.out, args.assets])):
        warn(f"wrote {written}")
    else:
        warn("--out FILE.html writes the whole report, with its figures")
    return Status.OK
