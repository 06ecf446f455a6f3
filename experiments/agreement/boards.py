"""Seeded boards of every sort: unique, ambiguous and impossible, of odd shapes, with ? clues."""

import random

import nurikave as nk
from nurikave._generation import start_generator
from nurikave.board import rows_of
from nurikave.generation.order import Order
from nurikave.kinds import KINDS
from nurikave.runtime.deadline import Deadline

_SIDES = 1, 2, 3, 4, 4, 5, 5, 6, 6, 7, 8
# A few boards are long or large enough for each size of the core's sets of cells.
_LONG = (1, 70), (66, 1), (2, 64), (45, 2), (3, 40), (13, 13), (17, 17), (20, 20), (28, 28)
_LONG_SHARE = 0.002


def seeded_board(seed):
    """A puzzle, and a solution if one is known without solving."""
    rng = random.Random(seed)
    kind = KINDS[seed % 2]
    is_long = rng.random() < _LONG_SHARE
    size = rng.choice(_LONG) if is_long else (rng.choice(_SIDES), rng.choice(_SIDES))
    draft = _draft(kind, size, rng, is_long)
    clues, solution = draft.clues, rows_of(draft.solution, size[1])
    hidden = rng.choice([0, 0, 0, 0.15, 0.5]) / (1 + 20 * is_long)
    clues = {cell: None if rng.random() < hidden else clue for cell, clue in clues.items()}
    if rng.random() < 0.35:
        anywhere = rng.randrange(size[0]), rng.randrange(size[1])
        cell = rng.choice([*clues, anywhere, anywhere])
        near = max(1, (clues.get(cell) or 2) + rng.choice([-1, 1]))
        clues[cell], solution = rng.choice([near, near, rng.randint(1, 12), None]), None
    return nk.Puzzle(kind, *size, clues, f"seed-{seed}"), solution


def _draft(kind, size, rng, is_long):
    """Long boards, and a quarter of the others, are solvable where one attempt gets there."""
    deadline = Deadline(600)
    shares = (0.35, 0.6, 0.8) if kind == "nurikabe" else (0.3, 0.45, 0.75, 0.9)
    share = None if is_long else rng.choice([None, None, *shares])
    generator = start_generator(Order(kind, *size, island_share=share), str(rng.random()))
    is_solvable = is_long or (share is None and rng.random() < 0.7)
    return (is_solvable and generator.attempt(deadline, [])) or generator.sketch(deadline)
