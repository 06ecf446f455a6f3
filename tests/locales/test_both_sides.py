"""The page says what Python says."""

import random
from itertools import product

import nurikave as nk
from nurikave.kinds import KINDS
from nurikave.web_assets import pack_board
from tests.in_node import call_in_node
from tests.support import planted

MODULES = ["shared/catalogue.ts", "shared/grid.js", "engine/mistakes.ts", "engine/sentences.ts"]


def noisy_position(kind, seed):
    rng = random.Random(seed)
    puzzle, solution = planted(kind, rng.randint(1, 7), rng.randint(1, 7), seed // 6, unknown=0.2)
    shown, wrong = rng.choice([0.3, 0.7, 1]), rng.choice([0, 0.1, 0.4])

    def mark(right):
        if rng.random() > shown:
            return "?"
        return rng.choice("#.") if rng.random() < wrong else right

    return puzzle, ["".join(map(mark, row)) for row in solution]


def test_mistakes_equal_the_referees():
    positions = [noisy_position(*each) for each in product(KINDS, range(300))]
    found = call_in_node(
        MODULES,
        """({ kind, rows, cols, clues }, marks) => {
            const board = { kind, grid: new Grid(rows, cols), clues: new Map(clues) };
            return findMistakes(board, marks, catalogueOf("en"));
        }""",
        [(pack_board(puzzle), "".join(marks)) for puzzle, marks in positions],
    )
    for (puzzle, marks), mistakes in zip(positions, found, strict=True):
        placed = [
            m | {"cells": [list(divmod(c, puzzle.cols)) for c in m["cells"]]} for m in mistakes
        ]
        assert placed == [each.to_json() for each in nk.mistakes(puzzle, marks)]
    assert len({each["rule"] for mistakes in found for each in mistakes}) == 12
