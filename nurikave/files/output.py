"""Writing results, by the one policy that docs/basics.md states."""

import io
import os
import re
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, Protocol, Self, TypeAlias

from nurikave.errors import InputError, OutputError, naming_errors
from nurikave.files.inputs import IN_PROGRESS, passing_over, refuse_input
from nurikave.plain_data import json_line
from nurikave.wording import plural, public_name

PathLike: TypeAlias = str | os.PathLike[str]

STANDARD_OUTPUT = "-"
_STREAM_FOLDERS = Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd")
_LONGEST_ID = 80
_LONGEST_NAME = 220  # bytes, which leaves room for a suffix


class Content(Protocol):
    def require_fit(self, name: str, replaced: Path | None) -> None:
        """Raise an error unless such a result may have this name, and replace this file."""


class Output:
    """A file that gets the whole result or stays as it was, or else a stream.

    Entering it makes every check, so do that before the work. Until the block ends, the result is
    in a hidden file, and a lock on ``NAME.in-progress`` keeps other runs out. With no
    `content`, the caller has shown that the file is the product's own.
    """

    def __init__(
        self, path: PathLike, inputs: Sequence[str] = (), *, content: Content | None
    ) -> None:
        self.name = os.fspath(require_path("the output", path, may_stream=True))
        self.is_printed = self.name in (STANDARD_OUTPUT, "/dev/stdout")
        self.replaces = False  # a file with something in it
        self._inputs, self._content = inputs, content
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
        lock = target.with_name(_shortened(target.name) + IN_PROGRESS)
        self._cleanup.enter_context(_locked(lock, self.name))
        if target.exists():
            refuse_input(self.name, target.stat(), self._inputs)
            if _is_read_only(target):
                raise OutputError(f"cannot write {self.name}: it is read-only")
            self.replaces = target.stat().st_size > 0
        if self._content:
            self._content.require_fit(self.name, target if self.replaces else None)
        self._start_temporary(target)

    def _start_temporary(self, target: Path) -> None:
        self._temporary = temporary = target.with_name(f".{_shortened(target.name)}.nurikave-draft")
        temporary.unlink(missing_ok=True)  # that of a run that was killed
        self._cleanup.callback(temporary.unlink, missing_ok=True)
        self._file = self._cleanup.enter_context(io.FileIO(temporary, "x"))

    def _make_folders(self, folder: Path) -> None:
        for missing in [each for each in (*reversed(folder.parents), folder) if not each.is_dir()]:
            try:
                missing.mkdir(exist_ok=True)
            except OSError as error:
                raise OutputError(f"cannot make the folder {missing}: {error.strerror}") from error
            self._cleanup.callback(_remove_if_empty, missing)

    def _put_in_place(self) -> None:
        if self._target is None or self._file is None or self._temporary == self._target:
            return
        if self._target.exists():
            os.fsync(self._file.fileno())  # a full disk may show no sooner
            shutil.copymode(self._target, self._temporary)
        self._file.close()  # Windows moves no open file
        self._temporary = self._temporary.replace(self._target)


class RecordOutput(Output):
    """Records that took work to make. They go to ``NAME.partial.EXT`` one by one, and stay there
    if the run ends early."""

    def __init__(self, path: PathLike, inputs: Sequence[str] = (), *, content: Content) -> None:
        super().__init__(path, inputs, content=content)
        self.count = 0
        self._is_spared = False

    @property
    def partial(self) -> Path | None:
        """Where the records are, unless they are at the path that was given."""
        return self._temporary if self._target and self._temporary != self._target else None

    def add(self, record: Mapping[str, Any]) -> None:
        self.write(json_line(record))
        self.count += 1

    def spare(self) -> None:
        """The result is not whole, so a file that has something in it stays as it is."""
        self._is_spared = self.replaces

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

    def _start_temporary(self, target: Path) -> None:
        stem = _shortened(target.stem)
        names = (target.with_stem(f"{stem}.partial{number or ''}") for number in count())
        self._temporary = next(name for name in names if _is_unused(name))
        self._has_failed, self._is_new = True, not target.exists()
        self._file = io.FileIO(self._temporary, "a")
        self._cleanup.callback(self._drop_if_useless)
        self._cleanup.enter_context(self._file)
        self._cleanup.enter_context(passing_over(os.fstat(self._file.fileno())))

    def _put_in_place(self) -> None:
        if not self._is_spared:
            super()._put_in_place()

    def _drop_if_useless(self) -> None:
        if not self.count and (self.partial or (self._is_new and self._has_failed)):
            self._temporary.unlink(missing_ok=True)


def require_path(what: str, given: object, *, may_stream: bool = False) -> PathLike:
    if not isinstance(given, str | os.PathLike):
        raise InputError(f"{what} is a path, not {type(given).__name__}")
    if not os.fspath(given) or "\0" in os.fsdecode(given):
        raise InputError(f"{what} cannot be named {given!r}")
    if given == STANDARD_OUTPUT and not may_stream:
        raise InputError(f"{what} cannot go to standard output: give a path")
    return given


@contextmanager
def _locked(path: Path, name: str) -> Iterator[None]:
    """The system lets go of the lock when a run is killed. Our lock files are empty."""
    import filelock  # which is slow to import

    is_anothers = path.is_file() and path.stat().st_size > 0
    lock = filelock.FileLock(path, blocking=False, preserve_lock_file=is_anothers)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise OutputError(f"cannot write {name}: another run is writing it") from None
    try:
        yield
    finally:
        with suppress(OSError):  # as on Windows, where releasing it removes it
            if not path.stat().st_size:
                path.unlink()
        lock.release()


def _is_read_only(path: Path) -> bool:
    """The mode also counts for an administrator, whom the system would let through."""
    return not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222)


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
    return re.sub(r"[^A-Za-z0-9_-]+", "_", public_name(id))[-_LONGEST_ID:].strip("_-")


def refuse_within_inputs(folder: PathLike, inputs: Sequence[str]) -> None:
    """For a folder of results that are written while the inputs are still being read."""
    for source in filter(os.path.isdir, inputs):
        if Path(folder).resolve().is_relative_to(Path(source).resolve()):
            raise OutputError(f"{folder} is within the input {source}: write to another folder")
