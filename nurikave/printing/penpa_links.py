"""Links that open puzzles in Penpa+, and tell the solver when the walls are right."""

from collections.abc import Sequence
from dataclasses import replace

from nurikave.formats import penpa
from nurikave.printing.entries import Entry, entries_for
from nurikave.printing.options import Options
from nurikave.puzzle import Puzzle


def penpa_links(puzzles: Sequence[Puzzle], options: Options) -> bytes:
    entries = entries_for(puzzles, replace(options, no_grades=True))  # a link shows none
    return "".join(f"{_link(entry)}\n" for entry in entries).encode()


def _link(entry: Entry) -> str:
    title = f"({entry.remark}) {entry.name}" if entry.remark else entry.name
    return penpa.encode(entry.puzzle, title, entry.author, entry.solution)
