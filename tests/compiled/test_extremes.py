"""No input can crash the interpreter."""

import random
from contextlib import suppress
from itertools import product
from types import SimpleNamespace

import pytest

import nurikave as nk
from nurikave._search import Search
from nurikave.board import rows_of
from nurikave.deduction.trace import Trace
from nurikave.errors import OutOfTimeError
from nurikave.kinds import KINDS
from nurikave.runtime.deadline import Deadline

# Each fills a width to its last bit, or has rows of about a whole number of words.
SIZES = [(1, 1), (2, 63), (64, 1), (8, 15), (48, 63), (49, 61), (3, 62), (2, 127), (128, 128)]
HUGE = 10**18 - 1


def wild(kind, size, seed):
    rng = random.Random(f"{kind}{size}{seed}")
    area = size[0] * size[1]
    numbers = [[2, 3, 4, 7], [None, 9], [HUGE, 10**40, 2**31, 2**32 + 1, 1], [area, area // 3 + 1]]
    cells = list(product(range(0, size[0], 2), range(0, size[1], 3)))
    chosen = rng.sample(cells, rng.choice([1, len(cells) // 9, len(cells)]))
    return nk.Puzzle(kind, *size, {cell: rng.choice(numbers[seed % 4]) for cell in chosen}), rng


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_wild_boards_and_marks_end_in_a_result_or_a_time_out(kind, size):
    for seed in range(4):
        puzzle, rng = wild(kind, size, seed)
        verdict = nk.check(puzzle, "search", timeout=0.1).verdict
        learned = nk.check(puzzle, "lcg", timeout=0.1).verdict
        assert verdict == learned or "unknown" in (verdict, learned)
        outcome = nk.explain(puzzle, timeout=0.1).outcome
        assert (verdict, outcome) not in [("none", "solved"), ("unique", "contradiction")]
        marks = "".join(rng.choices("#.?", [1, 1, rng.choice([0, 30])], k=size[0] * size[1]))
        Trace(puzzle, Deadline(0.1), with_steps=True, start=rows_of(marks, puzzle.cols))
        with suppress(OutOfTimeError):
            found = Search(puzzle, marks).next(Deadline(0.1))
            assert not found or not nk.broken_rules(puzzle, rows_of(found, puzzle.cols))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("clue", [HUGE, 10**40, 2**31, 2**32 + 2, 2**64 + 2])
def test_a_huge_clue_is_impossible_and_keeps_its_digits(kind, clue):
    puzzle = nk.Puzzle(kind, 2, 2, {(0, 0): clue})
    assert nk.check(puzzle).verdict == nk.check(puzzle, "lcg").verdict == "none"
    assert nk.draft(puzzle).conflict == ((0, 0),)
    assert f"the {clue} at R1C1" in nk.grade(puzzle).reason


def test_the_largest_board_can_be_one_island():
    assert nk.check(nk.Puzzle("nurikabe", 128, 128, {(127, 127): 128 * 128}))
    assert nk.check(nk.Puzzle("nurikabe", 128, 128, {(0, 0): 128 * 128 + 1})).verdict == "none"


@pytest.mark.parametrize(
    "fields",
    [
        {"kind": "sudoku"},
        {"rows": 0},
        {"cols": 129},
        {"clues": {(2, 0): 1}},
        {"clues": {(0, -1): 1}},
        {"clues": {(0, 0): 0}},
        {"clues": {(0, 0): -(10**30)}},
        {"clues": {(1, 1): 1, (0, 0): 1}},
    ],
    ids=str,
)
def test_the_core_refuses_what_is_no_puzzle(fields):
    with pytest.raises(ValueError):
        Search(SimpleNamespace(**{"kind": "cave", "rows": 2, "cols": 2, "clues": {}} | fields))


def test_the_core_refuses_marks_of_another_size():
    with pytest.raises(ValueError, match="a mark a cell"):
        Search(nk.Puzzle("cave", 2, 2, {}), "#" * 500)


def test_a_search_that_was_stopped_part_way_gives_no_answer():
    search = Search(nk.Puzzle("cave", 9, 9, {}))
    with pytest.raises(OutOfTimeError):
        search.next(Deadline(1e-9))
    with pytest.raises(ValueError, match="was stopped"):
        search.next(Deadline(60))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("size", [(128, 128), (1, 128), (128, 2)], ids=str)
def test_generating_the_largest_boards_ends_in_a_puzzle_or_a_time_out(kind, size):
    with suppress(OutOfTimeError):
        options = {"rows": size[0], "cols": size[1], "symmetry": "rotational", "seed": 1}
        puzzle = nk.generate(kind, difficulty="easy", timeout=1, **options)
        assert not nk.broken_rules(puzzle, puzzle.solution)
