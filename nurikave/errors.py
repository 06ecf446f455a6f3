"""Every error that the package raises on purpose."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

Limit = Literal["timeout", "cpu_limit", "conflict_limit", "memory"]
Cause = Literal[Limit, "crash", "cancelled"]


class NurikaveError(Exception):
    """The root of every error that the package raises on purpose.

    Examples
    --------
    >>> try:
    ...     nk.parse("no puzzle")
    ... except nk.NurikaveError as error:
    ...     print(error)
    input: no puzzle was found in it
    """


class InputError(NurikaveError, ValueError):
    """A puzzle, a file or an argument is not acceptable. The message names the cause.

    It is also a ``ValueError``.

    Examples
    --------
    >>> try:
    ...     nk.Puzzle("cave", 0, 3, {})
    ... except nk.InputError as error:
    ...     print(error)
    a board has 1 to 128 cells a side, not 0×3
    """


class OutputError(InputError, OSError):
    """A result cannot be written. The message names the file and the cause."""


class MissingExtraError(NurikaveError, ImportError):
    """An optional library is needed and is not installed."""


class LimitError(NurikaveError):
    """Work was stopped at a limit, before it was done."""

    limit: Limit = "timeout"


class OutOfTimeError(LimitError):
    """The time-out passed before the work was done.

    Functions whose result can say so, such as `check` and `grade`, do not raise it.

    Examples
    --------
    >>> try:
    ...     nk.generate("nurikabe", rows=100, timeout=1e-9)
    ... except nk.OutOfTimeError:
    ...     print("too large")
    too large
    """


class CpuLimitError(OutOfTimeError):
    """The work needed more of the processor's time than it was given."""

    limit = "cpu_limit"


class ConflictLimitError(LimitError):
    """A solver needed more conflicts than it was given."""

    limit = "conflict_limit"


class MemoryLimitError(LimitError):
    """The work needed more memory than NURIKAVE_MEMORY_MB allows."""

    limit = "memory"


class NotUniqueError(NurikaveError):
    """A puzzle has no solution, or several."""


class CertificateError(NurikaveError):
    """A certificate does not prove its claim."""


class SolverError(NurikaveError):
    """A solver gave up or failed, and so proved nothing."""


class WrongAnswerError(NurikaveError):
    """A method gave an answer that the referee or another method refutes: a bug in one of them."""


class WorkerLostError(NurikaveError):
    """A task gave no result. `partial` is what it last passed to `Deadline.keep`, or None."""

    def __init__(
        self,
        message: str,
        cause: Cause,
        seconds: float,
        cpu_seconds: float | None = None,
        partial: Any = None,
    ) -> None:
        super().__init__(message, cause, seconds, cpu_seconds, partial)
        self.cause = cause
        self.seconds = seconds
        self.cpu_seconds = cpu_seconds
        self.partial = partial

    @property
    def crash(self) -> str | None:
        """The message, unless the work merely met a limit."""
        return str(self) if self.cause == "crash" else None

    @property
    def limit(self) -> Limit | None:
        return None if self.cause == "crash" or self.cause == "cancelled" else self.cause

    def __str__(self) -> str:
        return str(self.args[0])


@contextmanager
def naming_errors(name: str) -> Iterator[None]:
    """The system's errors on a write do not say which file it was."""
    try:
        yield
    except (OutputError, BrokenPipeError):
        raise
    except OSError as error:
        named = OutputError(f"cannot write {name}: {error.strerror or error}")
        named.errno = error.errno
        raise named from error
