"""A constraint, added from outside the package: an island crosses each ring round its clue.

nurikave bench puzzles.jsonl --plugin models/rings.py --sweep add=off,rings
"""

from collections import defaultdict

import nurikave as nk


def rings(puzzle, wall, owns, pool):
    """A step changes the distance from the clue by one, so no distance is passed over."""
    ring = defaultdict(list)
    for (clue, cell), literal in owns.items():
        ring[clue, abs(cell[0] - clue[0]) + abs(cell[1] - clue[1])].append(literal)
    for (clue, distance), literals in ring.items():
        yield [-pool.id((clue, distance)), *literals]  # this variable says that the ring is reached
        if distance:
            yield from ([-literal, pool.id((clue, distance - 1))] for literal in literals)


nk.register_constraint("rings", rings)
