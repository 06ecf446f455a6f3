"""Writing files so that nothing is lost."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from nurikave.errors import InputError

PathLike: TypeAlias = str | os.PathLike[str]


@contextmanager
def replacing(path: PathLike) -> Iterator[Path]:
    """A path to write to, which takes the place of `path` only if the block ends well."""
    given = Path(path)
    if given.is_dir():
        raise InputError(f"cannot write {given}: it is a folder")
    if given.exists() and not given.is_file():  # a pipe or a device cannot be replaced
        yield given
        return
    target = given.resolve()
    draft = target.with_name(f".{os.urandom(4).hex()}.{target.name[-100:]}")
    try:
        draft.touch(exist_ok=False)
    except OSError as error:
        raise InputError(f"cannot write {given}: {error.strerror}") from error
    try:
        yield draft
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write_text(path: PathLike, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", errors="backslashreplace", newline="")


def refuse_overwriting(output: PathLike | None, inputs: Iterable[PathLike]) -> None:
    """Raise if writing `output` would replace one of the input files."""
    if output is None or not os.path.isfile(output):
        return
    for source in inputs:
        if os.path.isdir(source):
            clash = Path(output).resolve().is_relative_to(Path(source).resolve())
        elif source == "-":
            clash = os.path.samestat(os.fstat(0), os.stat(output))
        else:
            clash = os.path.isfile(source) and os.path.samefile(source, output)
        if clash:
            raise InputError(f"{output} is also an input: write to another file")
