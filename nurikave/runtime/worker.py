"""The program that a worker process runs: take a task, do it, send the result, repeat."""

import faulthandler
import gc
import math
import os
import pickle
import shutil
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module

import psutil

from nurikave.errors import NurikaveError
from nurikave.runtime import processes
from nurikave.runtime.deadline import Deadline

STARTED, KEPT, PAUSED, RESUMED, RETIRING, UNTIMED_CHILD, RETURNED, RAISED = range(8)

helpers: set[int] = set()
"""The process ids of this process's own workers, which outlive a task on purpose."""

_SELF_DESTRUCT_DELAY = 5  # seconds past the time-out; by then a living owner has killed it
_LONGEST_ALARM = 4_000_000  # seconds; Windows waits for at most 49 days
_GARBAGE_BETWEEN_TASKS = 10_000
_CHILD_EVENTS = {"subprocess.Popen", "_winapi.CreateProcess", "os.fork", "os.spawn", "os.system"}


class _Task:
    """What a worker is doing now."""

    def __init__(self, send: Callable[[int, object], None], deadline: Deadline) -> None:
        self.send, self.deadline = send, deadline
        self.pausing = threading.Lock()
        self.has_started_child = False


_task: _Task | None = None
_unclocked_cpu = 0.0


def serve(owner: int) -> None:
    # The pipes move aside, so that whatever a solver or a plugin prints cannot corrupt them.
    tasks, results = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    processes.adopt_orphans()
    if sys.platform != "linux":
        sys.addaudithook(_note_child)
    threading.Thread(target=_exit_with, args=(owner, os.getppid()), daemon=True).start()
    # Encodings are made of many small lists and few cycles: frequent collection only costs time.
    gc.set_threshold(200_000)
    sending = threading.Lock()

    def send(tag: int, value: object) -> None:
        message = pickle.dumps((tag, value))
        with sending:
            results.write(message)
            results.flush()

    def disown() -> None:
        """A child that a task forks has no say in the task's clock, and must not hold the pipe
        open, or this process's death would go unseen."""
        global _task
        _task = None
        os.dup2(0, results.fileno(), inheritable=False)

    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=disown)
    while True:
        try:
            _run(send, *pickle.load(tasks))
        except (EOFError, BrokenPipeError):
            _exit()
        if gc.get_count()[0] > _GARBAGE_BETWEEN_TASKS:  # few objects can hold a solver's memory
            gc.collect(1)


def cpu_seconds() -> float:
    """Of this worker and all that it has started, but for what was off the clock.

    It reaps children, so call it only before and after a user's code. On Windows, which forgets
    the time of a child that has ended, it is NaN once the task has started one.
    """
    if sys.platform == "win32" and _task and _task.has_started_child:
        return math.nan
    return _tree_cpu_seconds(may_have_children=processes.has_children()) - _unclocked_cpu


def least_cpu_seconds() -> float:
    """As `cpu_seconds` but for living children. It is quick, and may be called at any time."""
    return _tree_cpu_seconds(may_have_children=False) - _unclocked_cpu


@contextmanager
def off_the_clock() -> Iterator[None]:
    """In a worker, the block is no part of its task's time. Elsewhere this does nothing."""
    global _unclocked_cpu
    task = _task
    if task is None or not task.pausing.acquire(blocking=False):
        yield
        return
    started, cpu_start = time.perf_counter(), _tree_cpu_seconds()
    task.send(PAUSED, None)
    _set_alarm(0)
    try:
        yield
    finally:
        cpu = _tree_cpu_seconds() - cpu_start
        seconds = time.perf_counter() - started
        _unclocked_cpu += cpu
        task.deadline.postpone(seconds)
        task.send(RESUMED, (seconds, cpu))
        _set_alarm(task.deadline.remaining + _SELF_DESTRUCT_DELAY)
        task.pausing.release()


def retire_after_task() -> None:
    """In a worker, no later task comes to it. Elsewhere this does nothing."""
    if _task:
        _task.send(RETIRING, None)


def _run(
    send: Callable[[int, object], None],
    task: bytes,
    timeout: float,
    spent: float,
    preload: tuple[str, ...],
    path: list[str],
) -> None:
    global _task
    sys.path[:] = path
    try:
        try:
            for module in preload:
                import_module(module)
            function = pickle.loads(task)
            send(STARTED, (os.getpid(), cpu_seconds() + _unclocked_cpu))
            _set_alarm(timeout + _SELF_DESTRUCT_DELAY)
            _task = _Task(send, Deadline(timeout, lambda partial: send(KEPT, partial), spent))
            result = function(_task.deadline)
        finally:
            _task = None
            if _has_stray_children():  # a new worker will not miss them, as this one might
                send(RETIRING, None)
        send(RETURNED, result)
    except Exception as error:
        expected = error if isinstance(error, NurikaveError) else None
        send(RAISED, (expected, describe(error), traceback.format_exc()))
    finally:
        _set_alarm(0)


def describe(error: Exception) -> str:
    """An unexpected error in one line, with the place where it was raised."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"in {frame.name}, line {frame.lineno}"  # pickled functions lose their file's name
    where = "" if isinstance(error, SyntaxError) else f" ({place})"  # that one names its own
    return f"{type(error).__name__}: {error}{where}"


def _note_child(event: str, arguments: object) -> None:
    """Only Linux tells the owner how long a lost worker's ended children ran."""
    if event in _CHILD_EVENTS and _task and not _task.has_started_child:
        _task.has_started_child = True
        _task.send(UNTIMED_CHILD, None)


def _tree_cpu_seconds(*, may_have_children: bool = True) -> float:
    living = processes.descendants(os.getpid()) if may_have_children else []
    return time.process_time() + processes.reaped_cpu_seconds() + processes.cpu_seconds_of(living)


def _has_stray_children() -> bool:
    if not processes.has_children():
        return False
    return any(child.pid not in helpers for child in psutil.Process().children())


def _set_alarm(seconds: float) -> None:
    """Unlike a Python thread, this ends an orphan even inside a solver that holds the GIL."""
    seconds = int(min(seconds, _LONGEST_ALARM))
    if hasattr(signal, "alarm"):
        signal.alarm(seconds)
    elif seconds:  # on Windows, a watchdog that runs in C
        faulthandler.dump_traceback_later(seconds, exit=True)
    else:
        faulthandler.cancel_dump_traceback_later()


def _exit_with(owner: int, parent: int) -> None:
    """They differ where a launcher stands between, as in a virtual environment on Windows."""
    while os.getppid() == parent and psutil.pid_exists(owner):
        time.sleep(0.5)
    _exit()


def _exit() -> None:
    shutil.rmtree(os.environ[processes.SCRATCH], ignore_errors=True)
    processes.kill_descendants(os.getpid())
    os._exit(0)
