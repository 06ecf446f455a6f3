"""A small set of our own puzzles, to try things on."""

from collections.abc import Iterator

from nurikave.generation.bank import GROUPS, bank
from nurikave.generation.cave import LEVELS
from nurikave.generation.generate import generate_many
from nurikave.kinds import CAVE, NURIKABE, Kind
from nurikave.puzzle import Puzzle

_SEED = 1
_OF_EACH_GROUP = 4
_OF_EACH_LEVEL = 3


def sample(kind: Kind | None = None, jobs: int | None = None) -> Iterator[Puzzle]:
    """A few Nurikabe from each group of the bank, and Cave boards of each level, made anew."""
    if kind in (None, NURIKABE):
        for difficulty, size in GROUPS:
            yield from bank(difficulty=difficulty, size=size, count=_OF_EACH_GROUP, seed=_SEED)
    if kind in (None, CAVE):
        for level in LEVELS:
            yield from generate_many(CAVE, _OF_EACH_LEVEL, level=level, seed=_SEED, jobs=jobs)
