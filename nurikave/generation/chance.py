"""Random choices that are the same on every machine and Python version.

CPython promises only that `Random(n).random()` never changes, so everything here is made from it
with exact arithmetic: no `shuffle`, no `choice`, and no logarithms from the platform's library.
"""

import hashlib
import random
from collections.abc import Iterable, Sequence
from math import frexp
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, *seed: object) -> None:
        self.fraction = random.Random(digest(*seed)).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def between(self, low: float, high: float) -> float:
        """A number in the range, more often near its middle."""
        return low + (high - low) * (self.fraction() + self.fraction()) / 2

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())

    def cell(self, cells: int) -> int:
        """One cell of a bitboard that is not empty, as a bitboard."""
        skipped = int(self.fraction() * cells.bit_count())
        offset = 0
        while skipped > 6:  # halve the board until few are left to skip
            half = cells.bit_length() // 2
            lower = cells & (1 << half) - 1
            if skipped < lower.bit_count():
                cells = lower
            else:
                skipped -= lower.bit_count()
                cells >>= half
                offset += half
        for _ in range(skipped):
            cells &= cells - 1
        return (cells & -cells) << offset

    def leeway(self) -> float:
        """How much worse a Metropolis step may be: above a whole n, once in 2**n draws."""
        mantissa, exponent = frexp(1 - self.fraction())
        return 2 - 2 * mantissa - exponent


def digest(*values: object) -> int:
    """A 64-bit number that stands for these values, as they print."""
    return int.from_bytes(hashlib.sha256(" ".join(map(str, values)).encode()).digest()[:8])
