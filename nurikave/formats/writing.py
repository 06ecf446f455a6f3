"""Writing puzzles in a form that reads back the same."""

from collections.abc import Iterable, Iterator
from pkgutil import resolve_name

from nurikave.errors import InputError
from nurikave.formats.registry import WRITTEN
from nurikave.puzzle import Puzzle


def texts_of(puzzles: Iterable[Puzzle], to: str) -> Iterator[str]:
    """Each puzzle's part of a file."""
    chosen = WRITTEN[to]
    text_of = resolve_name(f"nurikave.formats.{chosen.module}:{chosen.writer}")
    for index, puzzle in enumerate(puzzles):
        try:
            yield (chosen.gap if index else "") + text_of(puzzle)
        except InputError as error:
            raise InputError(f"{puzzle.id}: {error}") from error
