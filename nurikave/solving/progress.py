"""What a run has found so far, and what that cost."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from nurikave.board import Shading
from nurikave.errors import Limit


@dataclass(frozen=True)
class Statistics:
    """What a run cost. A figure is None where the method has no such thing.

    If its worker was killed, the counts are the last that it reported, the conflicts are None, and
    the time since then goes to the part that was under way.

    Attributes
    ----------
    variables, constraints
        The size of the model.
    cut_rounds, cuts
        How often a candidate was refused, and by how many clauses.
    conflicts
        The solver's own count.
    build_seconds
        Until the model was built.
    solve_seconds
        Until the first solution, or the proof that there is none.
    prove_seconds
        From then until a second, or the proof that there is none.
    presolved_cells
        The cells that were not left to the solver.
    presolve_seconds
        The presolve's part of the time to solve and to prove.
    extra
        Other figures by name: an outside method's own, or the ``states`` of the frontier.

    Examples
    --------
    >>> nk.check(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2}), "sat-tree").statistics.cuts
    0
    """

    variables: int | None = None
    constraints: int | None = None
    cut_rounds: int | None = None
    cuts: int | None = None
    conflicts: int | None = None
    build_seconds: float | None = None
    solve_seconds: float | None = None
    prove_seconds: float | None = None
    presolved_cells: int | None = None
    presolve_seconds: float | None = None
    extra: Mapping[str, float] | None = field(default=None, hash=False)


class Progress(NamedTuple):
    """How far a run has got."""

    found: int = 0
    solutions: tuple[Shading, ...] = ()  # the first two, unless the run shows all
    statistics: Statistics = Statistics()
    seconds: float = 0.0
    cpu_seconds: float | None = None
    reason: str | None = None  # why it could not finish
    error: str | None = None  # set if that is a crash, and not a limit
    stopped_by: Limit | None = None  # set if that is a limit
