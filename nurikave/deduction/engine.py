"""Following techniques until they find nothing more, also under a supposition."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from math import inf

from nurikave.board import Board
from nurikave.deduction.cave.position import CavePosition
from nurikave.deduction.nurikabe.position import NurikabePosition
from nurikave.deduction.position import ContradictionError, Position
from nurikave.deduction.techniques import TECHNIQUES, Find, Technique
from nurikave.puzzle import TIERS, Clue, Kind
from nurikave.runtime.deadline import Deadline

Supposition = tuple[int, int]  # wall and open: one holds a cell, the other is 0


def blank_position(
    kind: Kind, board: Board, clues: Mapping[int, Clue], deadline: Deadline
) -> Position:
    """A position in which nothing is decided, not even that the clues are open."""
    return (NurikabePosition if kind == "nurikabe" else CavePosition)(board, clues, deadline)


class Engine:
    """The techniques chosen for one puzzle, and a count of the work that they have done."""

    def __init__(self, kind: Kind, max_tier: str, without: Collection[str] = ()) -> None:
        self.direct, self._stages = _choose(kind, max_tier, frozenset(without))
        self.rounds = 0
        # Values seen in a solution cannot be refuted, so supposing them is wasted work.
        self.solved_wall = self.solved_open = 0

    def follow(self, position: Position) -> None:
        """Apply the direct techniques, a round of findings at a time, while they find any."""
        stages, check = self._stages, position.deadline.check
        while True:
            check()
            self.rounds += 1
            wall = open_ = 0
            for stage in stages:
                for find in stage:
                    for more_wall, more_open, _ in find(position):
                        wall |= more_wall
                        open_ |= more_open
                if wall or open_:
                    break
            else:
                return
            position.decide(wall, open_)

    def suppose(self, position: Position, wall: int, open_: int) -> Position | None:
        """Where these values lead, or None if to a contradiction."""
        trial = position.copy()
        try:
            trial.decide(wall, open_)
            self.follow(trial)
        except ContradictionError:
            return None
        if not trial.free:
            self.solved_wall |= trial.wall
            self.solved_open |= trial.open
        return trial

    def refute_all(self, position: Position) -> None:
        """Take what-ifs as they come until none is left.

        The position must be one that the direct techniques have finished with.
        """
        onward = -1  # the search goes round the board, so that it does not start with old tries
        while refuted := self.first_refuted(position, onward):
            wall, open_ = refuted
            position.decide(open_, wall)
            self.follow(position)
            onward = -(wall | open_)

    def first_refuted(
        self, position: Position, onward: int = -1, within: int = -1, *, supposing: bool = False
    ) -> Supposition | None:
        """A supposition that leads to a contradiction, sought beside decided cells first.

        If the position itself rests on `supposing`, the solutions seen so far may lie outside it.
        """
        untried_wall = untried_open = position.free & within
        if not supposing:
            untried_wall &= ~self.solved_wall
            untried_open &= ~self.solved_open
        frontier = position.board.grow(position.wall | position.open)
        for region in frontier & onward, frontier, -1:
            while cells := (untried_wall | untried_open) & region:
                cell = cells & -cells
                supposition = (0, cell) if cell & untried_open else (cell, 0)
                trial = self.suppose(position, *supposition)
                if trial is None:
                    return supposition
                # What a harmless supposition leads to is harmless too.
                untried_wall &= ~trial.wall
                untried_open &= ~trial.open
        return None

    def completions(self, position: Position, until_round: float = inf) -> Iterator[Position]:
        """The filled boards that trial and error finds. No step ever rests on these."""
        grow = position.board.grow
        branches = [(position, 0, 0)]
        while branches and self.rounds < until_round:
            trial = self.suppose(*branches.pop())
            if trial is None:
                continue
            if not trial.free:
                yield trial
                continue
            cells = grow(trial.open) & trial.free or trial.free
            branches += (trial, 0, cells & -cells), (trial, cells & -cells, 0)


@lru_cache(maxsize=64)
def _choose(
    kind: Kind, max_tier: str, without: frozenset[str]
) -> tuple[tuple[Technique, ...], tuple[tuple[Find, ...], ...]]:
    direct = tuple(
        technique
        for technique in TECHNIQUES
        if technique.kind == kind
        and technique.name not in without
        and TIERS.index(technique.tier) <= TIERS.index(max_tier)
    )
    stages = groupby(direct, key=lambda technique: technique.stage)
    return direct, tuple(tuple(technique.find for technique in stage) for _, stage in stages)
