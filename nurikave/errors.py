"""Every error that the package raises on purpose."""


class NurikaveError(Exception):
    """The root of the package's errors."""


class InputError(NurikaveError, ValueError):
    """A puzzle, a file or an argument is not acceptable. The message names the cause."""


class MissingExtraError(NurikaveError, ImportError):
    """An optional library is needed and is not installed."""


class OutOfTimeError(NurikaveError):
    """The time-out passed before the work was done."""


class NotUniqueError(NurikaveError):
    """A puzzle has no solution, or several."""


class WrongAnswerError(NurikaveError):
    """A method gave an answer that the referee or another method refutes: a bug in one of them."""
