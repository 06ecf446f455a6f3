"""The full game's puzzles: the whole bank, and a seeded set of boards for each level of Cave."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial

from nurikave.deduction.steps import marks_after
from nurikave.errors import WrongAnswerError
from nurikave.generation.bank import GROUPS, bank
from nurikave.generation.generating import generate_many
from nurikave.generation.levels import LEVELS
from nurikave.playing.packing import Packed, pack, pack_steps
from nurikave.playing.shortcuts import Shortcut, bank_shortcuts, steps_of
from nurikave.playing.vetting import Vetted
from nurikave.puzzle import Puzzle
from nurikave.referee.rules import broken_rules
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
    shortcuts = bank_shortcuts().get(puzzle.id, ())
    return isolate(partial(_explained, puzzle, shortcuts), timeout, (__name__,))


def _explained(puzzle: Puzzle, shortcuts: Sequence[Shortcut], deadline: Deadline) -> Packed:
    """No solver is needed: deduction that ends in a solution has proved it the only one."""
    steps = list(steps_of(puzzle, shortcuts, deadline))
    marks = marks_after(steps[-1])
    if marks != puzzle.solution or broken_rules(puzzle, marks):
        raise WrongAnswerError(f"deduction does not confirm the solution of {puzzle.id}")
    return pack(Vetted(puzzle, marks, None)) | {"steps": pack_steps(steps, puzzle.cols)}
