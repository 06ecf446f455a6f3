"""Write a puzzle's encoding: DIMACS for a SAT method, or CP-SAT's model file."""

import argparse
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from nurikave.checking.export import export
from nurikave.cli import options
from nurikave.cli.batch import read_one
from nurikave.cli.output import Status
from nurikave.files import refuse_overwriting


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
    refuse_overwriting(args.out, args.inputs)
    puzzle = read_one(args)
    if args.out:
        export(puzzle, args.out, method=args.method, timeout=args.timeout)
        return Status.OK
    with TemporaryDirectory() as folder:
        path = Path(folder, "model.txt")
        export(puzzle, path, method=args.method, timeout=args.timeout)
        with path.open() as model:
            shutil.copyfileobj(model, sys.stdout)
    return Status.OK
