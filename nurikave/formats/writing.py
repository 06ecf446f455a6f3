"""Writing puzzles in a form that reads back the same."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from pkgutil import resolve_name

from nurikave.errors import InputError
from nurikave.formats.output import Output, PathLike
from nurikave.formats.registry import WRITTEN
from nurikave.puzzle import Puzzle, each_puzzle

# Records under one of these names would be a file that its own program cannot open.
_NOT_WRITTEN = (".xlsx", ".xls", ".tsv", ".xml", ".html", ".png", ".svg", ".pdf")


def write(puzzles: Puzzle | Iterable[Puzzle], path: PathLike, *, to: str | None = None) -> None:
    """Write puzzles to a file. One that is there is replaced only once all are written.

    Parameters
    ----------
    puzzles
        One puzzle or many.
    path
        The file, whose folder is made if need be, or ``"-"`` for standard output.
    to
        ``jsonl``, ``text``, ``csv``, ``url`` or ``pzprv3``. By default the suffix says which, and
        records are written if it does not. Only records keep a puzzle's further fields.

    Returns
    -------
    None
        The result is the file.

    Raises
    ------
    InputError
        If the format is unknown or cannot hold a puzzle, or the file cannot be written.

    Examples
    --------
    >>> nk.write(nk.Puzzle("cave", 2, 2, {(0, 0): 3}), "caves.csv")
    >>> list(nk.read("caves.csv"))
    [<Puzzle 'puzzle': cave 2×2>]
    """
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"write takes the puzzles and then a path, not {type(path).__name__}")
    puzzles = each_puzzle(puzzles)
    name = format_for(path) if to is None else str(to).lower()
    if name not in WRITTEN:
        raise InputError(f"unknown format {to!r}: use one of {', '.join(WRITTEN)}")
    with Output(path, is_data=True) as output:
        for text in texts_of(puzzles, name):
            output.write(text)


def format_for(path: PathLike) -> str:
    suffix = Path(path).suffix.lower()
    if suffix in _NOT_WRITTEN:
        advice = "nurikave convert draws it" if suffix in (".svg", ".pdf") else "use another suffix"
        raise InputError(f"cannot write {path} as {', '.join(WRITTEN)}: {advice}")
    return next((name for name, each in WRITTEN.items() if suffix in each.suffixes), "jsonl")


def texts_of(puzzles: Iterable[Puzzle], to: str) -> Iterator[str]:
    """Each puzzle's part of a file."""
    chosen = WRITTEN[to]
    text_of = resolve_name(f"nurikave.formats.{chosen.module}:{chosen.writer}")
    for index, puzzle in enumerate(puzzles):
        try:
            yield (chosen.gap if index else "") + text_of(puzzle)
        except InputError as error:
            raise InputError(f"{puzzle.id}: {error}") from error
