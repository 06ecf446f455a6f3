"""Writing puzzles in a form that reads back the same."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from nurikave.errors import InputError
from nurikave.files import PathLike, replacing
from nurikave.formats import grids, puzzlink, pzprv3, records
from nurikave.puzzle import Puzzle, each_puzzle


class Writer(NamedTuple):
    write: Callable[[Puzzle], str]
    suffixes: tuple[str, ...]
    gap: str = ""  # between two puzzles


WRITERS = {
    "jsonl": Writer(records.write, (".jsonl",)),
    "text": Writer(grids.write_text, (".txt", ".text"), gap="\n"),
    "csv": Writer(grids.write_csv, (".csv",)),
    "url": Writer(puzzlink.write, (".url", ".urls")),
    "pzprv3": Writer(pzprv3.write, (".pzprv3", ".pzpr"), gap="\n"),
}
# Records under one of these names would be a file that its own program cannot open.
_NOT_WRITTEN = (".xlsx", ".xls", ".tsv", ".xml", ".html", ".png", ".svg", ".pdf")


def write(puzzles: Puzzle | Iterable[Puzzle], path: PathLike, *, to: str | None = None) -> None:
    """Write one puzzle or many. A file that is there is replaced only once all are written.

    `to` is "jsonl", "text", "csv", "url" or "pzprv3". By default the suffix says which, and
    records are written if it does not. Only records keep a puzzle's further fields.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "links.txt")
    ...     write(Puzzle("cave", 2, 2, {(0, 0): 3}), path, to="url")
    ...     print(path.read_text(), end="")
    https://puzz.link/p?cave/2/2/3i
    """
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"write takes the puzzles and then a path, not {type(path).__name__}")
    puzzles = each_puzzle(puzzles)
    name = format_for(path) if to is None else str(to).lower()
    if name not in WRITERS:
        raise InputError(f"unknown format {to!r}: use one of {', '.join(WRITERS)}")
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        file.writelines(texts_of(puzzles, name))


def format_for(path: PathLike) -> str:
    suffix = Path(path).suffix.lower()
    if suffix in _NOT_WRITTEN:
        advice = "nurikave convert draws it" if suffix in (".svg", ".pdf") else "use another suffix"
        raise InputError(f"cannot write {path} as {', '.join(WRITERS)}: {advice}")
    return next((name for name, writer in WRITERS.items() if suffix in writer.suffixes), "jsonl")


def texts_of(puzzles: Iterable[Puzzle], to: str) -> Iterator[str]:
    """Each puzzle's part of a file."""
    writer = WRITERS[to]
    for index, puzzle in enumerate(puzzles):
        try:
            yield (writer.gap if index else "") + writer.write(puzzle)
        except InputError as error:
            raise InputError(f"{puzzle.id}: {error}") from error
