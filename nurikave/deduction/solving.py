"""Solving a move at a time, always by the simplest technique that finds one."""

from collections.abc import Collection
from typing import NamedTuple

from nurikave.deduction.engine import Engine
from nurikave.deduction.nested import NestedWhatIfs
from nurikave.deduction.position import Position
from nurikave.deduction.techniques import NESTED_WHAT_IF, WHAT_IF, Technique
from nurikave.deduction.what_ifs import WhatIfs
from nurikave.puzzle import TIERS, Kind


class Move(NamedTuple):
    """A step without its words."""

    technique: Technique
    wall: int
    open: int
    subject: int = 0
    undecided: int = 0  # how many cells were, before it


class Solver:
    """Finds the moves of one solve."""

    def __init__(self, kind: Kind, max_tier: str = "expert", without: Collection[str] = ()) -> None:
        self.engine = Engine(kind, max_tier, without)
        self._searches: list[tuple[Technique, WhatIfs | NestedWhatIfs]] = []
        for technique, search in (WHAT_IF, WhatIfs), (NESTED_WHAT_IF, NestedWhatIfs):
            if technique.name in without or TIERS.index(technique.tier) > TIERS.index(max_tier):
                break
            self._searches.append((technique, search(self.engine)))

    def next_move(self, position: Position) -> Move | None:
        position.deadline.check()
        undecided = position.free.bit_count()
        for technique in self.engine.direct:
            for finding in technique.find(position):
                return Move(technique, *technique.first_step(position, finding), undecided)
        for technique, search in self._searches:
            if refuted := search.choose(position):
                return Move(technique, refuted[1], refuted[0], 0, undecided)
        return None
