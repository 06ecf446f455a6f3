"""A method that is a function from outside: what it declares, and what each run gives it."""

import inspect
from collections.abc import Callable, Generator
from dataclasses import replace
from functools import partial
from typing import Any

from nurikave.board import Shading
from nurikave.errors import InputError, SolverError
from nurikave.plain_data import FrozenDict, json_object
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline
from nurikave.solving.methods import Method

_KEYWORDS = "seed", "conflict_limit", "statistics", "check_limits", "marks"
_USUAL_STATISTICS = "variables", "constraints", "cut_rounds", "cuts", "conflicts", "build_seconds"


def outside_method(method: Method) -> Method:
    """The method, with what its function's parameters ask of each run."""
    assert method.function
    name, keywords = method.name, _asked_by(method.function)
    for option in method.own_options:
        if option.key in _KEYWORDS:
            raise InputError(f"{option.key} is given by each run, and so cannot be an option")
        if not any(_takes(each, option.key) for each in (method.function, method.cuts) if each):
            raise InputError(f"{name} has the option {option.key}, but no such parameter")
    if "conflict_limit" in keywords and "statistics" not in keywords:
        raise InputError(
            f"{name} asks for conflict_limit, so it needs statistics for its conflicts"
        )
    return replace(method, keywords=keywords, takes_seed=bool(method.backend or "seed" in keywords))


class OutsideRun:
    """The method's functions, with their options and what they ask of this run."""

    def __init__(
        self, method: Method, deadline: Deadline, seed: int = 0, marks: Shading | None = None
    ) -> None:
        assert method.function
        self._name, self._deadline = method.name, deadline
        self._told: dict[str, Any] = {}
        self._stop: Exception | None = None
        given = seed, deadline.conflict_limit, self._told, self._check_limits, marks
        asked = {
            k: value for k, value in zip(_KEYWORDS, given, strict=True) if k in method.keywords
        }
        self.function = partial(_with_options(method.function, method), **asked)
        self.cuts = method.cuts and _with_options(method.cuts, method)

    def statistics(self) -> dict[str, Any]:
        """As fields of `Statistics`."""
        told = json_object(self._told)
        for key, value in told.items():
            if not (isinstance(key, str) and isinstance(value, int | float | None)):
                raise InputError(f"the statistics of {self._name} are numbers, but {key} is not")
        usual = {key: told.pop(key) for key in _USUAL_STATISTICS if key in told}
        return usual | {"extra": FrozenDict(told) or None}

    def claims(self, puzzle: Puzzle) -> Generator[object, None, None]:
        """Of a function with no backend. If it ends at a limit, that is no proof. At its conflict
        limit, it may return True to say that it has finished all the same."""
        is_finished = yield from self.function(puzzle)
        if self._stop:  # which it has caught
            raise self._stop
        if self._deadline.conflict_limit is None:
            return
        if (conflicts := self.statistics().get("conflicts")) is None:
            raise SolverError(f"{self._name} had a conflict limit, but did not tell its conflicts")
        if is_finished is not True:
            self._deadline.conflicts_left(conflicts)

    def _check_limits(self) -> None:
        try:
            self._deadline.check()
        except Exception as stop:
            self._stop = stop
            raise


def _with_options(function: Callable[..., Any], method: Method) -> Callable[..., Any]:
    taken = {each.key: each.value for each in method.own_options if _takes(function, each.key)}
    return partial(function, **taken)


def _asked_by(function: Callable[..., Any]) -> tuple[str, ...]:
    """A parameter that has a default is the function's own affair."""
    parameters = _parameters(function)
    return tuple(
        each.name
        for each in parameters
        if each.name in _KEYWORDS and each.kind == each.KEYWORD_ONLY and each.default is each.empty
    )


def _takes(function: Callable[..., Any], key: str) -> bool:
    return any(each.name == key or each.kind == each.VAR_KEYWORD for each in _parameters(function))


def _parameters(function: Callable[..., Any]) -> list[inspect.Parameter]:
    try:
        return list(inspect.signature(function).parameters.values())
    except ValueError:  # as for one that is compiled
        return []
