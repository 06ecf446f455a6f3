"""One persistent pool of killable worker processes.

Some solvers cannot be interrupted, and some crash when they are. So each runs in a process of its
own, which is killed when it overruns, grows too large or is no longer wanted. Whatever it has
started counts as its own, and ends with its task. Workers are plain subprocesses: scripts need no
``__main__`` guard, and a Dask worker may start them too.
"""

import atexit
import math
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import TypeVar, cast

import cloudpickle
import psutil

from nurikave.errors import Cause, InputError, NurikaveError, WorkerLostError
from nurikave.runtime import processes
from nurikave.runtime.batch import result_of
from nurikave.runtime.deadline import (
    Deadline,
    cancellation,
    cpu_error,
    memory_error,
    memory_limit,
    require_timeout,
    resident_bytes,
    time_error,
)
from nurikave.runtime.worker import (
    KEPT,
    PAUSED,
    RAISED,
    RESUMED,
    RETIRING,
    RETURNED,
    STARTED,
    UNTIMED_CHILD,
    helpers,
    off_the_clock,
)

T = TypeVar("T")

_GRACE = 0.25  # seconds in which work may notice its deadline and answer by itself
_WATCH_INTERVAL = 0.04
_CHILDREN_INTERVAL = 0.25  # between searches for a worker's children, which cost more
_SIGNALS_FROM_OUTSIDE = 1, 2, 3, 9, 15  # HUP, INT, QUIT, KILL and TERM
_BOOT = (
    "import sys; sys.path[:] = sys.argv[2:]; "
    "from nurikave.runtime.worker import serve; serve(int(sys.argv[1]))"
)

_signals: ContextVar[list[int] | None] = ContextVar("signals", default=None)


def isolate(
    task: Callable[[Deadline], T],
    timeout: float,
    preload: tuple[str, ...] = (),
    spent: float = 0.0,
    cpu_left: float = math.inf,
) -> T:
    """Run `task` in a worker and wait for it. Its deadline starts once `preload` is imported,
    with `spent` seconds of the time-out already gone. It is also killed if it, with all that it
    starts, overruns `cpu_left` seconds of CPU time.

    The package's own errors pass through; anything else that goes wrong is a `WorkerLostError`.
    """
    request = _pickled(task), require_timeout(timeout), spent, preload, _import_path()
    with ExitStack() as start_up:
        if not _pool.has_ready(preload):  # a task that calls this is not charged for the wait
            start_up.enter_context(off_the_clock())
        worker = _pool.take()
        try:
            worker.modules.update(preload)
            worker.reusable = False  # until it has answered, so that Ctrl-C leaves no stale reply
            run = partial(worker.run, pickle.dumps(request), timeout, spent, cpu_left)
            return cast(T, _interruptibly(partial(run, start_up.close)))
        finally:
            if worker.signal in _SIGNALS_FROM_OUTSIDE and (noted := _signals.get()) is not None:
                noted.append(worker.signal)
            _pool.give_back(worker)


@contextmanager
def outside_signals() -> Iterator[list[int]]:
    """Gathers the signals by which another process ends this thread's workers. A task that is
    lost in that way says nothing about its method."""
    token = _signals.set(noted := list[int]())
    try:
        yield noted
    finally:
        _signals.reset(token)


def _interruptibly(read: Callable[[], T]) -> T:
    """On Windows, Ctrl-C does not end a read from a pipe. So there the main thread only waits."""
    if sys.platform != "win32" or threading.current_thread() is not threading.main_thread():
        return read()
    reader = ThreadPoolExecutor(1)
    try:
        return result_of(reader.submit(read))
    finally:
        reader.shutdown(wait=False)


def retire_workers() -> None:
    """Later tasks get new workers, which import every module afresh."""
    _pool.retire()


