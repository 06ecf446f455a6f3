"""What `check` and `count` return."""

from dataclasses import dataclass, field
from typing import NamedTuple

from nurikave.drawing.text import plural
from nurikave.puzzle import Cell, Puzzle, Shading


@dataclass(frozen=True)
class Statistics:
    """A figure is None where the method has no such thing. If its worker was killed, they
    are the last that it reported.
    """

    variables: int | None = None
    constraints: int | None = None
    cut_rounds: int | None = None
    cuts: int | None = None
    conflicts: int | None = None
    build_seconds: float | None = None
    solve_seconds: float | None = None  # until the first solution, or the proof that there is none
    prove_seconds: float | None = None  # from then until a second, or the proof that there is none
    presolved_cells: int | None = None  # those that were not left to the solver
    presolve_seconds: float | None = None  # a part of the time to solve and to prove


class Progress(NamedTuple):
    """How far a run has got."""

    found: int = 0
    solutions: tuple[Shading, ...] = ()  # the first two
    statistics: Statistics = Statistics()
    seconds: float = 0.0
    cpu_seconds: float | None = None
    reason: str | None = None  # why it could not finish
    error: str | None = None  # set if that is a crash, and not a limit


@dataclass(frozen=True)
class _Result:
    puzzle: Puzzle = field(repr=False)
    method: str
    solver: str | None
    seconds: float = 0.0
    statistics: Statistics = field(default=Statistics(), repr=False)
    reason: str | None = None  # why it could not finish
    error: str | None = None  # set if that is a crash, and not a limit

    @property
    def id(self) -> str:
        return self.puzzle.id

    @property
    def kind(self) -> str:
        return self.puzzle.kind

    def _json(self, own: dict[str, object], optional: dict[str, object]) -> dict[str, object]:
        optional = {**optional, "reason": self.reason, "error": self.error}
        return {
            "id": self.id,
            "kind": self.kind,
            **own,
            "method": self.method,
            "solver": self.solver,
            "seconds": self.seconds,
            "statistics": dict(vars(self.statistics)),
            **{name: value for name, value in optional.items() if value is not None},
        }


@dataclass(frozen=True)
class Verdict(_Result):
    """True only when the verdict is ``unique``."""

    verdict: str = "unknown"
    solutions: tuple[Shading, ...] = ()
    cpu_seconds: float | None = None
    ambiguous: tuple[Cell, ...] | None = None
    conflict: tuple[Cell, ...] | None = None
    redundant: tuple[Cell, ...] | None = None
    why_complete: bool | None = None

    def __bool__(self) -> bool:
        return self.verdict == "unique"

    def __str__(self) -> str:
        from nurikave.checking.presenting import verdict_text

        return verdict_text(self)

    def to_json(self) -> dict[str, object]:
        own = {
            "verdict": self.verdict,
            "solutions": _listed(self.solutions),
            "cpu_seconds": self.cpu_seconds,
        }
        why = "ambiguous", "conflict", "redundant", "why_complete"
        return self._json(own, {name: _listed(getattr(self, name)) for name in why})

    def _repr_svg_(self) -> str:
        from nurikave.checking.presenting import verdict_svg

        return verdict_svg(self)


@dataclass(frozen=True)
class Count(_Result):
    """True when there is a solution. Not `complete` if it stopped at the limit or for `reason`."""

    count: int = 0
    complete: bool = False

    def __bool__(self) -> bool:
        return self.count > 0

    def __str__(self) -> str:
        if self.complete:
            return plural(self.count, "solution")
        return (
            f"at least {plural(self.count, 'solution')} ({self.reason or 'stopped at the limit'})"
        )

    def to_json(self) -> dict[str, object]:
        return self._json({"count": self.count, "complete": self.complete}, {})

    def _repr_svg_(self) -> str:
        from nurikave.drawing.svg import draw_svg

        return draw_svg(self.puzzle, caption=str(self))


def _listed(value: object) -> object:
    return list(map(_listed, value)) if isinstance(value, tuple) else value
