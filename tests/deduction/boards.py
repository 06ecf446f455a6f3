"""Seeded boards with all their solutions, for the tests of the engine."""

import random
from functools import cache
from itertools import islice, product

from nurikave.bitboard import Board
from nurikave.board import differences
from nurikave.deduction.techniques import TECHNIQUES
from nurikave.deduction.trace import Trace
from nurikave.runtime.deadline import Deadline
from tests.support import brute_force, clued, planted, puzzle_of, searched, small_puzzle

MOST_SOLUTIONS = 300
BY_CASES = puzzle_of(
    "nurikabe",
    """. . 5 . . . . 2 / 2 . . . . . . . / . . . . . 5 . . / . . . . . . . . /
    5 . . . . . . . / . . 3 . 10 . . . / . . . . . . . . / . . . . 3 . . .""",
)


@cache
def tiny(kind):
    """Boards with no, one or many solutions, each with all of them."""
    return [(puzzle, brute_force(puzzle)) for puzzle in (small_puzzle(kind, n) for n in range(120))]


@cache
def middling(kind):
    """Boards of 20 to 42 cells, most of them ambiguous, each with all its solutions."""
    boards = []
    for seed in range(160):
        rng = random.Random(seed)
        size = rng.choice([(4, 5), (5, 5), (6, 5), (4, 8), (6, 7)])
        layout = _small_islands(*size, rng) if kind == "nurikabe" else planted(kind, *size, seed)[1]
        puzzle = clued(kind, layout, rng, unknown=rng.choice([0, 0, 0, 0.2]))
        found = set(islice(searched(puzzle), MOST_SOLUTIONS))
        if len(found) < MOST_SOLUTIONS:
            boards.append((puzzle, found))
    return boards


def positions(kind, count, boards=None):
    """Seeded marks off the engine's path, each with its puzzle and the solutions that fit."""
    rng, boards = random.Random(kind), boards or middling(kind)
    for _ in range(count):
        puzzle, solutions = rng.choice(boards)
        share, cells = rng.random() * 0.8, product(range(puzzle.rows), range(puzzle.cols))
        given = {cell for cell in cells if rng.random() < share}
        marks = marks_from(rng.choice(sorted(solutions)), given | set(puzzle.clues))
        yield puzzle, marks, [each for each in solutions if not differences(marks, each)]


def _small_islands(rows, cols, rng):
    """A Nurikabe layout, stirred until its islands are like those of real puzzles."""
    board = Board(rows, cols)
    wall = 0
    for _ in range(10 * rows * cols):
        flipped = wall ^ board.mask([(rng.randrange(rows), rng.randrange(cols))])
        is_legal = not board.blocks(flipped) and len(list(board.pieces(flipped))) <= 1
        if is_legal and (flipped > wall or rng.random() < 0.2):
            wall = flipped
    return board.shading(wall)


def holds(step, shading):
    values = [(step.wall, "#"), (step.open, ".")]
    return all(shading[row][col] == value for cells, value in values for row, col in cells)


def steps_alone(technique, puzzle, marks):
    """The steps that one technique takes from these marks, with no help from the others."""
    others = [other.name for other in TECHNIQUES if other != technique]
    return Trace(puzzle, Deadline(60), without=others, with_steps=True, start=marks).steps


def next_step(puzzle, marks):
    steps = Trace(puzzle, Deadline(60), with_steps=True, start=marks, most_steps=1).steps
    return next(iter(steps), None)


def marks_from(shading, cells):
    """The shading's values in these cells, and the rest undecided."""
    return tuple(
        "".join(value if (row, col) in cells else "?" for col, value in enumerate(line))
        for row, line in enumerate(shading)
    )


def with_chains(steps):
    for step in steps:
        yield step
        for part in step, *step.cases:
            yield from with_chains(part.chain)
