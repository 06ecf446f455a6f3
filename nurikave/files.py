"""Writing files so that nothing is lost."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TypeAlias

from nurikave.errors import InputError

PathLike: TypeAlias = str | os.PathLike[str]

_STREAM_FOLDERS = Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd")


@contextmanager
def replacing(path: PathLike) -> Iterator[Path]:
    """A path to write to, which takes the place of `path` only if the block ends well."""
    given = Path(path)
    if given.is_dir():
        raise InputError(f"cannot write {given}: it is a folder")
    if given.exists() and (not given.is_file() or given.absolute().parent in _STREAM_FOLDERS):
        with _appending(given) as draft:  # a pipe, a device or a redirection cannot be replaced
            yield draft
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


@contextmanager
def _appending(stream: Path) -> Iterator[Path]:
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        draft = Path(folder, stream.name)
        draft.touch()
        yield draft
        with draft.open("rb") as written, stream.open("ab") as destination:
            shutil.copyfileobj(written, destination)


def partial_path(path: Path) -> Path:
    """An unused name beside `path`, for what a run that ends early has made."""
    names = (path.with_stem(f"{path.stem}.partial{number or ''}") for number in count())
    return next(name for name in names if not name.exists())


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
