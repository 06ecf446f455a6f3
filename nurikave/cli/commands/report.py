"""Turn the rows of bench, or of crosscheck --json, into findings, tables and figures."""

import argparse

from nurikave.cli.output import Status, say, warn
from nurikave.files import refuse_overwriting
from nurikave.studies.report import report


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", metavar="FILE.jsonl", nargs="+", help="a file of rows")
    add("--out", metavar="FILE.html", help="write the report as one self-contained page")
    add("--assets", metavar="FOLDER", help="save the figures as PDF, the tables as CSV and LaTeX")


def run(args: argparse.Namespace) -> Status:
    refuse_overwriting(args.out, args.files)
    say(str(report(args.files, out=args.out, assets=args.assets)))
    if written := " and ".join(filter(None, [args.out, args.assets])):
        warn(f"wrote {written}")
    else:
        warn("--out FILE.html writes the whole report, with its figures")
    return Status.OK
