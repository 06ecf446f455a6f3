"""Check certificates from their clues alone, with no solver, trusting nothing in them."""

import argparse
from collections.abc import Iterator
from contextlib import closing

from nurikave.certificates.verifier.verify import Verification, certificates_in, verify_one
from nurikave.cli import options
from nurikave.cli.outcomes import Outcome, failure, print_outcomes
from nurikave.cli.terminal import Status
from nurikave.errors import InputError
from nurikave.formats.parsed import quoted
from nurikave.runtime.batch import map_batch
from nurikave.wording import printable

_ENDINGS = {
    True: ("valid", Status.OK),
    False: ("not valid", Status.PROBLEM),
    None: ("undecided", Status.OUT_OF_TIME),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folders",
        metavar="FOLDER",
        nargs="+",
        help="a certificate, or a tree of certificates",
    )
    options.add_limits(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    def work(entry: str | Outcome) -> Outcome:
        if isinstance(entry, Outcome):
            return entry
        result = verify_one(entry, args.timeout)
        return Outcome(result.to_json(), lambda: _told(result), *_ENDINGS[result.valid])

    with closing(map_batch(work, _entries(args.folders), jobs=args.jobs)) as outcomes:
        return print_outcomes(outcomes, args)


def _told(result: Verification) -> str:
    """The id comes last and is quoted, since a forger chooses it."""
    headline, *board = str(result).split("\n")
    lines = [f"{headline} ({printable(result.certificate)})", *board]
    if puzzle := result.puzzle:
        size = f"{puzzle.rows}×{puzzle.cols}"
        lines.insert(1, f"  It holds a {size} {puzzle.kind} with the id {quoted(puzzle.id)}.")
    return "\n".join(lines)


def _entries(folders: list[str]) -> Iterator[str | Outcome]:
    for folder in folders:
        try:
            yield from certificates_in(folder)
        except InputError as error:
            yield failure({"id": folder}, str(error), "unreadable", Status.BAD_INPUT)
