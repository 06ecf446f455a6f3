"""Puzzles that the tests of playing and printing share."""

from functools import cache

import nurikave as nk
from tests.support import puzzle_of

NURIKABE = puzzle_of(
    "nurikabe", ". . . . 5 / . . . . . / . . . 2 . / . . . . . / . 2 . . 1", id="islands"
)
CAVE = puzzle_of("cave", "3 . 3 . . / . . . . . / . . 4 4 . / . . . . . / 2 6 . 2 5", id="cavern")
AMBIGUOUS = puzzle_of("nurikabe", "2 . / . .", id="two-ways")
IMPOSSIBLE = puzzle_of("nurikabe", "1 . 1 . 1", id="no-way")
HOSTILE_NAME = '</script></title></noscript><img src=x onerror=boom()> $title & "ぬりかべ"'


@cache
def solution_of(puzzle):
    (solution,) = nk.check(puzzle).solutions
    return solution


@cache
def hard_puzzles(kind):
    """Some are not square, so that a turn changes their shape."""
    oblong = [nk.generate(kind, rows=6, cols=8, difficulty="hard", seed=seed) for seed in range(3)]
    return oblong + (nk.bank(difficulty="hard", size=10, count=3, seed=1) * (kind == "nurikabe"))
