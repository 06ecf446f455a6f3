"""Making a Cave: dig one, add clues where solving sticks, then strip those that can be spared."""

from collections.abc import Iterator

from nurikave.board import indices
from nurikave.generation.caves import Digger, counts_seen
from nurikave.generation.chance import Chance
from nurikave.generation.drafts import Draft, Workshop, mirrored
from nurikave.generation.levels import LEVELS
from nurikave.generation.settings import Settings

_SHARES = 0.51, 0.71
# Each puzzle draws how many places are compared for a new clue. More make a sparser puzzle.
_PLACES_COMPARED = 1, 2, 4, 8
# Some setters keep to small numbers where they can, which takes more clues.
_LARGEST_PREFERRED = 3, 4, 6, None, None, None
_SPARE_PERCENTAGES = 0, 0, 0, 0, 2, 4  # some also leave in clues that are not needed


def cave_drafts(settings: Settings, shop: Workshop, chance: Chance) -> Iterator[Draft | None]:
    """For each attempt, a draft of the tier and settings asked, or None if it misses."""
    while True:
        yield _attempt(settings, shop, chance)


def _attempt(settings: Settings, shop: Workshop, chance: Chance) -> Draft | None:
    full = _fully_clued(settings, shop, chance)
    if full is None:
        return None
    setter = _ClueSetter(shop, chance, full, paired=settings.symmetry is not None)
    if settings.level:
        preferred = range(LEVELS[settings.level].vague_from, settings.area + 1)
    else:
        preferred = range(1, (chance.pick(_LARGEST_PREFERRED) or settings.area) + 1)
    shown = setter.enough(settings.quick_tier, chance.pick(_PLACES_COMPARED), preferred)
    if settings.difficulty == "hard":
        shown = setter.stripped(shown, "hard")
    if not settings.level and settings.difficulty != "easy":  # an easy Cave has plenty as it is
        shown = setter.with_spares(shown, settings.area * chance.pick(_SPARE_PERCENTAGES) // 100)
    draft, below = setter.draft(shown), settings.tier_below
    if below and shop.undecided(draft, below).bit_count() < settings.least_left:
        return None
    return draft


class _ClueSetter:
    """Chooses which clues of a cave to show, as a set of cells. All of them must be enough."""

    def __init__(self, shop: Workshop, chance: Chance, full: Draft, *, paired: bool) -> None:
        self._shop, self._chance, self._full, self._paired = shop, chance, full, paired
        self._places = sum(1 << index for index in full.clues)

    def draft(self, shown: int) -> Draft:
        clues, wall = self._full
        return Draft({index: clues[index] for index in indices(shown)}, wall)

    def enough(self, tier: str, compared: int, preferred: range) -> int:
        """Clues with which the tier finishes, and of which none can go. The `preferred`
        numbers come first."""
        liked = sum(1 << i for i, clue in self._full.clues.items() if clue in preferred)
        shown, stuck = 0, self._shop.board.all
        added = []
        while stuck:
            choices = self._choices(self._places & ~shown, stuck, liked, compared)
            outcomes = [(self._undecided(shown | cells, tier, stuck), cells) for cells in choices]
            left, cells = min(outcomes, key=lambda outcome: outcome[0].bit_count())
            added.append((cells, stuck))
            shown, stuck = shown | cells, left
        # Going backwards, what the earlier clues decided need not be found again.
        for cells, stuck in reversed(added[:-1]):
            if not self._undecided(shown ^ cells, tier, stuck):
                shown ^= cells
        return shown

    def stripped(self, shown: int, tier: str) -> int:
        """The shown clues, less each in turn that the tier can spare."""
        groups = dict.fromkeys(self._group(1 << index) for index in indices(shown))
        for cells in self._chance.shuffled(groups):
            if shown != cells and self._shop.finishes(self.draft(shown ^ cells), tier):
                shown ^= cells
        return shown

    def with_spares(self, shown: int, count: int) -> int:
        goal = shown.bit_count() + count
        while shown.bit_count() < goal and (hidden := self._places & ~shown):
            shown |= self._group(self._chance.cell(hidden))
        return shown

    def _choices(self, places: int, stuck: int, liked: int, count: int) -> list[int]:
        near = self._shop.board.grow(stuck)
        places = places & stuck or places & near or places
        places = places & liked or places
        return list(dict.fromkeys(self._group(self._chance.cell(places)) for _ in range(count)))

    def _group(self, cell: int) -> int:
        return cell | mirrored(self._shop.board, cell) if self._paired else cell

    def _undecided(self, shown: int, tier: str, among: int = -1) -> int:
        return self._shop.undecided(self.draft(shown), tier, among)


def _fully_clued(settings: Settings, shop: Workshop, chance: Chance) -> Draft | None:
    """A cave with every clue that the symmetry allows, changed until those are enough."""
    board = shop.board
    digger = Digger(board, chance, walls_in_sight=settings.difficulty == "easy")

    def clued(land: int) -> tuple[Draft, int]:
        cells = land & mirrored(board, land) if settings.symmetry else land
        draft = Draft(counts_seen(board, land, cells), board.all ^ land)
        return draft, shop.undecided(draft, settings.quick_tier) if cells else board.all

    size = round((settings.island_share or chance.between(*_SHARES)) * settings.area)
    land = digger.cave(size, crosses=settings.level is None)  # they would blur the levels
    allowed = settings.open_cells
    if land.bit_count() not in allowed:
        return None
    draft, stuck = clued(land)
    for _ in range(20 * settings.area):
        if not stuck:
            return draft
        dug = digger.flipped(land, chance.cell(board.grow(stuck | mirrored(board, stuck))))
        if dug and dug.bit_count() in allowed:
            candidate, left = clued(dug)
            if left.bit_count() <= stuck.bit_count() + chance.leeway() / 2:
                land, draft, stuck = dug, candidate, left
    return None
