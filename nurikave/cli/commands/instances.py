"""Print the records of puzzles that are hard for a solver: the suite that ships, or with --size,
--count, --seed or --method fresh ones."""

import argparse
from collections.abc import Iterable
from contextlib import ExitStack, closing

from nurikave.cli import options
from nurikave.cli.terminal import Status, say, say_json, warn
from nurikave.files.output import RecordOutput
from nurikave.formats.contents import RECORDS
from nurikave.puzzle import Puzzle
from nurikave.suite.families import Family
from nurikave.suite.instances import families_named, fresh, is_of_suite, shipped, with_hard_ones
from nurikave.wording import plural


def configure(parser: argparse.ArgumentParser) -> None:
    add, positive = parser.add_argument, options.positive
    add("families", metavar="FAMILY", nargs="*", help="which (default: all)")
    add("--list", action="store_true", help="name the families, and say what each stresses")
    add("--kind", type=options.kind, help="only the families of this kind")
    add("--hard", action="store_true", help="only those that no method finishes in 5 s")
    add("--size", type=positive, metavar="SIDE", help="of the board (default: the family's own)")
    add("--count", type=positive, metavar="N", help="of each family (default: 1)")
    add("--seed", type=int, metavar="N", help="of the first (default: one is drawn)")
    add("--method", help="the one whose conflicts evolved raises (default: sat-lazy)")
    options.add_plugins(parser)
    add("--out", metavar="FILE.jsonl", help="write the records to this file")
    options.add_limits(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    families = families_named(args.families or None, args.kind)
    if args.list:
        _list(with_hard_ones(families) if args.hard else families, as_json=args.json)
        return Status.OK
    order = args.size, args.count, args.seed, args.method
    with ExitStack() as stack:
        output = stack.enter_context(RecordOutput(args.out, content=RECORDS)) if args.out else None
        puzzles: Iterable[Puzzle]
        if is_of_suite(order, hard=args.hard):
            puzzles = shipped(families, hard=args.hard)
        else:
            puzzles = stack.enter_context(closing(fresh(families, *order, args.timeout, args.jobs)))
        for index, puzzle in enumerate(puzzles):
            if output:
                output.add(puzzle.to_json())
            if args.json or not output:
                say_json(puzzle.to_json() | ({"index": index} if args.json else {}))
    if output:
        warn(f"wrote {plural(output.count, 'record')} to {args.out}")
    return Status.OK


def _list(families: list[Family], *, as_json: bool) -> None:
    for family in families:
        if as_json:
            names = {"family": family.name, "kind": family.kind, "description": family.stresses}
            sizes = sorted({size for size, _ in family.in_suite})
            counts = {"count": len(family.in_suite), "hard": sum(map(len, family.hard.values()))}
            say_json(names | {"sizes": sizes} | counts)
        else:
            say(f"{family.name:<18} {family.kind:<9} {family.stresses}.")
