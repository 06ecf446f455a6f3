"""Write one HTML page that plays these puzzles offline, or with no INPUT the full game."""

import argparse
import sys
import webbrowser
from pathlib import Path

from nurikave.cli import options
from nurikave.cli.inputs import entries_of
from nurikave.cli.terminal import Status, gravest, say, status_of, warn
from nurikave.errors import InputError, NotUniqueError, OutOfTimeError
from nurikave.files.output import Output
from nurikave.formats.contents import PAGE
from nurikave.formats.reading import Unreadable
from nurikave.playing.game_page import SIGNATURE, full_game_page, puzzles_page
from nurikave.puzzle import Puzzle
from nurikave.wording import plural, printable

_GAME_FILE, _PUZZLES_FILE = "nurikave.html", "nurikave-puzzles.html"


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser, required=False)
    parser.add_argument(
        "--out",
        metavar="FILE.html",
        help=f"write here, or to standard output for - (default: write {_GAME_FILE}, or "
        f"{_PUZZLES_FILE} for inputs, and from a terminal open it in your browser)",
    )
    parser.add_argument("--title", metavar="TEXT", help="heads the page of your own puzzles")
    parser.add_argument(
        "--seed",
        type=int,
        metavar="N",
        help="every player of the full game gets the same fresh boards (default: new ones)",
    )
    options.add_language(parser, default=None)
    options.add_limits(parser)


def run(args: argparse.Namespace) -> Status:
    if args.inputs and args.seed is not None:
        raise InputError("--seed is only for the full game, which takes no INPUT")
    if args.title is not None and not args.inputs:
        raise InputError("--title is only for a page of your own puzzles: give an INPUT")
    if args.kind and not args.inputs:
        raise InputError("--kind says what an INPUT holds: the full game has both kinds")
    out = args.out or _default_file(args)
    puzzles, unreadable = _read(args)
    status = Status.BAD_INPUT if unreadable else Status.OK
    if unreadable and not puzzles:
        raise InputError("no puzzle could be read, so no page was written")
    try:
        with Output(out, args.inputs, content=PAGE) as output:
            lack = output.leave_out(unreadable)
            output.write(_page(puzzles, args))
    except (NotUniqueError, OutOfTimeError) as error:
        warn(str(error))
        return gravest([status, status_of(error)])
    warn(lack)
    if not output.is_printed:
        held = plural(len(puzzles), "puzzle") if puzzles else "the full game"
        say(f"Wrote {held} to {printable(out)}, which plays in a browser, offline.")
    if not args.out and sys.stdout.isatty():
        webbrowser.open(Path(out).resolve().as_uri())
    return status


def _default_file(args: argparse.Namespace) -> str:
    path = Path(_PUZZLES_FILE if args.inputs else _GAME_FILE)
    if path.is_file() and SIGNATURE not in path.read_bytes():
        raise InputError(f"{path} is here already and is not a page of ours: give --out FILE.html")
    return str(path)


def _read(args: argparse.Namespace) -> tuple[list[Puzzle], int]:
    """The puzzles, and how many could not be read."""
    puzzles, unreadable = [], 0
    for entry in entries_of(args) if args.inputs else ():
        if isinstance(entry, Unreadable):
            unreadable += 1
        else:
            puzzles.append(entry)
    return puzzles, unreadable


def _page(puzzles: list[Puzzle], args: argparse.Namespace) -> bytes:
    if puzzles:
        title = (args.title or "").strip()
        limits = {"timeout": args.timeout, "jobs": args.jobs}
        return puzzles_page(puzzles, title=title, language=args.language, **limits).encode()
    return full_game_page(seed=args.seed, language=args.language).encode()
