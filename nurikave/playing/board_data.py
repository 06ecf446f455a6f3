"""A puzzle with its solution and steps, as web/shared/puzzle.js takes it."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any, TypeAlias

from nurikave.board import Cell
from nurikave.checking.vetting import Vetted
from nurikave.deduction.grading import Explanation
from nurikave.deduction.sentences import reason
from nurikave.deduction.steps import Case, Step
from nurikave.deduction.techniques import TECHNIQUES
from nurikave.web_assets import pack_board

Packed: TypeAlias = dict[str, Any]

_RANKS = {technique.name: rank for rank, technique in enumerate(TECHNIQUES)}


def pack(vetted: Vetted, *, for_hints: bool = False) -> Packed:
    """`for_hints` leaves out the words that a hint makes itself, from the board as it stands."""
    puzzle, grade = vetted.puzzle, vetted.grade
    steps = grade.steps if isinstance(grade, Explanation) else ()
    return pack_board(puzzle) | {
        "name": vetted.name.encode(errors="replace").decode(),  # a kernel cannot send a surrogate
        "tier": grade.tier,
        "solution": "".join(vetted.solution),
        "steps": [_pack_step(step, puzzle.cols, for_hints) for step in steps],
    }


def _pack_step(step: Step, cols: int, for_hints: bool, *, is_link: bool = False) -> list[object]:
    words, support, chain = step.reason, step.support, step.chain
    if not is_link and (step.facts.get("shapes") or 0) > 1:  # a player's marks may rule some out
        words = reason(step.technique, step.wall, step.open, {**step.facts, "shapes": None})
    if for_hints and is_link:
        words, chain = words if step.technique == "contradiction" else "", ()
    elif for_hints and step.tier == "easy":
        words, support = "", ()
    elif for_hints and chain:
        words = ""
    packed: list[object] = [
        [step.technique, step.tier, _RANKS.get(step.technique)],
        *(_gaps(cells, cols) for cells in (step.wall, step.open, support)),
        words,
        [_pack_step(link, cols, for_hints, is_link=True) for link in chain],
    ]
    if step.cases and not for_hints:
        packed.append([_pack_case(case, cols) for case in step.cases])
    return packed


def _pack_case(case: Case, cols: int) -> list[object]:
    chain = [_pack_step(link, cols, for_hints=False, is_link=True) for link in case.chain]
    return [_gaps([case.cell], cols), case.value, case.reason, chain]


def _gaps(cells: Iterable[Cell], cols: int) -> list[int]:
    """Like shapes have like gaps wherever they lie, so gaps compress better than cells."""
    indices = sorted(row * cols + col for row, col in cells)
    return [after - before for before, after in pairwise([0, *indices])]
