"""A Metropolis walk over legal Nurikabe layouts, with a different aim in each stage."""

from math import inf
from typing import Protocol

from nurikave.generation.chance import Chance
from nurikave.generation.drafts import Workshop
from nurikave.generation.layouts import Layout, changed, is_loose

_SHAPING_SWEEPS = 3
_STUCK_CELL = 2  # what an undecided cell weighs against the misfit
_CLOSE_ENOUGH = 3  # a misfit that is not worth polishing
_TRY = 0.07  # what finding a candidate costs, in solves


class Goal(Protocol):
    def misfit(self, layout: Layout) -> float:
        """How far a layout is from what is wanted; one wrong island weighs about 4."""

    def breaches(self, layout: Layout) -> int:
        """By how many cells a layout misses what it must meet."""


class Walk:
    def __init__(
        self, shop: Workshop, chance: Chance, goal: Goal, layout: Layout, *, paired: bool = False
    ) -> None:
        self.layout = layout
        self._shop, self._chance, self._goal, self._paired = shop, chance, goal, paired
        self._board = shop.board
        self._area = shop.board.rows * shop.board.cols
        self._misfit = goal.misfit(layout)
        self._tried: set[tuple[int, int]] = set()

    def shape(self, sweeps: int = _SHAPING_SWEEPS) -> bool:
        """Near the goal, with no solving. False if a breach remains."""
        for step in range(20 * sweeps * self._area):
            sweep = step // self._area
            if sweep >= sweeps and not self._goal.breaches(self.layout):
                return True
            if layout := self._changed(self._chance.cell(self._board.all)):
                misfit = self._goal.misfit(layout)
                warmth = 0.5 + sweep // sweeps % 4  # warm spells free a layout that is caught
                if misfit <= self._misfit + warmth * self._chance.leeway():
                    self.layout, self._misfit = layout, misfit
        return False

    def repair(self, tier: str, stamina: int) -> bool:
        """Change the layout where the tier sticks, until it finishes; the goal gives way more
        readily as this goes on. False once `stamina` solves a cell have brought no gain."""
        shop, leeway, breaches = self._shop, self._chance.leeway, self._goal.breaches
        stuck = shop.undecided(self.layout.draft, tier)
        least_trouble = inf
        started = gained = shop.solves
        for _ in range(100 * stamina * self._area):
            if not stuck and not breaches(self.layout):
                return True
            if shop.solves - gained > stamina * self._area:
                break
            give = 2 + 3 * (shop.solves - started) / self._area
            region = self._board.grow(stuck) or self._board.all
            if candidate := self._candidate(region, give * leeway()):
                layout, misfit = candidate
                left = shop.undecided(layout.draft, tier)
                loss = _STUCK_CELL * (left.bit_count() - stuck.bit_count()) + misfit - self._misfit
                if loss <= 2 * leeway():
                    self.layout, self._misfit, stuck = layout, misfit, left
                    if (trouble := stuck.bit_count() + 4 * breaches(layout)) < least_trouble:
                        least_trouble, gained = trouble, shop.solves
        return False

    def polish(self, tier: str) -> None:
        """Win back what repair gave up, staying solvable. Be content with less as work mounts."""
        patience = min(self._area, 100) / 4  # the solves that a point of misfit is worth
        work = 0.0
        while self._misfit > _CLOSE_ENOUGH + work / patience and work < 6 * self._area:
            work += _TRY
            # Every gain is tried, and one in five of the other changes, which open up new gains.
            leeway = max(-1e-6, self._chance.leeway() / 3 - 0.8)
            candidate = self._candidate(self._board.all, leeway)
            if candidate and not self._goal.breaches(candidate[0]):
                work += 1
                if not self._shop.undecided(candidate[0].draft, tier):
                    self.layout, self._misfit = candidate

    def toughen(self, tier: str, below: str, least_left: int) -> bool:
        """Go on, staying solvable, until the tier below leaves so many cells undecided."""
        shop = self._shop
        left = shop.undecided(self.layout.draft, below).bit_count()
        for _ in range(40 * self._area):
            if left >= least_left:
                return True
            candidate = self._candidate(self._board.all, self._chance.leeway() / 2)
            if candidate and not self._goal.breaches(candidate[0]):
                draft = candidate[0].draft
                stuck = shop.undecided(draft, below)
                if stuck.bit_count() >= left and (not stuck or shop.finishes(draft, tier, stuck)):
                    (self.layout, self._misfit), left = candidate, stuck.bit_count()
        return False

    def _candidate(self, region: int, leeway: float) -> tuple[Layout, float] | None:
        """A new change in a region that passes the tests that need no solving, and its misfit."""
        cell = self._chance.cell(region)
        layout = self._changed(cell)
        if layout is None or (misfit := self._goal.misfit(layout)) > self._misfit + leeway:
            return None
        key = layout.wall, layout.clue_cells
        if key in self._tried:
            return None
        self._tried.add(key)
        grow = self._board.grow
        if is_loose(self._board, layout, grow(grow(cell | layout.wall ^ self.layout.wall))):
            return None
        return layout, misfit

    def _changed(self, cell: int) -> Layout | None:
        self._shop.deadline.check()
        return changed(self._board, self.layout, cell, self._chance, paired=self._paired)
