"""Sorting records into files as a cross-check goes along."""

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from nurikave.files import PathLike, partial_path, replacing
from nurikave.studies.rows import Row


@contextmanager
def pile(path: PathLike | None, notify: Callable[[str], None]) -> Iterator[Callable[[Row], object]]:
    """Gives a function that adds a record. Only a whole pile is ever found at `path`: if the block
    ends early, the records so far go to a file beside it, and `notify` is told which."""
    if path is None:
        yield lambda record: None
        return
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        try:
            yield lambda record: file.write(json.dumps(record) + "\n")
        except BaseException:
            file.flush()
            if draft.is_file() and draft.stat().st_size and _is_beside(draft, Path(path)):
                rescue = shutil.copyfile(draft, partial_path(Path(path)))
                notify(f"the records sorted so far are in {rescue}")
            raise


def _is_beside(draft: Path, path: Path) -> bool:
    """Not so where the pile goes to a pipe or a device."""
    return draft.parent == path.resolve().parent
