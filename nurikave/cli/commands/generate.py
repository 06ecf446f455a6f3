"""Make new puzzles, each graded and proved unique. The same flags and seed give the same ones."""

import argparse
from collections.abc import Iterable
from contextlib import closing
from itertools import islice

from nurikave.cli import options
from nurikave.cli.inputs import marks_in, named_puzzles
from nurikave.cli.terminal import Status, progress, show_generated, warn
from nurikave.errors import InputError
from nurikave.files.output import STANDARD_OUTPUT, RecordOutput
from nurikave.formats.contents import RECORDS
from nurikave.generation.generate import generate_many
from nurikave.generation.options import DEFAULT_SIDE
from nurikave.generation.order import OPTIONS, SYMMETRY_NAMES
from nurikave.generation.seeds import chosen_seed
from nurikave.kinds import ANY_KIND
from nurikave.puzzle import TIERS, Puzzle
from nurikave.wording import plural


def configure(parser: argparse.ArgumentParser) -> None:
    add, positive = parser.add_argument, options.positive
    add("kind", metavar="KIND", type=options.kind, help=ANY_KIND)
    add("--rows", type=positive, metavar="N", help=f"(default: --cols, or {DEFAULT_SIDE})")
    add("--cols", type=positive, metavar="N", help=f"(default: --rows, or {DEFAULT_SIDE})")
    add(
        "--difficulty",
        type=str.lower,
        choices=TIERS,
        help="the tier (default: medium; up to hard with a pattern, picture or flag for the solve)",
    )
    add("--level", type=int, metavar="1..8", help="cave only: sets the size and the difficulty")
    add("--max-island", type=positive, metavar="N", help="nurikabe only: the largest clue")
    add(
        "--island-share",
        type=float,
        metavar="SHARE",
        help="the open cells' share of the board, such as 0.45, met within 0.04 or one cell",
    )
    add("--symmetry", type=str.lower, choices=SYMMETRY_NAMES, help="of the clues' positions")
    add("--seed", metavar="TEXT", help="a number or any text (default: one is drawn and reported)")
    add("--count", type=positive, default=1, metavar="N", help="how many (default: 1)")
    add("--out", metavar="FILE", help="write the records to this JSON Lines file")
    order = parser.add_argument_group("to order").add_argument
    order("--pattern", metavar="INPUT", help="a puzzle whose numbers stay and whose ? get one")
    order("--add-clues", type=int, metavar="N", help="how many more clues may join the pattern")
    order("--picture", metavar="FILE", help="marks for the solution: # wall, . open, ? either")
    order("--numbers", metavar="2,3,5", help="the only clues allowed")
    order("--clues", metavar="LOW:HIGH", help="how many clues")
    order("--largest", metavar="LOW:HIGH", help="the largest clue")
    solve = parser.add_argument_group("for the solve").add_argument
    solve("--needs", metavar="TECHNIQUE", help="without which the puzzle's tier gets stuck")
    solve(
        "--without",
        action="append",
        metavar="TECHNIQUE",
        help="which it must not need (repeatable)",
    )
    solve("--score", metavar="LOW:HIGH", help="the band in which the score lies")
    solve("--what-ifs", metavar="LOW:HIGH", help="how many steps are what-ifs")
    solve("--max-chain", type=int, metavar="N", help="the most links in a what-if's chain")
    batch = parser.add_argument_group("for a batch").add_argument
    batch("--ramp", action="store_true", help="the score rises evenly, and the tier never falls")
    batch("--sizes", metavar="LOW:HIGH", help="square boards that grow from side to side")
    batch("--exclude", action="append", metavar="INPUT", help="puzzles not to repeat (repeatable)")
    batch(
        "--min-distance",
        type=positive,
        metavar="N",
        help="the cells in which any two differ, however turned (default: 1)",
    )
    options.add_size(parser)
    options.add_json(parser)
    options.add_limits(parser)
    options.add_scheduler(parser)


def run(args: argparse.Namespace) -> Status:
    seed = chosen_seed(args.seed)
    if _inputs(args).count("-") > 1:
        raise InputError("only one of the inputs can come from standard input")
    if args.size is not None and args.pattern is None and not args.exclude:
        raise InputError("--size is for a --pattern or --exclude file: use --rows and --cols")
    order = {name: getattr(args, name) for name in OPTIONS}
    order["pattern"] = None if args.pattern is None else _pattern(args)
    order["picture"] = None if args.picture is None else marks_in(args.picture, "the picture")
    puzzles = generate_many(
        args.kind,
        args.count,
        **order,
        exclude=args.exclude and named_puzzles(args.exclude, args.kind, args.size),
        min_distance=args.min_distance,
        ramp=args.ramp,
        sizes=args.sizes,
        seed=seed,
        timeout=args.timeout,
        jobs=args.jobs,
        scheduler=args.scheduler,
    )
    if args.seed is None:
        warn(f"the seed is {seed}")
    with closing(puzzles):
        if args.out is None or (args.out == STANDARD_OUTPUT and args.json):
            _deliver(puzzles, args)
        else:
            _save(puzzles, args)
    return Status.OK


def _inputs(args: argparse.Namespace) -> list[str]:
    return [name for name in (args.pattern, args.picture, *(args.exclude or ())) if name]


def _pattern(args: argparse.Namespace) -> Puzzle:
    first, *others = islice(named_puzzles([args.pattern], args.kind, args.size), 2)
    if others:
        raise InputError(f"a pattern is one puzzle, and {args.pattern} holds several")
    return first


def _save(puzzles: Iterable[Puzzle], args: argparse.Namespace) -> None:
    output = RecordOutput(args.out, _inputs(args), content=RECORDS)
    try:
        with output:
            if not output.replaces:
                output.grow_in_place()
            _deliver(puzzles, args, output)
    finally:
        if output.count:
            of = "" if output.count == args.count else f" of {args.count:,}"
            warn(f"wrote {plural(output.count, 'record')}{of} to {output.partial or output.name}")


def _deliver(
    puzzles: Iterable[Puzzle], args: argparse.Namespace, output: RecordOutput | None = None
) -> None:
    with progress("puzzles", args.count) as advance:
        for index, puzzle in enumerate(puzzles):
            if output:
                output.add(puzzle.to_json())
            if args.json or not output:
                show_generated(puzzle, index, as_json=args.json)
            advance()
