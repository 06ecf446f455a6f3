"""Making a Nurikabe, answer first: shape a layout, repair it where solving sticks, then change
it only in ways that keep it solvable."""

from collections.abc import Iterator

from nurikave.generation.chance import Chance
from nurikave.generation.drafts import Draft, Workshop
from nurikave.generation.layouts import Layout, changed, is_loose, lattice, layout_of
from nurikave.generation.settings import Settings
from nurikave.generation.style import Style

_NEU, _RATE, _U, _CAP, _REL, _PRE, _T = 0.2, 30, 2, 2, 3, 3, 2


def nurikabe_draft(settings: Settings, shop: Workshop, chance: Chance) -> Draft | None:
    """A draft of the tier and settings asked, or None if this attempt stalls."""
    maker = _Maker(settings, shop, chance)
    if maker.shape() and maker.repair():
        maker.polish()
        if maker.toughen():
            return maker.layout.draft
    return None


class _Maker:
    """A Metropolis walk over legal layouts, with a different goal in each stage."""

    def __init__(self, settings: Settings, shop: Workshop, chance: Chance) -> None:
        self.settings, self.shop, self.chance = settings, shop, chance
        self.board = shop.board
        self.style = Style(settings, shop.board, chance)
        self.layout = layout_of(shop.board, lattice(shop.board), 0, chance)
        self.misfit = self.style.misfit(self.layout)

    def shape(self) -> bool:
        """Take on the style, with no solving."""
        area = self.settings.area
        for step in range(60 * area):
            if step >= _PRE * area and not self.style.breaches(self.layout):
                return True
            self.shop.deadline.check()
            if layout := self._changed(self.chance.cell(self.board.all)):
                misfit = self.style.misfit(layout)
                # Warm spells shake the layout loose where the settings are hard to meet.
                warmth = 0.5 + step // (3 * area) % 4
                if misfit <= self.misfit + warmth * self.chance.leeway():
                    self.layout, self.misfit = layout, misfit
        return False

    def repair(self) -> bool:
        """Change the layout where the techniques stick, until they finish it. Style gives way
        more readily as this goes on."""
        shop, leeway, area = self.shop, self.chance.leeway, self.settings.area
        stuck = shop.undecided(self.layout.draft, self.settings.quick_tier)
        started = shop.solves
        fewest, gained = stuck.bit_count(), started
        for _ in range(200 * area):
            if not stuck and not self.style.breaches(self.layout):
                return True
            if shop.solves - gained > 2 * area:
                break
            give = _CAP + _REL * (shop.solves - started) / area
            region = self.board.grow(stuck) or self.board.all
            if not (candidate := self._candidate(region, give * leeway())):
                continue
            layout, misfit = candidate
            left = shop.undecided(layout.draft, self.settings.quick_tier)
            if misfit - self.misfit + _U * (left.bit_count() - stuck.bit_count()) <= _T * leeway():
                self.layout, self.misfit, stuck = layout, misfit, left
                if stuck.bit_count() < fewest:
                    fewest, gained = stuck.bit_count(), shop.solves
        return False

    def polish(self) -> None:
        """Win back the style that repair gave up, and be content with less as the work mounts."""
        shop, started = self.shop, self.shop.solves
        tries = 0
        while self.misfit > 3 + (shop.solves - started + tries / 25) / _RATE:
            tries += 1
            candidate = self._candidate(self.board.all, self.chance.leeway() / 3)
            if candidate and not self.style.breaches(candidate[0]):
                if candidate[1] >= self.misfit and self.chance.fraction() > _NEU:
                    continue
                if not shop.undecided(candidate[0].draft, self.settings.quick_tier):
                    self.layout, self.misfit = candidate

    def toughen(self) -> bool:
        """Go on until the tier below leaves enough of the board undecided."""
        shop, settings = self.shop, self.settings
        below = settings.tier_below
        if below is None:
            return True
        left = shop.undecided(self.layout.draft, below).bit_count()
        for _ in range(40 * settings.area):
            if left >= settings.least_left:
                return True
            candidate = self._candidate(self.board.all, self.chance.leeway() / 2)
            if not candidate or self.style.breaches(candidate[0]):
                continue
            draft = candidate[0].draft
            stuck = shop.undecided(draft, below)
            if stuck.bit_count() < left:
                continue
            if not stuck or not shop.undecided(draft, settings.difficulty, stuck):
                (self.layout, self.misfit), left = candidate, stuck.bit_count()
        return False

    def _candidate(self, region: int, leeway: float) -> tuple[Layout, float] | None:
        """A change in a region that passes the tests that need no solving, and its misfit."""
        self.shop.deadline.check()
        cell = self.chance.cell(region)
        layout = self._changed(cell)
        if layout is None or (misfit := self.style.misfit(layout)) > self.misfit + leeway:
            return None
        grow = self.board.grow
        if is_loose(self.board, layout, grow(grow(cell | layout.wall ^ self.layout.wall))):
            return None
        return layout, misfit

    def _changed(self, cell: int) -> Layout | None:
        paired = self.settings.symmetry is not None
        return changed(self.board, self.layout, cell, self.chance, paired=paired)
