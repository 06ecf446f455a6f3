"""Seeded boards of every sort: unique, ambiguous and impossible, of odd shapes, with ? clues."""

import random
from contextlib import suppress

import nurikave as nk
from nurikave._layouts import start_cave, start_walk
from nurikave.bitboard import Board
from nurikave.board import rows_of
from nurikave.generation.cave import CaveStyle
from nurikave.generation.nurikabe import drawn_looks, lattice
from nurikave.generation.orders import checked_settings
from nurikave.generation.seeded_random import SeededRandom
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
    draft = (_nurikabe if kind == "nurikabe" else _cave)(size, SeededRandom(seed), rng, is_long)
    clues, solution = draft.clues, rows_of(draft.solution, size[1])
    hidden = rng.choice([0, 0, 0, 0.15, 0.5]) / (1 + 20 * is_long)
    clues = {cell: None if rng.random() < hidden else clue for cell, clue in clues.items()}
    if rng.random() < 0.35:
        anywhere = rng.randrange(size[0]), rng.randrange(size[1])
        cell = rng.choice([*clues, anywhere, anywhere])
        near = max(1, (clues.get(cell) or 2) + rng.choice([-1, 1]))
        clues[cell], solution = rng.choice([near, near, rng.randint(1, 12), None]), None
    return nk.Puzzle(kind, *size, clues, f"seed-{seed}"), solution


def _nurikabe(size, seeded, rng, is_long):
    board, deadline = Board(*size), Deadline(600)
    settings = checked_settings("nurikabe", *size)
    with suppress(nk.InputError):
        share = None if is_long else rng.choice([None, None, 0.35, 0.6, 0.8])
        settings = checked_settings("nurikabe", *size, island_share=share)
    looks = drawn_looks(settings, "medium", seeded, 1)
    demands = settings.demands._replace(least_open=0, most_open=settings.area)
    draft = start_walk(seeded, demands, looks, "".join(board.shading(lattice(board))), [])
    draft.shape(deadline, 3)
    if is_long or rng.random() < 0.2:
        draft.repair(deadline, "medium", settings.area)
    return draft


def _cave(size, seeded, rng, is_long):
    area, deadline = size[0] * size[1], Deadline(600)
    demands = checked_settings("cave", *size).demands
    while True:
        style = CaveStyle(max(1, round(area * rng.uniform(0.3, 0.9))), True, False, False)
        draft = start_cave(seeded, demands, style, "." * area)
        if draft.dig(deadline, "medium"):
            break
    if is_long or rng.random() < 0.3:
        draft.show_enough(deadline, "medium", 1, 1, area)
        if not is_long and rng.random() < 0.3:
            draft.strip(deadline, "hard")
        return draft
    land = [divmod(place, size[1]) for place, mark in enumerate(draft.solution) if mark == "."]
    shown = rng.sample(land, min(len(land), round(area * rng.uniform(0.1, 0.4))))
    return start_walk(seeded, demands, demands.pattern, draft.solution, shown)