class _Worker:
    def __init__(self) -> None:
        self.memory_limit = memory_limit()
        self.scratch = os.path.join(tempfile.gettempdir(), f"nurikave-{os.urandom(8).hex()}")
        self.process = subprocess.Popen(
            [sys.executable, "-c", _BOOT, str(os.getpid()), *_import_path()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl-C is the parent's to handle, on Windows too
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            env={"OPENBLAS_NUM_THREADS": "1", **os.environ, processes.SCRATCH: self.scratch},
        )
        helpers.add(self.process.pid)
        self.pid = self.process.pid  # until it tells its own: that one may be a launcher's
        self.modules: set[str] = set()
        self.reusable = True
        self.retired = False
        self.cancelled: threading.Event | None = None
        self.killed_for: Cause | None = None
        self.signal = 0  # that it died of, if we did not kill it
        self.started = self.kill_at = self._next_search = math.inf
        self.cpu_left = math.inf
        self._next_cpu_look, self._is_paused = 0.0, False
        self._cpu_start: float | None = None
        self._cpu_at_kill: float | None = None

    def run(
        self,
        request: bytes,
        timeout: float,
        spent: float,
        cpu_left: float,
        on_start: Callable[[], None],
    ) -> object:
        assert self.process.stdin and self.process.stdout
        tag = value = kept = self._cpu_start = None
        is_timed = True
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            self.process.stdin.write(request)
            self.process.stdin.flush()
            while tag not in (RETURNED, RAISED):
                tag, value = pickle.load(self.process.stdout)
                if tag == STARTED:
                    self.pid, self._cpu_start = value
                    self._next_search = time.monotonic() + _CHILDREN_INTERVAL
                    self.started = time.monotonic() - spent
                    self.kill_at = self.started + timeout + _GRACE
                    self.cpu_left = cpu_left
                    on_start()
                elif tag == KEPT:
                    kept = value
                elif tag == PAUSED:
                    self.kill_at, self._is_paused = math.inf, True
                elif tag == RESUMED and self._cpu_start is not None:
                    self.started += value[0]
                    self._cpu_start += value[1]
                    self._is_paused = False
                    self.kill_at = self.started + timeout + _GRACE
                elif tag == RETIRING:
                    self.retired = True
                elif tag == UNTIMED_CHILD:
                    is_timed = False
            self.reusable = True
        if tag == RETURNED:
            return value
        cpu_seconds = self._task_cpu_seconds() if is_timed else None
        used = max(spent, time.monotonic() - self.started), cpu_seconds
        if tag != RAISED:
            cause = self.killed_for or "crash"
            raise WorkerLostError(self._why_lost(cause, timeout), cause, *used, kept)
        expected, summary, trace = cast(tuple[NurikaveError | None, str, str], value)
        error = expected or WorkerLostError(f"it failed with {summary}", "crash", *used, kept)
        error.add_note(f"In the worker:\n{trace}")
        raise error

    def watch(self) -> None:
        now = time.monotonic()
        if self.killed_for:
            return
        if self.cancelled and self.cancelled.is_set():
            self.killed_for = "cancelled"
        elif now > self.kill_at:
            self.killed_for = "timeout"
        elif self._is_out_of_cpu(now):
            self.killed_for = "cpu_limit"
        elif now > self.started + 2 * _WATCH_INTERVAL and self._is_too_large(now):
            self.killed_for = "memory"
        if self.killed_for:
            self._cpu_at_kill = self._cpu_seconds()
            self.kill()

    def kill(self) -> None:
        processes.kill_descendants(self.process.pid)
        self.process.kill()
        shutil.rmtree(self.scratch, ignore_errors=True)

    def close(self) -> None:
        self.kill()
        with suppress(OSError), self.process:  # closes the pipes and reaps the process
            pass
        helpers.discard(self.process.pid)

    def _is_out_of_cpu(self, now: float) -> bool:
        if self.cpu_left == math.inf or self._is_paused or now < self._next_cpu_look:
            return False
        self._next_cpu_look = now + _GRACE / 2
        return (self._task_cpu_seconds() or 0.0) > self.cpu_left + _GRACE

    def _is_too_large(self, now: float) -> bool:
        if (own := resident_bytes(self.pid)) > self.memory_limit or now < self._next_search:
            return own > self.memory_limit
        self._next_search = now + _CHILDREN_INTERVAL
        family = self._family()
        return all(
            processes.memory_of(family, exactly=exactly) > self.memory_limit
            for exactly in (False, True)
        )

    def _family(self) -> list[psutil.Process]:
        with suppress(psutil.Error):  # a dead worker can still tell its time, until it is reaped
            return [psutil.Process(self.pid), *processes.descendants(self.pid)]
        return []

    def _cpu_seconds(self) -> float | None:
        return processes.cpu_seconds_of(family) if (family := self._family()) else None

    def _task_cpu_seconds(self) -> float | None:
        if (now := self._cpu_at_kill or self._cpu_seconds()) is None:
            return None
        return 0.0 if self._cpu_start is None else max(0.0, now - self._cpu_start)

    def _why_lost(self, cause: Cause, timeout: float) -> str:
        if cause == "timeout":
            return str(time_error(timeout))
        if cause == "cpu_limit":
            return str(cpu_error(self.cpu_left))
        if cause == "memory":
            return str(memory_error(self.memory_limit))
        if cause == "cancelled":
            return "it was cancelled"
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(1)
        status = self.process.returncode or 0
        self.signal = max(0, -status)
        return f"the worker died ({f'signal {-status}' if status < 0 else f'status {status}'})"


class _Pool:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._lock = threading.Lock()
        self._watched = False

    def has_ready(self, modules: tuple[str, ...]) -> bool:
        with self._lock:
            return bool(self._idle) and self._idle[-1].modules.issuperset(modules)

    def take(self) -> _Worker:
        with self._lock:
            while self._idle and self._idle[-1].process.poll() is not None:
                self._idle.pop().close()
            worker = self._idle.pop() if self._idle else _Worker()
            worker.cancelled = cancellation.get()
            worker.started = worker.kill_at = worker.cpu_left = math.inf
            self._busy.add(worker)
            if not self._watched:
                self._watched = True
                threading.Thread(target=self._watch, daemon=True).start()
        return worker

    def give_back(self, worker: _Worker) -> None:
        with self._lock:
            self._busy.discard(worker)
            if worker.reusable and not (worker.killed_for or worker.retired):
                self._idle.append(worker)
                return
        worker.close()

    def retire(self) -> None:
        with self._lock:
            for worker in self._busy:
                worker.retired = True
            while self._idle:
                self._idle.pop().close()

    def close(self) -> None:
        self.retire()
        with self._lock:
            for worker in self._busy:
                worker.kill()

    def _watch(self) -> None:
        while True:
            time.sleep(_WATCH_INTERVAL)
            with self._lock:
                for worker in self._busy:
                    worker.watch()
                if not self._busy:
                    self._watched = False
                    return


def _pickled(task: object) -> bytes:
    try:
        return cast(bytes, cloudpickle.dumps(task))
    except (pickle.PicklingError, TypeError, RecursionError) as error:
        raise InputError(f"the method or puzzle cannot be sent to a worker: {error}") from error


def _import_path() -> list[str]:
    return [entry if os.path.isabs(entry) else os.path.abspath(entry) for entry in sys.path]


_pool = _Pool()
atexit.register(_pool.close)
if hasattr(os, "register_at_fork"):  # two processes on one pipe would read each other's answers
    os.register_at_fork(after_in_child=_pool.reset)
