"""The eight levels of Cave."""

from math import inf
from typing import NamedTuple


class Level(NamedTuple):
    side: int
    tier: str
    what_ifs: tuple[int, float]  # the least and the most
    scores: tuple[float, float]  # from the first, and below the second

    def admits(self, what_ifs: int, score: float) -> bool:
        (least, most), (lowest, too_high) = self.what_ifs, self.scores
        return least <= what_ifs <= most and lowest <= score < too_high


LEVELS = {
    1: Level(5, "easy", (0, 0), (0, inf)),
    2: Level(6, "medium", (0, 0), (0, inf)),
    3: Level(7, "medium", (0, 0), (0, inf)),
    4: Level(7, "medium", (0, 0), (0, inf)),
    5: Level(8, "medium", (0, 0), (0, inf)),
    6: Level(8, "hard", (1, 2), (0, inf)),
    7: Level(9, "hard", (2, 4), (0, inf)),
    8: Level(10, "hard", (5, inf), (0, inf)),
}
