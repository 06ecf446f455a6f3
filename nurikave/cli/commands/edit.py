"""Set a puzzle in your browser, and see what it forces, and its grade, as you type."""

import argparse
import sys
import threading
import webbrowser

from nurikave.cli import options
from nurikave.cli.inputs import read_one
from nurikave.cli.terminal import Status, say, warn
from nurikave.editing.drafts import new_draft, packed
from nurikave.editing.edit import EDITOR_TIMEOUT, blank
from nurikave.editing.server import USUAL_PORT, serve
from nurikave.editing.store import DraftStore
from nurikave.generation.making import id_for


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser, required=False)
    add = parser.add_argument
    add("--port", type=_port, metavar="N", help=f"(default: {USUAL_PORT}, or else any free one)")
    add("--no-browser", action="store_true", help="only print the address")
    options.add_timeout(parser, EDITOR_TIMEOUT, "one answer")


def run(args: argparse.Namespace) -> Status:
    puzzle = read_one(args) if args.inputs else blank(args.kind)
    # The same input leads back to the same draft, also after the server was stopped.
    id = id_for(puzzle) if args.inputs else None
    opening = {"draft": new_draft(packed(puzzle), id), "resumes": not (args.inputs or args.kind)}

    def announce(address: str) -> None:
        say(f"The editor is at {address}")
        sys.stdout.flush()
        warn(f"drafts are kept in {DraftStore().path}; Ctrl-C stops the editor")
        if not args.no_browser:  # a browser in the terminal would hold up the server
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    serve(opening, args.port, args.timeout, announce)
    return Status.OK


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"expected a port from 0 to 65535, not {text!r}")
    return int(text)
