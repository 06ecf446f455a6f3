"""What a connectivity encoding is asked to connect."""

from dataclasses import dataclass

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
    def fixed_roots(self) -> int:
        """The roots, or else a certain member: a middle one keeps paths short."""
        if self.roots or not (certain := indices(self.certain)):
            return self.roots
        return 1 << certain[len(certain) // 2]

    @property
    def most_beyond_roots(self) -> int:
        """How many members there can be besides one root, or besides the certain roots."""
        most = self.possible.bit_count() if self.size is None else self.size
        return max(0, min(most, len(self.member)) - max(1, (self.roots & self.certain).bit_count()))


def root_literals(encoding: Encoding, region: Region) -> dict[int, int]:
    """For each cell that is no fixed root, the literal "it is the root all the same"."""
    if region.fixed_roots:
        return dict.fromkeys(indices(region.possible & ~region.fixed_roots), FALSE)
    # No member is known, so the root is the first one in reading order.
    model = encoding.model
    is_root = {}
    any_earlier = FALSE
    for index, member in region.member.items():
        is_root[index], any_so_far = model.new_literals(2)
        model.add_clauses(
            [[-is_root[index], -any_earlier], [-any_earlier, any_so_far], [-member, any_so_far]]
        )
        any_earlier = any_so_far
    return is_root
