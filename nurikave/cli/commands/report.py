"""Turn the rows of bench, or of crosscheck --json, into findings, tables and figures."""

import argparse

from nurikave.cli.terminal import Status, say, warn
from nurikave.reports.report import report


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("inputs", metavar="FILE.jsonl", nargs="+", help="a file of rows")
    add("--out", metavar="FILE.html", help="write the report as one self-contained page")
    add("--assets", metavar="FOLDER", help="save the figures as PDF, the tables as CSV and LaTeX")


def run(args: argparse.Namespace) -> Status:
    say(str(report(args.inputs, out=args.out, assets=args.assets)))
    if written := " and ".join(filter(None, [args.out, args.assets])):
        warn(f"wrote {written}")
    else:
        warn("--out FILE.html writes the whole report, with its figures")
    return Status.OK
