"""Seeds as users give them, and the random choices that are made outside the core."""

import hashlib
import random
import secrets
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import TypeVar

from nurikave._generation import seed_of
from nurikave.arguments import is_whole
from nurikave.errors import InputError

T = TypeVar("T")


class SeededRandom:
    """Of Python's `random`, only `random()` is the same in every version, so all rests on it."""

    def __init__(self, *seed: object) -> None:
        self.fraction = random.Random(digest(*seed)).random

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
        return seed_of(text.encode(errors="backslashreplace").decode())
    if not is_whole(seed):
        raise InputError(f"a seed is a whole number or some text, not {seed!r}")
    return int(seed)
