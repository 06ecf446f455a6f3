"""Choosing a command, and turning errors into exit statuses."""

import argparse
import io
import os
import signal
import sys
import threading
from collections.abc import Sequence
from importlib import import_module

from nurikave import __version__
from nurikave.cli.terminal import Status, status_of, warn
from nurikave.errors import NurikaveError
from nurikave.files.inputs import guarding_redirections

COMMANDS = {
    "check": "prove that each puzzle has exactly one solution",
    "count": "count each puzzle's solutions, or list them",
    "sample": "draw each puzzle's solutions uniformly at random",
    "certify": "write each puzzle's verdict with a proof that anyone can check",
    "verify": "check such certificates, with no solver",
    "methods": "list the methods that check and count",
    "export": "write a puzzle's encoding for a stand-alone solver",
    "grade": "grade each puzzle as a person would",
    "explain": "solve each puzzle step by step, in words",
    "hint": "give the next move on a partly filled board",
    "crosscheck": "have independent methods judge each puzzle and its claims",
    "generate": "make new graded puzzles",
    "bank": "deal ready-made Nurikabe",
    "fix": "change a draft's clues until it has one solution",
    "draft": "say what a half-clued board forces, and whether it can be completed",
    "edit": "set a puzzle in your browser",
    "convert": "write puzzles in another format",
    "instances": "give puzzles that are hard for a solver",
    "bench": "time methods and solvers on puzzles",
    "report": "turn benchmark rows into tables and figures",
    "play": "write a playable page",
}


def main(argv: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    _exit_cleanly_on_signals()
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        warn("interrupted")
        return Status.INTERRUPTED
    except BrokenPipeError:  # the reader, such as head, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Status.BROKEN_PIPE
    except (NurikaveError, OSError) as error:
        warn(str(error))
        return status_of(error)


def _exit_cleanly_on_signals() -> None:
    """By default these end the process on the spot, and leave workers and drafts behind."""
    if threading.current_thread() is threading.main_thread():
        for number in signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM):
            if signal.getsignal(number) is signal.SIG_DFL:  # nohup's choice stands
                signal.signal(number, lambda number, frame: sys.exit(128 + number))


def _run(argv: list[str]) -> int:
    name = argv[0] if argv and argv[0] in COMMANDS else None
    if name is None:
        overview = _overview()
        overview.parse_args(argv)
        overview.print_help(sys.stderr)
        return Status.BAD_INPUT
    args = parser_for(name).parse_intermixed_args(argv[1:])
    with guarding_redirections(getattr(args, "inputs", ())):
        status: int = args.run(args)
    sys.stdout.flush()
    return status


def parser_for(name: str) -> argparse.ArgumentParser:
    command = import_module(f"nurikave.cli.commands.{name}")  # only this one, to start quickly
    parser = argparse.ArgumentParser(
        prog=f"nurikave {name}", description=command.__doc__, allow_abbrev=False
    )
    command.configure(parser)
    parser.set_defaults(run=command.run)
    return parser


def _overview() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="nurikave",
        description="Check, grade, generate and compare Nurikabe and Cave puzzles.",
        epilog="'nurikave COMMAND --help' lists a command's flags.",
    )
    parser.add_argument("--version", action="version", version=f"nurikave {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser
