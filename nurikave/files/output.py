"""Writing results, by the one policy that docs/basics.md states."""

import io
import os
import re
import shutil
import stat
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from itertools import count, islice
from pathlib import Path
from typing import Any, Self, TypeAlias

from nurikave.errors import InputError, OutputError, naming_errors
from nurikave.files.file_lock import close_on_windows, discard, locked
from nurikave.formats.parsed import Parsed
from nurikave.formats.reading_options import ReadingOptions
from nurikave.formats.sources import IN_PROGRESS, named_sources, passing_over, refuse_input
from nurikave.plain_data import json_line
from nurikave.wording import plural

PathLike: TypeAlias = str | os.PathLike[str]

STANDARD_OUTPUT = "-"
_STREAM_FOLDERS = Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd")
_LONGEST_ID = 80
_LONGEST_NAME = 220  # bytes, which leaves room for a suffix
# How our own pages, models and tables start. One may quote a link, and still holds no puzzle.
_DOCUMENT_STARTS = (
    b"<!doctype html",
    b"<svg",
    b"c the cell",
    b"variables {",
    b"\\begin{tabular}",
    b"id,kind,",
)


class Output:
    """A file that gets the whole result or stays as it was, or else a stream.

    Entering it makes every check, so do that before the work. Until the block ends, the result is
    in ``NAME.in-progress``, whose lock keeps other runs out.
    """

    def __init__(
        self, path: PathLike, inputs: Sequence[str] = (), *, is_data: bool = False
    ) -> None:
        """Only `is_data`, which is puzzles or rows, may replace puzzles or rows."""
        self.name = os.fspath(require_path("the output", path, may_stream=True))
        self.is_printed = self.name in (STANDARD_OUTPUT, "/dev/stdout")
        self.replaces = False  # a file with something in it
        self._inputs, self._is_data = inputs, is_data
        self._target: Path | None = None  # None for a stream
        self._file: io.FileIO | None = None  # None for standard output
        self._size = 0

    def __enter__(self) -> Self:
        with ExitStack() as undo, naming_errors(self.name):
            self._cleanup = undo
            given = Path(self.name)
            if self.is_printed:
                self.name = "standard output"
            elif given.is_dir() or self.name.endswith(("/", os.sep)):
                raise OutputError(f"cannot write {self.name}: it is a folder")
            elif given.exists() and not _is_plain_file(given):
                self._file = self._cleanup.enter_context(io.FileIO(given, "a"))
            else:
                self._open(given)
            self._cleanup = undo.pop_all()
        return self

    def __exit__(self, error: type[BaseException] | None, *details: object) -> None:
        with self._cleanup, naming_errors(self.name):
            if error is None:
                self._put_in_place()

    def write(self, data: str | bytes) -> None:
        """All of it is written, or in a file none of it."""
        data = data.encode(errors="backslashreplace") if isinstance(data, str) else data
        with naming_errors(self.name):
            if self._file is None:
                _print(data)
                return
            try:
                rest = memoryview(data)
                while rest:
                    rest = rest[self._file.write(rest) :]
            except BaseException:
                with suppress(OSError):
                    if self._target:
                        self._file.truncate(self._size)
                raise
        self._size += len(data)

    def leave_out(self, puzzles: int, verb: str = "read") -> str | None:
        """A result that lacks some puzzles replaces nothing. Gives the warning for a new file."""
        if puzzles and self.replaces:
            raise InputError(f"{self.name} is left as it was, since not all input could be {verb}")
        lack = f"{plural(puzzles, 'puzzle')} that could not be {verb}"
        return f"{self.name} lacks {lack}" if puzzles and self._target else None

    def _open(self, given: Path) -> None:
        self._make_folders(given.parent)
        self._target = target = Path(os.path.realpath(given))
        self._draft = lock = target.with_name(_shortened(target.name) + IN_PROGRESS)
        if (file := locked(lock)) is None:
            raise OutputError(f"cannot write {self.name}: another run is writing it")
        self._file = file
        self._cleanup.callback(discard, file, lock)
        if target.exists():
            refuse_input(self.name, target.stat(), self._inputs)
            self.replaces = target.stat().st_size > 0
        if self.replaces and not self._is_data and _holds_data(target):
            raise OutputError(
                f"{self.name} holds puzzles or rows, which would be lost: write to another file"
            )

    def _make_folders(self, folder: Path) -> None:
        for missing in [each for each in (*reversed(folder.parents), folder) if not each.is_dir()]:
            try:
                missing.mkdir(exist_ok=True)
            except OSError as error:
                raise OutputError(f"cannot make the folder {missing}: {error.strerror}") from error
            self._cleanup.callback(_remove_if_empty, missing)

    def _put_in_place(self) -> None:
        if self._target is None or self._file is None or self._draft == self._target:
            return
        if self._target.exists():
            os.fsync(self._file.fileno())  # a full disk may show no sooner
            shutil.copymode(self._target, self._draft)
        close_on_windows(self._file)
        self._draft = self._draft.replace(self._target)


