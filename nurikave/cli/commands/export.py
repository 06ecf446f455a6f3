"""Write a puzzle's encoding: DIMACS for a SAT method, or CP-SAT's model file."""

import argparse

from nurikave.checking.export import model_file, wants_text
from nurikave.cli import options
from nurikave.cli.batch import read_one
from nurikave.cli.terminal import Status
from nurikave.formats.output import STANDARD_OUTPUT, Output


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser)
    parser.add_argument(
        "--method", default="sat-tree", help="a method that is not lazy (default: %(default)s)"
    )
    parser.add_argument(
        "--out",
        metavar="FILE",
        help="default: standard output. A CP-SAT model is binary unless the name ends in txt",
    )
    options.add_timeout(parser)
    options.add_plugins(parser)


def run(args: argparse.Namespace) -> Status:
    path = args.out or STANDARD_OUTPUT
    with Output(path, args.inputs) as output:
        as_text = wants_text(path)
        output.write(model_file(read_one(args), args.method, args.timeout, as_text=as_text))
    return Status.OK
