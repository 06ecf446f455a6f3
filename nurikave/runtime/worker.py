"""The program that a worker process runs: take a task, do it, send the result, repeat."""

import gc
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from importlib import import_module

from nurikave.errors import NurikaveError
from nurikave.runtime.deadline import Deadline

STARTED, KEPT, RETURNED, RAISED = range(4)
_SELF_DESTRUCT_DELAY = 5  # seconds past the time-out; by then a living parent has killed it
_LONGEST_ALARM = 10**8
_GARBAGE_BETWEEN_TASKS = 10_000


def serve() -> None:
    # The pipes move aside, so that whatever a solver or a plugin prints cannot corrupt them.
    tasks, results = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    threading.Thread(target=_exit_with_parent, args=(os.getppid(),), daemon=True).start()
    # Encodings are made of many small lists and few cycles: frequent collection only costs time.
    gc.set_threshold(200_000)

    def send(tag: int, value: object) -> None:
        results.write(pickle.dumps((tag, value)))
        results.flush()

    while True:
        try:
            _run(send, *pickle.load(tasks))
        except (EOFError, BrokenPipeError):
            os._exit(0)
        if gc.get_count()[0] > _GARBAGE_BETWEEN_TASKS:  # few objects can hold a solver's memory
            gc.collect(1)


def _run(
    send: Callable[[int, object], None],
    task: bytes,
    timeout: float,
    spent: float,
    preload: tuple[str, ...],
    path: list[str],
) -> None:
    sys.path[:] = path
    try:
        for module in preload:
            import_module(module)
        function = pickle.loads(task)
        send(STARTED, time.process_time())
        _set_alarm(min(timeout + _SELF_DESTRUCT_DELAY, _LONGEST_ALARM))
        send(RETURNED, function(Deadline(timeout, lambda partial: send(KEPT, partial), spent)))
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


def _set_alarm(seconds: float) -> None:
    """Unlike a thread, the alarm ends an orphan even inside a solver that holds the GIL."""
    if hasattr(signal, "alarm"):
        signal.alarm(int(seconds))


def _exit_with_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(0)
