"""A puzzle with its solution and steps, as the board's JavaScript takes it (web/puzzle.js)."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any, TypeAlias

from nurikave.deduction.grading import Explanation
from nurikave.deduction.steps import Step
from nurikave.deduction.techniques import TECHNIQUES
from nurikave.playing.vetting import Vetted
from nurikave.puzzle import Cell

Packed: TypeAlias = dict[str, Any]

# A step of these techniques rests on its support and nothing else. So it may be given as a hint
# out of the engine's order, as soon as the player has marked its support.
STANDING_ALONE = frozenset(
    {"island-complete", "between-islands", "island-exit", "no-pool", "two-ways"}
    | {"clue-complete", "too-much", "must-see", "checkerboard"}
)
_RANKS = {technique.name: rank for rank, technique in enumerate(TECHNIQUES)}


def pack(vetted: Vetted) -> Packed:
    puzzle, grade = vetted.puzzle, vetted.grade
    steps = grade.steps if isinstance(grade, Explanation) else ()
    return {
        "name": vetted.name.encode(errors="replace").decode(),  # a kernel cannot send a surrogate
        "kind": puzzle.kind,
        "tier": grade.tier,
        "rows": puzzle.rows,
        "cols": puzzle.cols,
        "clues": [[row * puzzle.cols + col, clue] for (row, col), clue in puzzle.clues.items()],
        "solution": "".join(vetted.solution),
        "steps": [_pack_step(step, puzzle.cols) for step in steps],
    }


def _pack_step(step: Step, cols: int) -> list[object]:
    name = step.technique
    return [
        [name, step.tier, _RANKS[name], name in STANDING_ALONE],
        *(_gaps(cells, cols) for cells in (step.wall, step.open, step.support)),
        step.reason,
        [[_gaps(link.wall, cols), _gaps(link.open, cols)] for link in step.chain[:-1]],
    ]


def _gaps(cells: Iterable[Cell], cols: int) -> list[int]:
    """Like shapes have like gaps wherever they lie, so gaps compress better than cells."""
    indices = sorted(row * cols + col for row, col in cells)
    return [after - before for before, after in pairwise([0, *indices])]
