"""Random choices that are the same on every machine and Python version.

They are made from the Mersenne Twister's output with exact arithmetic: no `shuffle`, no `choice`,
and no logarithms from the platform's library. The core draws from the same stream.
"""

import hashlib
import random
import secrets
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import TypeVar

from nurikave._layouts import Twister
from nurikave.arguments import is_whole
from nurikave.errors import InputError

T = TypeVar("T")
SEED_LIMIT = 1 << 48  # exact as a JSON number in any language, and in a spreadsheet


class SeededRandom(Twister):
    def __init__(self, *seed: object) -> None:
        *state, _ = random.Random(digest(*seed)).getstate()[1]
        super().__init__(state)

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def triangular(self, low: float, high: float) -> float:
        """A number in the range, more often near its middle."""
        return low + (high - low) * (self.fraction() + self.fraction()) / 2

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())


def digest(*values: object) -> int:
    """A 64-bit number that stands for these values, as they print."""
    return int.from_bytes(hashlib.sha256(" ".join(map(str, values)).encode()).digest()[:8])


def chosen_seed(seed: int | str | date | None) -> int:
    """The seed that was given, the number that a text stands for, or a fresh one."""
    if seed is None:
        return secrets.randbelow(10**9)
    if isinstance(seed, date):
        seed = seed.isoformat()
    if isinstance(seed, str) and (text := unicodedata.normalize("NFC", seed).strip()):
        with suppress(ValueError):
            return int(text)
        return digest(ascii(text.encode(errors="backslashreplace"))) % SEED_LIMIT
    if not is_whole(seed):
        raise InputError(f"a seed is a whole number or some text, not {seed!r}")
    return int(seed)
