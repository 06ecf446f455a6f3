"""Make new puzzles, each graded and proved unique. The same flags and seed give the same ones."""

import argparse
from collections.abc import Iterable
from contextlib import closing

from nurikave.cli import options
from nurikave.cli.terminal import Status, progress, show_generated, warn
from nurikave.formats.output import STANDARD_OUTPUT, RecordOutput
from nurikave.generation.generate import generate_many
from nurikave.generation.seeded_random import chosen_seed
from nurikave.generation.settings import DEFAULT_SIDE, DIFFICULTIES, SYMMETRY_NAMES
from nurikave.kinds import ANY_KIND
from nurikave.puzzle import Puzzle
from nurikave.wording import plural


def configure(parser: argparse.ArgumentParser) -> None:
    add, positive = parser.add_argument, options.positive
    add("kind", metavar="KIND", type=options.kind, help=ANY_KIND)
    add("--rows", type=positive, metavar="N", help=f"(default: --cols, or {DEFAULT_SIDE})")
    add("--cols", type=positive, metavar="N", help=f"(default: --rows, or {DEFAULT_SIDE})")
    add("--difficulty", type=str.lower, choices=DIFFICULTIES, help="the tier (default: medium)")
    add("--level", type=int, metavar="1..8", help="cave only: sets the size and the difficulty")
    add("--max-island", type=positive, metavar="N", help="nurikabe only: the largest clue")
    add(
        "--island-share",
        type=float,
        metavar="SHARE",
        help="the open cells' share of the board, such as 0.45, met within 0.04 or one cell",
    )
    add("--symmetry", type=str.lower, choices=SYMMETRY_NAMES, help="of the clues' positions")
    add("--seed", type=int, metavar="N", help="(default: one is drawn and reported)")
    add("--count", type=positive, default=1, metavar="N", help="how many (default: 1)")
    add("--out", metavar="FILE", help="write the records to this JSON Lines file")
    options.add_json(parser)
    options.add_limits(parser)
    options.add_scheduler(parser)


def run(args: argparse.Namespace) -> Status:
    seed = chosen_seed(args.seed)
    puzzles = generate_many(
        args.kind,
        args.count,
        rows=args.rows,
        cols=args.cols,
        difficulty=args.difficulty,
        level=args.level,
        max_island=args.max_island,
        island_share=args.island_share,
        symmetry=args.symmetry,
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


def _save(puzzles: Iterable[Puzzle], args: argparse.Namespace) -> None:
    output = RecordOutput(args.out)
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
