"""Puzzles whose answers are known."""

from tests.support import puzzle_of

UNIQUE = puzzle_of("nurikabe", "2 . 2 / . . . / . . .", id="unique")
UNIQUE_SOLUTION = [".#.", ".#.", "###"]
OBLONG = puzzle_of("nurikabe", ". . . . . . / . . 2 . . 4 / . . . . . . / . . 3 . . 1", id="oblong")
OBLONG_SOLUTION = ["####..", "#..#..", "######", "#...#."]
TWO_WAYS = puzzle_of("nurikabe", "2 . / . .", id="two-ways")
IMPOSSIBLE = puzzle_of("nurikabe", "1 . 1 . 1", id="impossible")
UNIQUE_CAVE = puzzle_of("cave", "3 3 / 3 .", id="unique-cave")

QUICK = ["sat-lazy", "search", "deduction"]  # three families, without the import of CP-SAT


def codes(row):
    return [problem["code"] for problem in row["problems"]]
