"""Boards near a given one, which cost far less to make than a new layout."""

import random

import nurikave as nk


def variants_of(puzzle, count):
    """Each has one clue moved, renumbered, hidden, added or removed."""
    rng = random.Random(puzzle.id)
    for number in range(count):
        clues = dict(puzzle.clues)
        free = rng.randrange(puzzle.rows), rng.randrange(puzzle.cols)
        cell = rng.choice(list(clues) or [free])
        clue = clues.pop(cell, None)
        beside = (
            min(max(cell[0] + rng.randint(-1, 1), 0), puzzle.rows - 1),
            min(max(cell[1] + rng.randint(-1, 1), 0), puzzle.cols - 1),
        )
        changes = (
            {beside: clue},
            {cell: max(1, (clue or 3) + rng.choice([-2, -1, 1, 2]))},
            {cell: None},
            {cell: clue, free: rng.choice([None, rng.randint(1, 9)])},
            {},
        )
        clues |= rng.choice(changes)
        yield nk.Puzzle(puzzle.kind, puzzle.rows, puzzle.cols, clues, f"{puzzle.id}-{number}")
