"""The eight levels of Cave."""

from math import inf
from typing import NamedTuple


class Level(NamedTuple):
    side: int
    tier: str
    what_ifs: tuple[int, float]  # the least and the most
    scores: tuple[float, float]  # from the first, and below the second
    vague_from: int = 1  # clues from this number are preferred, which makes for more what-ifs

    def admits(self, what_ifs: int, score: float) -> bool:
        (least, most), (lowest, too_high) = self.what_ifs, self.scores
        return least <= what_ifs <= most and lowest <= score < too_high


# The bands of scores follow the grader: experiments/generation/bands.py suggests new ones.
LEVELS = {
    1: Level(5, "easy", (0, 0), (0, 1.6)),
    2: Level(6, "medium", (0, 0), (1.5, 1.74)),
    3: Level(7, "medium", (0, 0), (1.74, 1.9)),
    4: Level(7, "medium", (0, 0), (1.9, 2.1)),
    5: Level(8, "medium", (0, 0), (2.0, 2.8), vague_from=4),
    6: Level(8, "hard", (1, 2), (2.3, 3.0)),
    7: Level(9, "hard", (2, 4), (2.7, 3.3)),
    8: Level(10, "hard", (5, inf), (3.1, inf), vague_from=5),
}
