"""What `count` and `sample` return, and how it reads and looks."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import overload

from nurikave.board import Shading
from nurikave.checking.results import AboutPuzzle, RunResult
from nurikave.drawing.heat import Heat, heat_text
from nurikave.drawing.svg import Panel, draw_panels
from nurikave.drawing.text import draw_text
from nurikave.plain_data import json_object
from nurikave.puzzle import Puzzle
from nurikave.wording import plural

_MOST_DRAWN = 4
_LONGEST_BOUND = 15  # in digits, to be written out


@dataclass(frozen=True)
class Count(RunResult):
    """What `count` found. It is true when there is a solution.

    Attributes
    ----------
    count
        How many solutions there are, or if it is not complete, how many there are at least.
    complete
        False if it stopped at the limit or for a ``reason``.
    wall_counts
        With ``per_cell=True`` and a complete count: for each cell, the solutions in which it is
        wall, as a tuple a row. The result then draws itself as a heat map.
    puzzle, id, kind
        The puzzle, with its id and kind.
    method, solver
        What was chosen. The solver is None if there is none, or it is CP-SAT as it comes.
    seconds
        For building, solving, proving and the referee.
    statistics
        Its `Statistics`.
    reason
        Why it could not finish, or None.
    error
        The same, if that is a crash and not a limit.

    Examples
    --------
    >>> print(nk.count(nk.Puzzle("cave", 2, 2, {(0, 0): 2}), limit=3))
    at least 3 solutions (stopped at the limit)
    """

    count: int = 0
    complete: bool = False
    wall_counts: tuple[tuple[int, ...], ...] | None = field(default=None, repr=False)

    def __bool__(self) -> bool:
        return self.count > 0

    def __str__(self) -> str:
        heat = self._heat()
        return f"{self._headline()}\n{heat_text(self.puzzle, heat)}" if heat else self._headline()

    def to_json(self) -> dict[str, object]:
        """The fields as ``--json`` prints them."""
        own: dict[str, object] = {"count": self.count, "complete": self.complete}
        return self._json(own, {"wall_counts": self.wall_counts})

    def _repr_svg_(self) -> str:
        return draw_panels([Panel(self.puzzle, heat=self._heat())], self._headline())

    def _heat(self) -> Heat | None:
        return Heat(self.wall_counts, self.count) if self.wall_counts and self.count else None

    def _headline(self) -> str:
        solutions = plural(self.count, "solution")
        if self.reason and len(digits := str(self.count)) > _LONGEST_BOUND:
            solutions = f"{digits[0]}.{digits[1]} × 10^{len(digits) - 1} solutions"  # rounded down
        if not self.complete:
            return f"at least {solutions} ({self.reason or 'stopped at the limit'})"
        if self.wall_counts and self.count > 1:
            return f"{solutions}, and in what share of them each cell is wall"
        return solutions


@dataclass(frozen=True)
class Sample(AboutPuzzle, Sequence[Shading]):
    """What `sample` drew. It is a sequence of solutions, each of which is one string a row.

    Attributes
    ----------
    solutions
        The same, as a tuple.
    seed
        The number that gives them again.
    total
        How many solutions they were drawn from.
    puzzle, id, kind
        The puzzle, with its id and kind.

    Examples
    --------
    >>> drawn = nk.sample(nk.Puzzle("cave", 2, 2, {}), 20, seed=1)
    >>> len(drawn), drawn.total
    (20, 13)
    """

    puzzle: Puzzle = field(repr=False)
    solutions: tuple[Shading, ...]
    seed: int
    total: int

    def __len__(self) -> int:
        return len(self.solutions)

    @overload
    def __getitem__(self, index: int) -> Shading: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Shading, ...]: ...
    def __getitem__(self, index: int | slice) -> Shading | tuple[Shading, ...]:
        return self.solutions[index]

    def __str__(self) -> str:
        boards = "\n\n".join(draw_text(self.puzzle, solution) for solution in self)
        return f"{self._headline()}\n{boards}"

    def to_json(self) -> dict[str, object]:
        """All of it as one object, where ``--json`` prints a line for each solution."""
        names = "id", "kind", "solutions", "seed", "total"
        return json_object({name: getattr(self, name) for name in names})

    def _repr_svg_(self) -> str:
        shown = f"; these are the first {_MOST_DRAWN}" if len(self) > _MOST_DRAWN else ""
        panels = [Panel(self.puzzle, solution) for solution in self[:_MOST_DRAWN]]
        return draw_panels(panels, self._headline() + shown)

    def _headline(self) -> str:
        return (
            f"{plural(len(self), 'draw')} from {plural(self.total, 'solution')}, seed {self.seed}"
        )
