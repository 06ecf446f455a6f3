"""Links that open puzzles in Penpa+, and tell the solver when the walls are right."""

from collections.abc import Sequence
from dataclasses import replace

from nurikave.errors import InputError
from nurikave.formats import penpa
from nurikave.formats.writing_options import Options
from nurikave.printing.entries import Entry, entries_for
from nurikave.puzzle import Puzzle

_LONGEST_SIDE = 100  # Penpa refuses to open a larger board


def penpa_links(puzzles: Sequence[Puzzle], options: Options) -> bytes:
    for puzzle in puzzles:
        if max(puzzle.rows, puzzle.cols) > _LONGEST_SIDE:
            raise InputError(
                f"{puzzle.id} is {puzzle.rows}×{puzzle.cols}, and Penpa opens at most "
                f"{_LONGEST_SIDE} cells a side: use --to url for a puzz.link link"
            )
    entries = entries_for(puzzles, replace(options, no_grades=True))  # a link shows none
    return "".join(f"{_link(entry)}\n" for entry in entries).encode()


def _link(entry: Entry) -> str:
    title = f"({entry.remark}) {entry.name}" if entry.remark else entry.name
    return penpa.encode(entry.puzzle, title, entry.author, entry.solution, entry.language)
