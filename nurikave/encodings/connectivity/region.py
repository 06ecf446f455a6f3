"""What a connectivity encoding is asked to connect."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from nurikave.backends.model import FALSE
from nurikave.bitboard import indices
from nurikave.encodings.encoding import Encoding


@dataclass(frozen=True)
class Region:
    """Each member must reach a member among `roots`, through members.

    With no roots, the members must form one piece, or there are none.
    """

    member: dict[int, int]  # a literal for each possible cell, by index
    possible: int
    certain: int
    roots: int = 0
    size: int | None = None  # the number of members, where the rules fix it

    @property
    def most_beyond_roots(self) -> int:
        """How many members there can be besides one root, or besides the certain roots."""
        most = self.possible.bit_count() if self.size is None else self.size
        return max(0, min(most, len(self.member)) - max(1, (self.roots & self.certain).bit_count()))


Connect: TypeAlias = Callable[[Encoding, Region], None]


def forbid_lone_members(encoding: Encoding, region: Region) -> None:
    """The cheapest consequence of connectivity, which a solver is slow to find by itself."""
    board, member = encoding.board, region.member
    if region.roots:
        needy = region.possible & ~region.roots
    elif (region.size or region.certain.bit_count()) > 1:
        needy = region.possible
    else:
        needy = region.possible & ~region.certain if region.certain else 0
    stride, certain = board.stride, region.certain
    needy &= ~(certain << 1 | certain >> 1 | certain << stride | certain >> stride)
    at = member.get
    encoding.model.add_clauses(
        [
            (
                -member[i],
                at(i - stride, FALSE),
                at(i - 1, FALSE),
                at(i + 1, FALSE),
                at(i + stride, FALSE),
            )
            for i in indices(needy)
        ]
    )
