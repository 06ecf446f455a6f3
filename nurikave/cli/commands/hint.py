"""Give the next move on a partly filled board, or take back a wrong mark."""

import argparse

from nurikave.cli import options
from nurikave.cli.inputs import marks_in, read_one
from nurikave.cli.terminal import Status, heading, say, say_json
from nurikave.errors import InputError, NurikaveError
from nurikave.explaining.hints import hint


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser)
    parser.add_argument(
        "--marks",
        metavar="FILE",
        help="the board so far, a line a row: # wall, . open, ? undecided "
        "(- for standard input; default: the record's marks)",
    )
    options.add_limits(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    if args.marks == "-" and "-" in args.inputs:
        raise InputError("the puzzle and the marks cannot both come from standard input")
    names = {"id": args.inputs[0]}
    try:
        puzzle = read_one(args)
        names = {"id": puzzle.id, "kind": puzzle.kind}
        marks = None if args.marks is None else marks_in(args.marks, "the marks")
        found = hint(puzzle, marks, timeout=args.timeout)
    except NurikaveError as error:
        if args.json:
            say_json({**names, "error": str(error), "index": 0})
        raise
    if args.json:
        say_json({**found.to_json(), "index": 0})
    else:
        say(f"{heading(puzzle)}: {found}")
    return Status.OK
