"""Small puzzles and an oracle for them, shared by the tests."""

import json
import random
import shutil
import subprocess
import sys
from functools import cache

import pytest

from nurikave import Puzzle, broken_rules
from nurikave._search import Search
from nurikave.board import rows_of
from nurikave.referee.cave import cells_seen
from nurikave.referee.regions import regions
from nurikave.runtime.deadline import Deadline

SMALL_SIZES = [(1, 1), (1, 4), (6, 1), (2, 2), (2, 3), (2, 5), (3, 3), (3, 4), (4, 3), (4, 4)]


def puzzle_of(kind, text, **fields):
    """A puzzle from rows split by slashes, such as '2 . . / . . ?'."""
    rows = [row.split() for row in text.split("/")]
    clues = {
        (r, c): None if token == "?" else int(token)
        for r, row in enumerate(rows)
        for c, token in enumerate(row)
        if token != "."
    }
    return Puzzle(kind, len(rows), len(rows[0]), clues, fields.pop("id", "puzzle"), fields)


def cli(*arguments, stdin=None, **options):
    """Run the real command."""
    command = [sys.executable, "-m", "nurikave", *map(str, arguments)]
    return subprocess.run(command, input=stdin or "", capture_output=True, text=True, **options)


def need_program(name):
    """Its path. Without it the test is skipped."""
    path = shutil.which(name)
    if path is None:
        pytest.skip(f"no {name} on PATH")
    return path


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def searched(puzzle, marks=(), timeout=60):
    """Each solution that the search finds, with no referee over it."""
    search, deadline = Search(puzzle, "".join(marks)), Deadline(timeout)
    while solution := search.next(deadline):
        yield rows_of(solution, puzzle.cols)


@cache
def brute_force(puzzle):
    """Every solution: the referee's choice among all shadings with a legal wall."""
    return frozenset(fitting(puzzle, is_draft=False))


@cache
def fitting(puzzle, is_draft=True):
    """By brute force. In a draft, an island may have no clue."""
    excused = "no-clue" if is_draft else None
    return [
        shading
        for shading in _layouts(puzzle.kind, puzzle.rows, puzzle.cols)
        if all(shading[r][c] == "." for r, c in puzzle.clues)
        and all(broken.rule == excused for broken in broken_rules(puzzle, shading))
    ]


def without(puzzle, cells, is_draft):
    """With those clues gone from a draft, or else turned into ?."""
    kept = {cell: clue for cell, clue in puzzle.clues.items() if cell not in cells}
    return puzzle.replace(clues=kept if is_draft else dict.fromkeys(cells) | kept)


def small_puzzle(kind, seed):
    """A seeded board of at most 16 cells, with no, one or many solutions."""
    rng = random.Random(f"{kind}{seed}")
    shading = rng.choice(_layouts(kind, *rng.choice(SMALL_SIZES)))
    puzzle = clued(kind, shading, rng, unknown=rng.choice([0, 0, 0.4]))
    if rng.random() < 0.3:
        cell = rng.randrange(puzzle.rows), rng.randrange(puzzle.cols)
        puzzle = puzzle.replace(clues={**puzzle.clues, cell: rng.choice([1, 2, 3, 5, 30, None])})
    return puzzle


def planted(kind, rows, cols, seed, unknown=0.0):
    """A seeded puzzle of any size and one of its solutions; it often has others."""
    rng = random.Random(f"{kind}{rows}{cols}{seed}")
    grid = [["."] * cols for _ in range(rows)]
    for _ in range(4 * rows * cols):
        row, col = rng.randrange(rows), rng.randrange(cols)
        if grid[row][col] == "." and (kind == "nurikabe" or rng.random() < 0.4):
            grid[row][col] = "#"
            if not _is_legal(kind, tuple(map("".join, grid))):
                grid[row][col] = "."
    shading = tuple(map("".join, grid))
    return clued(kind, shading, rng, unknown), shading


def clued(kind, shading, rng, unknown=0.0):
    """A puzzle that the shading solves, with about this share of its clues unknown."""
    groups = regions(shading, ".")
    if kind == "nurikabe":
        clues = {rng.choice(island): len(island) for island in groups}
    else:
        share = rng.choice([0.15, 0.3, 0.6])
        clues = {c: len(cells_seen(shading, c)) for c in groups[0] if rng.random() < share}
    clues = {cell: None if rng.random() < unknown else clue for cell, clue in clues.items()}
    return Puzzle(kind, len(shading), len(shading[0]), clues)


@cache
def _layouts(kind, rows, cols):
    symbols = str.maketrans("01", ".#")
    texts = (format(n, f"0{rows * cols}b").translate(symbols) for n in range(2 ** (rows * cols)))
    shadings = (tuple(text[r * cols : (r + 1) * cols] for r in range(rows)) for text in texts)
    return [shading for shading in shadings if _is_legal(kind, shading)]


def _is_legal(kind, shading):
    """Whether it keeps the rules that do not depend on clues."""
    if len(regions(shading, "#" if kind == "nurikabe" else ".")) > 1:
        return False
    blank = Puzzle(kind, len(shading), len(shading[0]), {})
    return all(broken.rule == "no-clue" for broken in broken_rules(blank, shading))
