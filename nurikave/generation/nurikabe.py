"""Making a Nurikabe, answer first: shape a layout, repair it where solving sticks, then change
it only in ways that keep it solvable."""

from collections.abc import Iterator
from itertools import count

from nurikave.generation.chance import Chance
from nurikave.generation.drafts import Draft, Workshop
from nurikave.generation.layouts import lattice, lattice_by_lake, layout_of
from nurikave.generation.settings import Settings
from nurikave.generation.style import Style
from nurikave.generation.walking import Walk


def nurikabe_drafts(settings: Settings, shop: Workshop, chance: Chance) -> Iterator[Draft | None]:
    """For each attempt, a draft of the tier and settings asked, or None if it stalls."""
    return (_attempt(settings, shop, chance, number) for number in count(1))


def _attempt(settings: Settings, shop: Workshop, chance: Chance, number: int) -> Draft | None:
    board = shop.board
    style = Style(settings, board, chance, number)
    most_open = settings.open_cells[-1]
    wall = lattice_by_lake(board, most_open, chance) if style.has_lake else lattice(board)
    start = layout_of(board, wall, 0, chance)
    walk = Walk(shop, chance, style, start, paired=settings.symmetry is not None)
    # A lake starts close to solvable, and hardly ever gets there again once it is shaken.
    if not (style.has_lake or walk.shape()):
        return None
    if not walk.repair(settings.quick_tier, stamina=2 * min(number, 6)):
        return None
    walk.polish(settings.quick_tier)
    below = settings.tier_below
    if below and not walk.toughen(settings.difficulty, below, settings.least_left):
        return None
    return walk.layout.draft
