"""A file that one run at a time may hold, and that a killed run lets go of."""

import io
import os
import sys
from contextlib import suppress
from pathlib import Path


def locked(path: Path) -> io.FileIO | None:
    """An empty file that is this run's alone, or None if another has it."""
    if sys.platform == "win32":  # where an open file cannot be removed
        with suppress(PermissionError):
            path.unlink(missing_ok=True)
        with suppress(FileExistsError):
            return io.FileIO(path, "x")
        return None
    import fcntl

    while True:
        file = io.FileIO(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_NOFOLLOW, 0o666), "w")
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            return None
        except OSError:  # some network file systems have no locks
            pass
        if _is_at(file, path):  # else its last holder has just moved it
            file.truncate(0)
            return file
        file.close()


def discard(file: io.FileIO, path: Path) -> None:
    """Remove it before the lock goes, unless it has been put in place."""
    with file, suppress(OSError):
        if not file.closed and _is_at(file, path):
            close_on_windows(file)
            path.unlink()


def close_on_windows(file: io.FileIO) -> None:
    """There, an open file can be neither moved nor removed."""
    if sys.platform == "win32":
        file.close()


def _is_at(file: io.FileIO, path: Path) -> bool:
    try:
        return os.path.samestat(os.fstat(file.fileno()), path.stat())
    except FileNotFoundError:
        return False
