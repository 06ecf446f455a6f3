"""The time that a piece of work has left."""

from collections.abc import Callable
from numbers import Real
from time import perf_counter

from nurikave.errors import InputError, OutOfTimeError

DEFAULT_TIMEOUT = 60.0


class Deadline:
    """Starts when it is made. Work polls it; in a worker, work that overruns it is killed."""

    def __init__(self, seconds: float, on_keep: Callable[[object], None] | None = None) -> None:
        self.seconds = require_timeout(seconds)
        self._start = perf_counter()
        self._end = self._start + self.seconds
        self._on_keep = on_keep

    @property
    def elapsed(self) -> float:
        return perf_counter() - self._start

    @property
    def remaining(self) -> float:
        return max(0.0, self._end - perf_counter())

    def check(self) -> None:
        if perf_counter() >= self._end:
            raise self.error()

    def error(self) -> OutOfTimeError:
        return OutOfTimeError(f"time ran out after {self.seconds:g} s")

    def keep(self, partial: object) -> None:
        """Hand over the best result so far, which outlives a worker that is killed."""
        if self._on_keep:
            self._on_keep(partial)


def require_timeout(seconds: float) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not float(seconds) > 0:
        raise InputError(f"the time-out is a number of seconds above 0, not {seconds!r}")
    return float(seconds)
