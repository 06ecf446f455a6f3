"""Make new puzzles, each graded and proved unique. The same flags and seed give the same ones."""

import argparse
from collections.abc import Iterable
from contextlib import closing

from nurikave.cli import options
from nurikave.cli.output import Status, heading, progress, say, say_json, warn
from nurikave.drawing.text import draw_text, plural, side_by_side
from nurikave.generation.generating import chosen_seed, generate_many
from nurikave.generation.saving import RecordFile
from nurikave.generation.settings import DEFAULT_SIDE, DIFFICULTIES, SYMMETRY_NAMES
from nurikave.puzzle import Puzzle


def configure(parser: argparse.ArgumentParser) -> None:
    add, positive = parser.add_argument, options.positive
    add("kind", metavar="KIND", type=options.kind, help="nurikabe or cave")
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
        if args.out is None:
            _deliver(puzzles, args)
        else:
            _save(puzzles, args)
    return Status.OK


def show(puzzle: Puzzle, index: int, *, as_json: bool) -> None:
    """Print a generated puzzle: its record, or its board beside its solution."""
    if as_json:
        say_json(puzzle.to_json() | {"index": index})
        return
    facts = [puzzle.tier, f"score {puzzle.score:.1f}", f"seed {puzzle.seed}"]
    if puzzle.what_ifs:
        facts.insert(2, plural(puzzle.what_ifs, "what-if"))
    boards = side_by_side([draw_text(puzzle), draw_text(puzzle, puzzle.solution)])
    say(("\n" if index else "") + f"{heading(puzzle)}: {', '.join(facts)}\n{boards}")


def _save(puzzles: Iterable[Puzzle], args: argparse.Namespace) -> None:
    file = RecordFile(args.out)
    try:
        with file:
            _deliver(puzzles, args, file)
    finally:
        if file.count:
            of = "" if file.count == args.count else f" of {args.count:,}"
            warn(f"wrote {plural(file.count, 'record')}{of} to {file.path}")


def _deliver(
    puzzles: Iterable[Puzzle], args: argparse.Namespace, file: RecordFile | None = None
) -> None:
    with progress("puzzles", args.count) as advance:
        for index, puzzle in enumerate(puzzles):
            if file:
                file.add(puzzle)
            if args.json or not file:
                show(puzzle, index, as_json=args.json)
            advance()
