"""Deal ready-made Nurikabe: all that match in the bank's order, or so many drawn at random."""

import argparse
import re

from nurikave.cli import options
from nurikave.cli.terminal import Status, show_generated, warn
from nurikave.generation.bank import GROUPS, bank
from nurikave.generation.seeds import chosen_seed
from nurikave.puzzle import TIERS


def configure(parser: argparse.ArgumentParser) -> None:
    add, positive = parser.add_argument, options.positive
    sizes = ", ".join(f"{side} ({tier})" for tier, side in GROUPS)
    add("--difficulty", type=str.lower, choices=TIERS[:-1], help="only this tier")
    add("--size", type=_side, metavar="SIDE", help=f"only this side: {sizes}")
    add("--count", type=positive, metavar="N", help="draw so many (default: all)")
    add("--seed", metavar="TEXT", help="of the draw (default: one is drawn and reported)")
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    seed = chosen_seed(args.seed) if args.count else args.seed
    puzzles = bank(difficulty=args.difficulty, size=args.size, count=args.count, seed=seed)
    if args.count and args.seed is None:
        warn(f"the seed is {seed}")
    for index, puzzle in enumerate(puzzles):
        show_generated(puzzle, index, as_json=args.json)
    return Status.OK


def _side(text: str) -> int:
    """A side such as 10, or a square such as 10x10."""
    square = re.fullmatch(r"(\d+)[xX×]\1", text)
    return options.positive(square[1] if square else text)
