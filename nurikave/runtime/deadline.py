"""The limits on a piece of work: its time, its memory, and whether it is still wanted."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from numbers import Real
from time import perf_counter
from typing import TYPE_CHECKING

from nurikave.errors import InputError, MemoryLimitError, OutOfTimeError

if TYPE_CHECKING:
    from threading import Event

DEFAULT_TIMEOUT = 60.0

cancellation: "ContextVar[Event | None]" = ContextVar("cancellation", default=None)
"""Once this event is set, the current thread's work is stopped, here or in a worker."""

_DEFAULT_MEMORY_MB = "1750"
_LOOK_INTERVAL = 0.025  # seconds between looks at whether the work is still wanted


class Deadline:
    """Starts when it is made. Work polls it; in a worker, work that overruns it is killed."""

    def __init__(
        self, seconds: float, on_keep: Callable[[object], None] | None = None, spent: float = 0.0
    ) -> None:
        self.seconds = require_timeout(seconds)
        self._start = perf_counter() - spent
        self._end = self._start + self.seconds
        self._next_look = min(self._end, self._start + _LOOK_INTERVAL)
        self._on_keep = on_keep
        self._memory_limit = memory_limit()

    @property
    def elapsed(self) -> float:
        return perf_counter() - self._start

    @property
    def remaining(self) -> float:
        return max(0.0, self._end - perf_counter())

    def checked_remaining(self) -> float:
        """The time-out for a part of the work. Raises OutOfTimeError if no time is left."""
        if not (seconds := self.remaining):
            raise self.error()
        return seconds

    def check(self) -> None:
        """Raises OutOfTimeError at the end, and CancelledError once the work is not wanted."""
        if (now := perf_counter()) < self._next_look:
            return
        if now >= self._end:
            raise self.error()
        stop_if_cancelled()
        self._next_look = min(self._end, now + _LOOK_INTERVAL)

    def check_memory(self, held: int) -> None:
        """For work that grows as it runs. It counts its own bytes, since the process is shared."""
        if held > self._memory_limit:
            raise memory_error(self._memory_limit)

    @contextmanager
    def calling_at_end(self, stop: Callable[[], object]) -> Iterator[None]:
        """For work that cannot poll. `stop` is not called once the block has ended."""
        import threading

        timer = threading.Timer(min(self.remaining, threading.TIMEOUT_MAX), stop)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()

    def postpone(self, seconds: float) -> None:
        """So many seconds were no part of the work."""
        self._start += seconds
        self._end += seconds

    def error(self) -> OutOfTimeError:
        return time_error(self.seconds)

    def keep(self, partial: object) -> None:
        """Hand over the best result so far, which outlives a worker that is killed."""
        if self._on_keep:
            self._on_keep(partial)


def stop_if_cancelled() -> None:
    if (cancelled := cancellation.get()) and cancelled.is_set():
        from concurrent.futures import CancelledError

        raise CancelledError


def require_timeout(seconds: float) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, (float, Real)) or not seconds > 0:
        raise InputError(f"the time-out is a number of seconds above 0, not {seconds!r}")
    return float(seconds)


def time_error(seconds: float) -> OutOfTimeError:
    return OutOfTimeError(f"time ran out after {seconds:g} s")


def memory_error(limit: int) -> MemoryLimitError:
    return MemoryLimitError(f"it needed over {limit >> 20} MB; NURIKAVE_MEMORY_MB sets the limit")


def memory_limit() -> int:
    """In bytes."""
    megabytes = os.environ.get("NURIKAVE_MEMORY_MB", _DEFAULT_MEMORY_MB)
    if not megabytes.isdecimal():
        raise InputError(f"NURIKAVE_MEMORY_MB is a whole number of megabytes, not {megabytes!r}")
    return int(megabytes) << 20


def resident_bytes(process_id: int) -> int:
    import psutil

    try:
        return psutil.Process(process_id).memory_info().rss
    except psutil.Error:
        return 0