class RecordOutput(Output):
    """Records that took work to make. They go to ``NAME.partial.EXT`` one by one, and stay there
    if the run ends early."""

    def __init__(self, path: PathLike, inputs: Sequence[str] = ()) -> None:
        super().__init__(path, inputs, is_data=True)
        self.count = 0

    @property
    def partial(self) -> Path | None:
        """Where the records are, unless they are at the path that was given."""
        return self._draft if self._target and self._draft != self._target else None

    def add(self, record: Mapping[str, Any]) -> None:
        self.write(json_line(record))
        self.count += 1

    def grow_in_place(self, earlier: Iterable[Mapping[str, Any]] = ()) -> None:
        """Put the file in place now, with these records, and add the rest to it there."""
        self.write("".join(map(json_line, earlier)))
        with naming_errors(self.name):
            self._put_in_place()
            if self._target:
                self._file = self._cleanup.enter_context(io.FileIO(self._target, "a"))

    def __exit__(self, error: type[BaseException] | None, *details: object) -> None:
        self._has_failed = error is not None
        super().__exit__(error, *details)

    def _open(self, given: Path) -> None:
        super()._open(given)
        target = self._target
        assert target
        stem = _shortened(target.stem)
        names = (target.with_stem(f"{stem}.partial{number or ''}") for number in count())
        self._draft = next(name for name in names if _is_unused(name))
        self._has_failed, self._is_new = True, not target.exists()
        self._file = io.FileIO(self._draft, "a")
        self._cleanup.callback(self._drop_if_useless)
        self._cleanup.enter_context(self._file)
        self._cleanup.enter_context(passing_over(os.fstat(self._file.fileno())))

    def _drop_if_useless(self) -> None:
        if not self.count and (self.partial or (self._is_new and self._has_failed)):
            self._draft.unlink(missing_ok=True)


def require_path(what: str, given: object, *, may_stream: bool = False) -> PathLike:
    if not isinstance(given, str | os.PathLike):
        raise InputError(f"{what} is a path, not {type(given).__name__}")
    if not os.fspath(given) or "\0" in os.fsdecode(given):
        raise InputError(f"{what} cannot be named {given!r}")
    if given == STANDARD_OUTPUT and not may_stream:
        raise InputError(f"{what} cannot go to standard output: give a path")
    return given


def _holds_data(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        if file.read(32).lower().startswith(_DOCUMENT_STARTS):
            return False
    sources = named_sources(str(path), ReadingOptions(is_one_puzzle=True))
    entries = (found for source in sources for found in source.found)
    return any(isinstance(found, Parsed) or found.record for found in islice(entries, 20))


def _is_plain_file(path: Path) -> bool:
    """Not a pipe, a device or a redirection, which cannot be replaced."""
    return path.is_file() and path.absolute().parent not in _STREAM_FOLDERS


def _shortened(name: str) -> str:
    return os.fsencode(name)[:_LONGEST_NAME].decode(errors="ignore")


def _is_unused(path: Path) -> bool:
    return not os.path.lexists(path) or (
        stat.S_ISREG((found := path.lstat()).st_mode) and not found.st_size
    )


def _print(data: bytes) -> None:
    sys.stdout.flush()
    if hasattr(sys.stdout, "buffer"):
        sys.stdout.buffer.write(data)
    else:  # as in a notebook
        sys.stdout.write(data.decode(errors="replace"))
    sys.stdout.flush()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def safe_name(id: str) -> str:
    """As much of an id as can be in a file's name anywhere. It never names another folder."""
    return re.sub(r"[^A-Za-z0-9_-]+", "_", id)[-_LONGEST_ID:].strip("_-")


def refuse_within_inputs(folder: PathLike, inputs: Sequence[str]) -> None:
    """For a folder of results that are written while the inputs are still being read."""
    for source in filter(os.path.isdir, inputs):
        if Path(folder).resolve().is_relative_to(Path(source).resolve()):
            raise OutputError(f"{folder} is within the input {source}: write to another folder")
