"""The limits on a piece of work: its time, conflicts and memory, and whether it is still wanted."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from numbers import Real
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from nurikave.arguments import require_positive
from nurikave.errors import (
    ConflictLimitError,
    CpuLimitError,
    InputError,
    MemoryLimitError,
    OutOfTimeError,
)
from nurikave.wording import plural

if TYPE_CHECKING:
    from threading import Event

DEFAULT_TIMEOUT = 60.0

cancellation: "ContextVar[Event | None]" = ContextVar("cancellation", default=None)
"""Once this event is set, the current thread's work is stopped, here or in a worker."""

_DEFAULT_MEMORY_MB = "1750"
_BYTES_FOR_PYTHON = 64 << 20  # and for what the allocator holds back
_LOOK_INTERVAL = 0.025  # seconds between looks at whether the work is still wanted
_MOST_CONFLICTS = 2**31 - 1  # that every solver can be told


class Limits(NamedTuple):
    """What one run may use. The first that it reaches stops it."""

    timeout: float
    cpu_limit: float | None = None
    conflict_limit: int | None = None


class Deadline:
    """Starts when it is made. Work polls it; in a worker, work that overruns it is killed."""

    cpu_limit: float | None = None
    conflict_limit: int | None = None

    def __init__(
        self, seconds: float, on_keep: Callable[[object], None] | None = None, spent: float = 0.0
    ) -> None:
        self.seconds = require_timeout(seconds)
        self._start = perf_counter() - spent
        self._end = self._start + self.seconds
        self._next_look = min(self._end, self._start + _LOOK_INTERVAL)
        self._on_keep = on_keep
        self._memory_limit = memory_limit()

    def impose(self, limits: Limits, cpu_seconds: Callable[[], float]) -> None:
        """Add the limits other than the time-out. `cpu_seconds` tells what the work has used."""
        _, self.cpu_limit, self.conflict_limit = limits
        self._cpu_seconds = cpu_seconds

    @property
    def is_out_of_cpu(self) -> bool:
        return self.cpu_limit is not None and self._cpu_seconds() >= self.cpu_limit

    def conflicts_left(self, used: int) -> int | None:
        """None if there is no limit. Raises ConflictLimitError if none are left."""
        if self.conflict_limit is None:
            return None
        if used >= self.conflict_limit:
            raise conflict_error(self.conflict_limit)
        return self.conflict_limit - used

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

    def part(self, share: float) -> "Deadline":
        """For a part of the work, with this share of the time that is left by each clock."""
        part = Deadline(share * self.checked_remaining())
        if self.cpu_limit is not None:
            used = self._cpu_seconds()
            cpu_limit = used + share * (self.cpu_limit - used)
            part.impose(Limits(part.seconds, cpu_limit), self._cpu_seconds)
        return part

    def check(self) -> None:
        """Raises OutOfTimeError at the end, and CancelledError once the work is not wanted."""
        if (now := perf_counter()) < self._next_look:
            return
        if now >= self._end or self.is_out_of_cpu:
            raise self.error()
        stop_if_cancelled()
        self._next_look = min(self._end, now + _LOOK_INTERVAL)

    @property
    def most_bytes(self) -> int:
        """What the work's own data may take of the memory limit."""
        return self._memory_limit - min(_BYTES_FOR_PYTHON, self._memory_limit // 2)

    def check_memory(self, held: int) -> None:
        """For work that grows as it runs. It counts its own bytes, since the process is shared."""
        if held > self.most_bytes:
            raise memory_error(self._memory_limit)

    @contextmanager
    def calling_at_end(self, stop: Callable[[], object]) -> Iterator[None]:
        """For work that cannot poll. `stop` is not called once the block has ended."""
        import threading

        ended = threading.Event()
        longest = threading.TIMEOUT_MAX if self.cpu_limit is None else _LOOK_INTERVAL

        def watch() -> None:  # it goes on, since a solver that has not started yet misses a stop
            while not ended.wait(min(self.remaining or _LOOK_INTERVAL, longest)):
                if not self.remaining or self.is_out_of_cpu:
                    stop()

        (timer := threading.Thread(target=watch)).start()
        try:
            yield
        finally:
            ended.set()
            timer.join()

    def postpone(self, seconds: float) -> None:
        """So many seconds were no part of the work."""
        self._start += seconds
        self._end += seconds

    def error(self) -> OutOfTimeError:
        if self.cpu_limit and self.is_out_of_cpu:
            return cpu_error(self.cpu_limit)
        return time_error(self.seconds)

    def keep(self, partial: object) -> None:
        """Hand over the best result so far, which outlives a worker that is killed."""
        if self._on_keep:
            self._on_keep(partial)


def stop_if_cancelled() -> None:
    if (cancelled := cancellation.get()) and cancelled.is_set():
        from concurrent.futures import CancelledError

        raise CancelledError


def require_timeout(seconds: float, name: str = "the time-out") -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, (float, Real)) or not seconds > 0:
        raise InputError(f"{name} is a number of seconds above 0, not {seconds!r}")
    return float(seconds)


def require_limits(timeout: float, cpu_limit: float | None, conflict_limit: int | None) -> Limits:
    if cpu_limit is not None:
        cpu_limit = require_timeout(cpu_limit, "the CPU limit")
    if conflict_limit is not None:
        conflict_limit = require_positive("the conflict limit", conflict_limit)
        conflict_limit = min(conflict_limit, _MOST_CONFLICTS)
    return Limits(require_timeout(timeout), None if cpu_limit == inf else cpu_limit, conflict_limit)


def time_error(seconds: float) -> OutOfTimeError:
    return OutOfTimeError(f"time ran out after {seconds:g} s")


def cpu_error(seconds: float) -> CpuLimitError:
    return CpuLimitError(f"it reached the CPU limit of {seconds:g} s")


def conflict_error(limit: int) -> ConflictLimitError:
    return ConflictLimitError(f"it reached the limit of {plural(limit, 'conflict')}")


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
