"""Checking what callers pass to a study."""

from collections.abc import Iterable, Iterator
from typing import Any

from nurikave.errors import InputError
from nurikave.puzzle import Puzzle, require_puzzle


def each_puzzle(puzzles: Puzzle | Iterable[Puzzle]) -> Iterator[Puzzle]:
    """The puzzles, or the one puzzle."""
    if isinstance(puzzles, str) or not isinstance(puzzles, Iterable):
        puzzles = [require_puzzle(puzzles)]
    return map(require_puzzle, puzzles)


def require_names(what: str, given: Any) -> list[str]:
    """Some names, or one."""
    names = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not names or not all(isinstance(name, str) for name in names):
        raise InputError(f"{what} are given as one or more names, not {given!r}")
    return names
