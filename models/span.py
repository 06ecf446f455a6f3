"""A propagator, added from outside the package: no two cells of an island lie too far apart.

Such pairs are too many to state beforehand. It also has the solver try wall first.

nurikave bench puzzles.jsonl --plugin models/span.py --sweep add=off,span
"""

from itertools import combinations

import nurikave as nk


class Span:
    def __init__(self, puzzle, wall, owns):
        self.sizes, self.wall, self.owns = puzzle.clues, wall, owns

    def clauses(self, true):
        held = [key for key, literal in self.owns.items() if literal in true and self.sizes[key[0]]]
        for (clue, a), (other, b) in combinations(held, 2):
            if clue == other and abs(a[0] - b[0]) + abs(a[1] - b[1]) >= self.sizes[clue]:
                yield [-self.owns[clue, a], -self.owns[clue, b]]

    def decide(self, true):
        return next((x for x in self.wall.values() if x not in true and -x not in true), None)


nk.register_propagator("span", Span)
