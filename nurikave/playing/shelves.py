"""The full game's puzzles: the whole bank, and a seeded set of boards for each level of Cave."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial

from nurikave.deduction.grading import explain_within
from nurikave.errors import WrongAnswerError
from nurikave.generation.bank import GROUPS, bank
from nurikave.generation.generating import generate_many
from nurikave.generation.levels import LEVELS
from nurikave.playing.packing import Packed, pack
from nurikave.playing.vetting import Vetted
from nurikave.puzzle import Puzzle
from nurikave.runtime.batch import map_batch
from nurikave.runtime.deadline import Deadline
from nurikave.runtime.pool import isolate

_CAVE_BOARDS = {"easy": 12, "medium": 12, "hard": 5}  # a level; hard ones are slow to make


def stock_shelves(seed: int, timeout: float, jobs: int | None) -> list[Packed]:
    def shelf(id: str, puzzles: Sequence[Puzzle], **labels: object) -> Packed:
        with closing(map_batch(partial(_isolated, timeout), puzzles, jobs=jobs)) as packed:
            return {"id": id, "kind": puzzles[0].kind, **labels, "puzzles": list(packed)}

    shelves = [
        shelf(f"{tier}-{side}", bank(difficulty=tier, size=side), tier=tier, side=side)
        for tier, side in GROUPS
    ]
    for number, level in LEVELS.items():
        count = _CAVE_BOARDS[level.tier]
        caves = generate_many("cave", count, level=number, seed=seed, timeout=timeout, jobs=jobs)
        shelves.append(
            shelf(f"cave-{number}", list(caves), level=number, tier=level.tier, side=level.side)
        )
    return shelves


def _isolated(timeout: float, puzzle: Puzzle) -> Packed:
    return isolate(partial(_explained, puzzle), timeout, (__name__,))


def _explained(puzzle: Puzzle, deadline: Deadline) -> Packed:
    """No solver is needed: deduction that fills the board has proved the puzzle unique."""
    explanation = explain_within(puzzle, deadline)
    deadline.check()
    if explanation.outcome != "solved" or explanation.marks != puzzle.solution:
        raise WrongAnswerError(f"deduction does not confirm the solution of {puzzle.id}")
    return pack(Vetted(puzzle, explanation.marks, explanation))
