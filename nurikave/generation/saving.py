"""Saving puzzles as they are made, so that a run that ends early loses nothing."""

import json
import shutil
from pathlib import Path
from types import TracebackType
from typing import Self

from nurikave.errors import InputError
from nurikave.files import PathLike, partial_path
from nurikave.puzzle import Puzzle


class RecordFile:
    """Each record is on disk once it is added. A file that already holds something is replaced
    only if the block ends well; until then the records go to a file beside it, named by `path`."""

    def __init__(self, path: PathLike) -> None:
        self.path = self._goal = Path(path)
        self.count = 0
        if self.path.is_file() and self.path.stat().st_size:
            self.path = partial_path(self._goal.resolve())
        self._is_new = not self.path.exists()
        try:
            self._file = self.path.open("wb")
        except OSError as error:
            raise InputError(f"cannot write {path}: {error.strerror}") from error

    def add(self, puzzle: Puzzle) -> None:
        self._file.write(json.dumps(puzzle.to_json()).encode() + b"\n")
        self.count += 1
        self._file.flush()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self._file.close()
        if self._is_new and not self.path.stat().st_size:
            self.path.unlink()
        elif error is None and self.path != self._goal:
            shutil.copymode(self._goal, self.path)
            self.path.replace(self._goal.resolve())
            self.path = self._goal
