"""Write one HTML page that plays these puzzles offline, or with no INPUT the full game."""

import argparse
import sys
import webbrowser
from pathlib import Path

from nurikave.cli import options
from nurikave.cli.output import Status, gravest, say, status_of, warn
from nurikave.drawing.text import plural, printable
from nurikave.errors import InputError, NotUniqueError, OutOfTimeError
from nurikave.files import refuse_overwriting, replacing
from nurikave.formats.reading import Unreadable, read_entries
from nurikave.playing.page import SIGNATURE, full_game_page, puzzles_page
from nurikave.puzzle import Puzzle

_GAME_FILE, _PUZZLES_FILE = "nurikave.html", "nurikave-puzzles.html"
_DEFAULT_SEED = 1


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser, required=False)
    parser.add_argument(
        "--out",
        metavar="FILE.html",
        help=f"write here, or to standard output for - (default: write {_GAME_FILE}, or "
        f"{_PUZZLES_FILE} for inputs, and from a terminal open it in your browser)",
    )
    parser.add_argument(
        "--seed", type=int, metavar="N", help=f"of the full game's caves (default: {_DEFAULT_SEED})"
    )
    options.add_limits(parser)


def run(args: argparse.Namespace) -> Status:
    if args.inputs and args.seed is not None:
        raise InputError("--seed is only for the full game, which takes no INPUT")
    if args.kind and not args.inputs:
        raise InputError("--kind says what an INPUT holds: the full game has both kinds")
    out = args.out or _default_file(args)
    refuse_overwriting(out, args.inputs)
    puzzles, status = _read(args)
    if status and (not puzzles or Path(out).is_file()):
        warn("no page was written")  # rather than replace a whole one with a part
        return status
    try:
        _write(out, puzzles, args)
    except (NotUniqueError, OutOfTimeError) as error:
        warn(str(error))
        return gravest([status, status_of(error)])
    if not args.out and sys.stdout.isatty():
        webbrowser.open(Path(out).resolve().as_uri())
    return status


def _default_file(args: argparse.Namespace) -> str:
    path = Path(_PUZZLES_FILE if args.inputs else _GAME_FILE)
    if path.is_file() and SIGNATURE not in path.read_bytes():
        raise InputError(f"{path} is here already and is not a page of ours: give --out FILE.html")
    return str(path)


def _read(args: argparse.Namespace) -> tuple[list[Puzzle], Status]:
    puzzles, status = [], Status.OK
    for entry in read_entries(args.inputs, args.kind) if args.inputs else ():
        if isinstance(entry, Unreadable):
            warn(entry.error)
            status = Status.BAD_INPUT
        else:
            puzzles.append(entry)
    return puzzles, status


def _write(out: str, puzzles: list[Puzzle], args: argparse.Namespace) -> None:
    if out == "-":
        sys.stdout.buffer.write(_page(puzzles, args))
        return
    with replacing(out) as draft:  # opened first, so that a bad path shows before the work
        draft.write_bytes(_page(puzzles, args))
    held = plural(len(puzzles), "puzzle") if puzzles else "the full game"
    say(f"Wrote {held} to {printable(out)}, which plays in a browser, offline.")


def _page(puzzles: list[Puzzle], args: argparse.Namespace) -> bytes:
    if puzzles:
        return puzzles_page(puzzles, timeout=args.timeout, jobs=args.jobs).encode()
    if sys.stderr.isatty():
        warn("making the caves and every puzzle's hints, which takes some seconds")
    seed = _DEFAULT_SEED if args.seed is None else args.seed
    return full_game_page(seed=seed, timeout=args.timeout, jobs=args.jobs).encode()
