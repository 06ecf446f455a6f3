"""Ways to say that a region is connected. `options.py` has their table."""

from functools import cache
from pkgutil import resolve_name
from typing import Any

from nurikave.backends.model import FALSE
from nurikave.bitboard import indices
from nurikave.encodings.connectivity.region import Region
from nurikave.encodings.encoding import Encoding
from nurikave.encodings.options import Connectivity, Options


def connect(encoding: Encoding, region: Region, options: Options, key: str) -> None:
    """In the way that the option `key` chooses, which is ``open`` or ``wall``."""
    chosen: Connectivity = getattr(options, key)
    if options.implied != "off":
        with encoding.model.adding("implied"):
            _forbid_lone_members(encoding, region)
    with encoding.model.adding(key):
        if isinstance(chosen.source, str):
            _built_in(chosen.source)(encoding, region)
        else:
            from nurikave.encodings.user_defined import connect_as_user_does

            connect_as_user_does(chosen, encoding, region)


@cache
def _built_in(source: str) -> Any:
    return resolve_name(f"{__name__}.{source}")


def _forbid_lone_members(encoding: Encoding, region: Region) -> None:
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
