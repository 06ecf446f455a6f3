"""Give the next move on a partly filled board, list all its moves, or judge one."""

import argparse

from nurikave.board import Shading
from nurikave.cli import options
from nurikave.cli.inputs import marks_in, read_one
from nurikave.cli.terminal import Status, heading, say, say_json
from nurikave.errors import InputError, NurikaveError
from nurikave.explaining.hints import Hint, hint
from nurikave.explaining.judging import Judgement, judge
from nurikave.explaining.moves import Moves, moves
from nurikave.puzzle import TIERS, Puzzle


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser)
    parser.add_argument(
        "--marks",
        metavar="FILE",
        help="the board so far, a line a row: # wall, . open, ? undecided "
        "(- for standard input; default: the record's marks)",
    )
    question = parser.add_mutually_exclusive_group()
    question.add_argument(
        "--all", action="store_true", help="list every step of the lowest tier that has any"
    )
    question.add_argument(
        "--move",
        metavar="R1C2=wall",
        type=_move,
        help="judge a move, wall or open: it follows, is a guess, or is wrong",
    )
    parser.add_argument(
        "--max-tier",
        choices=TIERS,
        type=str.lower,
        help="with --all or --move: count the steps of every tier up to this one",
    )
    options.add_language(parser)
    options.add_limits(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    if args.marks == "-" and "-" in args.inputs:
        raise InputError("the puzzle and the marks cannot both come from standard input")
    if args.max_tier and not (args.all or args.move):
        raise InputError("--max-tier goes with --all or --move")
    names = {"id": args.inputs[0]}
    try:
        puzzle = read_one(args)
        names = {"id": puzzle.id, "kind": puzzle.kind}
        marks = None if args.marks is None else marks_in(args.marks, "the marks")
        found = _answer(puzzle, marks, args)
    except NurikaveError as error:
        if args.json:
            say_json({**names, "error": str(error), "index": 0})
        raise
    if args.json:
        say_json({**found.to_json(), "index": 0})
    else:
        say(f"{heading(puzzle)}: {found}")
    return Status.OK if isinstance(found, Hint) or found.complete else Status.OUT_OF_TIME


def _answer(
    puzzle: Puzzle, marks: Shading | None, args: argparse.Namespace
) -> Hint | Moves | Judgement:
    common = {"timeout": args.timeout, "language": args.language}
    if args.all:
        return moves(puzzle, marks, max_tier=args.max_tier, **common)
    if args.move:
        return judge(puzzle, marks, *args.move, max_tier=args.max_tier, **common)
    return hint(puzzle, marks, **common)


def _move(text: str) -> tuple[str, str]:
    cell, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"a move is like R1C2=wall or R1C2=open, not {text!r}")
    return cell.strip(), value.strip()
