"""A puzzle with its solution, and any steps, as web/game/ takes it."""

from typing import Any, TypeAlias

from nurikave.board import Cell
from nurikave.checking.vetting import Vetted
from nurikave.deduction.steps import Case, Step
from nurikave.plain_data import json_value
from nurikave.web_assets import pack_board

Packed: TypeAlias = dict[str, Any]


def pack(vetted: Vetted) -> Packed:
    return pack_board(vetted.puzzle) | {
        "name": vetted.name.encode(errors="replace").decode(),  # a kernel cannot send a surrogate
        "tier": vetted.grade.tier,
        "solution": "".join(vetted.solution),
    }


def pack_step(step: Step) -> Packed:
    """The board words it from its facts, since only the browser may know the language."""

    def index(cell: Cell) -> int:
        return cell[0] * step.puzzle.cols + cell[1]

    def pack_case(case: Case) -> Packed:
        chain = list(map(pack_step, case.chain))
        return {"cell": index(case.cell), "value": case.value, "chain": chain}

    return {
        "technique": step.technique,
        "tier": step.tier,
        **{name: list(map(index, getattr(step, name))) for name in ("wall", "open", "support")},
        "facts": json_value(step.facts),
        "chain": list(map(pack_step, step.chain)),
        "cases": list(map(pack_case, step.cases)),
    }
