"""Give the next move on a partly filled board, or take back a wrong mark."""

import argparse
import sys
from pathlib import Path

from nurikave.cli import options
from nurikave.cli.inputs import read_one
from nurikave.cli.terminal import Status, heading, say, say_json
from nurikave.errors import InputError, NurikaveError
from nurikave.formats.decoding import decode
from nurikave.formats.marks import parse_marks
from nurikave.playing.hints import hint
from nurikave.puzzle import Shading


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
        marks = None if args.marks is None else _read_marks(args.marks)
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


def _read_marks(source: str) -> Shading:
    try:
        data = sys.stdin.buffer.read() if source == "-" else Path(source).read_bytes()
    except OSError as error:
        raise InputError(f"cannot read the marks in {source}: {error.strerror}") from error
    return parse_marks(decode(data))
