"""A process together with all that it has started: their time, their memory and their end."""

import os
import signal
import sys
from contextlib import suppress

import psutil

SCRATCH = "NURIKAVE_SCRATCH"  # names a worker's folder, which its owner removes
_SET_CHILD_SUBREAPER = 36


def scratch_folder() -> str | None:
    """Where a temporary file is removed even if this process is killed. None outside a worker."""
    if folder := os.environ.get(SCRATCH):
        os.makedirs(folder, mode=0o700, exist_ok=True)
    return folder


def descendants(pid: int) -> list[psutil.Process]:
    """This reads the whole table of processes, and so takes milliseconds."""
    try:
        return psutil.Process(pid).children(recursive=True)
    except psutil.Error:
        return []


def has_children() -> bool:
    """Of this process, and quick. It reaps those that have ended."""
    if sys.platform == "win32":
        return bool(descendants(os.getpid()))
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except ChildProcessError:
        return False
    return True


def adopt_orphans() -> None:
    """On Linux, a descendant then stays one when its parent ends."""
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def reaped_cpu_seconds() -> float:
    """Of this process's children that have ended. Windows does not tell."""
    if sys.platform == "win32":
        return 0.0
    import resource

    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cpu_seconds_of(processes: list[psutil.Process]) -> float:
    """With that of their children that have ended."""
    total = 0.0
    for process in processes:
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:4])
    return total


def memory_of(processes: list[psutil.Process], *, exactly: bool = False) -> int:
    """A page that several share is counted for each, unless `exactly`, which is slow."""
    total = 0
    for process in processes:
        with suppress(psutil.Error):
            total += (exactly and _own_memory(process)) or process.memory_info().rss
    return total


def _own_memory(process: psutil.Process) -> int | None:
    """None where the system keeps it from us, as macOS does of any other process."""
    try:
        memory = process.memory_full_info()
    except (psutil.AccessDenied, OSError):
        return None
    return getattr(memory, "pss", None) or memory.uss


def kill_descendants(leader: int) -> None:
    """Those that left its group are found by descent, and those that lost their parent by group.
    The leader is in that group too."""
    for process in descendants(leader):
        with suppress(psutil.Error):
            process.kill()
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)
