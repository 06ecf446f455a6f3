"""A small set of our own puzzles, to try things on."""

from collections.abc import Iterator

from nurikave.generation.bank import GROUPS, bank
from nurikave.generation.generating import generate_many
from nurikave.generation.levels import LEVELS
from nurikave.puzzle import Kind, Puzzle

_SEED = 1
_OF_EACH_GROUP = 4
_OF_EACH_LEVEL = 3


def sample(kind: Kind | None = None, jobs: int | None = None) -> Iterator[Puzzle]:
    """A few Nurikabe from each group of the bank, and Cave boards of each level, made anew."""
    if kind != "cave":
        for difficulty, size in GROUPS:
            yield from bank(difficulty=difficulty, size=size, count=_OF_EACH_GROUP, seed=_SEED)
    if kind != "nurikabe":
        for level in LEVELS:
            yield from generate_many("cave", _OF_EACH_LEVEL, level=level, seed=_SEED, jobs=jobs)
