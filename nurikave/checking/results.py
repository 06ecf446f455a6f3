"""What `check` and `count` return."""

from dataclasses import asdict, dataclass, field

from nurikave.drawing.text import plural
from nurikave.puzzle import Cell, Puzzle, Shading


@dataclass(frozen=True)
class Statistics:
    """A figure is None where the method has no such thing, or its worker was killed."""

    variables: int | None = None
    constraints: int | None = None
    cut_rounds: int | None = None
    cuts: int | None = None
    conflicts: int | None = None
    build_seconds: float | None = None
    solve_seconds: float | None = None  # until the first solution, or the proof that there is none
    prove_seconds: float | None = None  # from then until a second, or the proof that there is none


@dataclass(frozen=True)
class _Result:
    puzzle: Puzzle = field(repr=False)
    method: str

    @property
    def id(self) -> str:
        return self.puzzle.id

    @property
    def kind(self) -> str:
        return self.puzzle.kind


@dataclass(frozen=True)
class Verdict(_Result):
    """True only when the verdict is ``unique``."""

    solver: str | None
    verdict: str = "unknown"
    solutions: tuple[Shading, ...] = ()
    seconds: float = 0.0
    cpu_seconds: float | None = None
    statistics: Statistics = field(default=Statistics(), repr=False)
    reason: str | None = None  # why the verdict is unknown
    error: str | None = None  # set if that is a crash, and not a limit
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
        cells = {
            "ambiguous": self.ambiguous,
            "conflict": self.conflict,
            "redundant": self.redundant,
        }
        notes = {"reason": self.reason, "error": self.error, "why_complete": self.why_complete}
        return {
            "id": self.id,
            "kind": self.kind,
            "verdict": self.verdict,
            "solutions": [list(solution) for solution in self.solutions],
            "method": self.method,
            "solver": self.solver,
            "seconds": self.seconds,
            "cpu_seconds": self.cpu_seconds,
            "statistics": asdict(self.statistics),
            **{name: list(map(list, found)) for name, found in cells.items() if found is not None},
            **{name: note for name, note in notes.items() if note is not None},
        }

    def _repr_svg_(self) -> str:
        from nurikave.checking.presenting import verdict_svg

        return verdict_svg(self)


@dataclass(frozen=True)
class Count(_Result):
    """`complete` is false if counting stopped at the limit, or for `reason`."""

    count: int = 0
    complete: bool = False
    seconds: float = 0.0
    reason: str | None = None

    def __str__(self) -> str:
        if self.complete:
            return plural(self.count, "solution")
        return (
            f"at least {plural(self.count, 'solution')} ({self.reason or 'stopped at the limit'})"
        )

    def to_json(self) -> dict[str, object]:
        names = "id", "kind", "count", "complete", "method", "seconds", "reason"
        return {name: value for name in names if (value := getattr(self, name)) is not None}

    def _repr_svg_(self) -> str:
        from nurikave.drawing.svg import draw_svg

        return draw_svg(self.puzzle, caption=str(self))
