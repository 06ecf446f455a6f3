"""Input files and folders: which files a folder holds, their bytes, and that none is an output."""

import io
import os
import re
import stat
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import IO, Any

from nurikave.errors import OutputError

_CHUNK = 2**16
IN_PROGRESS = ".in-progress"  # the suffix of an output until it is whole
_NEVER_PUZZLES = (".html", ".svg", ".py", ".ipynb", ".js", ".css", ".cnf", ".zip", ".docx")
_passed_over: list[os.stat_result] = []


def chunks_of(stream: IO[Any]) -> Iterator[Any]:
    """What has arrived, without waiting for a pipe to fill. What is added to a file meanwhile is
    left, since it may be this run's own errors about that file."""
    is_text_pipe = isinstance(stream, io.TextIOBase) and not stream.seekable()
    read = stream.readline if is_text_pipe else getattr(stream, "read1", stream.read)
    is_file = isinstance(stream, io.FileIO) and stream.seekable()
    left = (os.fstat(stream.fileno()).st_size if is_file else 0) or sys.maxsize
    while chunk := read(min(_CHUNK, left)):
        left -= len(chunk)
        yield chunk


def files_under(folder: str) -> Iterator[str]:
    """The files at any depth, 2 before 10, without hidden ones and editors' leftovers."""
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: _natural_order(entry.name))
    except OSError:
        yield folder  # opening it names the cause
        return
    for entry in entries:
        if entry.name.startswith((".", "~$", "__")) or entry.name.endswith("~"):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from files_under(entry.path)
        elif _may_hold_puzzles(entry):
            yield entry.path


@contextmanager
def passing_over(file: os.stat_result) -> Iterator[None]:
    """While a file is being written, reading the folder that it is in passes it over."""
    _passed_over.append(file)
    try:
        yield
    finally:
        _passed_over.remove(file)


@contextmanager
def guarding_redirections(inputs: Sequence[str]) -> Iterator[None]:
    """A command must not print its results to an input. A file that the shell has just made in an
    input folder is passed over."""
    with ExitStack() as stack:
        for descriptor in 2, 1:
            try:
                file = os.fstat(descriptor)
            except OSError:  # it is closed
                continue
            if stat.S_ISREG(file.st_mode) and not file.st_size:
                stack.enter_context(passing_over(file))
            if stat.S_ISREG(file.st_mode) and descriptor == 1:
                refuse_input("standard output", file, inputs)
        yield


def refuse_input(name: str, file: os.stat_result, inputs: Sequence[str]) -> None:
    for source in inputs:
        for path in files_under(source) if os.path.isdir(source) else [source]:
            try:
                is_same = os.path.samestat(file, os.stat(0 if path == "-" else path))
            except (OSError, ValueError):  # a link, or a fault that reading will name
                continue
            if is_same:
                where = "" if path in (name, "-") else f" ({path})"
                raise OutputError(f"{name} is also an input{where}: write to another file")


def _may_hold_puzzles(entry: os.DirEntry[str]) -> bool:
    if not os.path.isfile(entry) or entry.name.lower().endswith((*_NEVER_PUZZLES, IN_PROGRESS)):
        return False
    return not any(os.path.samestat(file, os.stat(entry)) for file in _passed_over)


def _natural_order(name: str) -> tuple[str, str]:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.lower()), name
