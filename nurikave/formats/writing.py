"""Writing puzzles."""

import json
from collections.abc import Iterable

from nurikave.files import PathLike, replacing
from nurikave.puzzle import Puzzle


def write(puzzles: Puzzle | Iterable[Puzzle], path: PathLike, *, to: str | None = None) -> None:
    """Write puzzles to a file."""
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as file:
        for puzzle in [puzzles] if isinstance(puzzles, Puzzle) else puzzles:
            file.write(json.dumps(puzzle.to_json()) + "\n")
