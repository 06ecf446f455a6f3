import tracemalloc
from collections import deque
from contextlib import suppress
from itertools import islice

import pytest

import nurikave as nk
from nurikave.errors import OutOfTimeError
from nurikave.puzzle import KINDS
from nurikave.runtime.deadline import Deadline
from nurikave.search import backtracking, nurikabe
from nurikave.search.grid import Grid
from nurikave.search.polyominoes import list_shapes
from nurikave.search.solutions import solutions
from tests.support import brute_force, planted, puzzle_of, small_puzzle


def found(puzzle, limit=None):
    return list(islice(solutions(puzzle, Deadline(60)), limit))


def shapes_around_centre(size, effort):
    grid = Grid(11, 11)
    centre = 1 << grid.position((5, 5))
    return list_shapes(grid, centre, size, grid.cells, centre, effort)


@pytest.mark.parametrize(("size", "count"), [(1, 1), (2, 4), (3, 18), (4, 76), (5, 315)])
def test_polyominoes_through_one_cell(size, count):
    shapes = shapes_around_centre(size, effort=1000)
    assert len(shapes) == len(set(shapes)) == count


def test_a_listing_that_gives_up_gives_no_partial_list():
    assert shapes_around_centre(5, effort=100) is None


@pytest.mark.parametrize("kind", KINDS)
def test_each_solution_of_brute_force_comes_once(kind):
    counts = set()
    for seed in range(150):
        puzzle = small_puzzle(kind, seed)
        expected = sorted(brute_force(puzzle))
        assert sorted(found(puzzle)) == expected, puzzle.grid
        counts.add(min(len(expected), 2))
    assert counts == {0, 1, 2}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(12))
def test_the_savings_of_large_boards_change_no_answer(kind, seed, monkeypatch):
    puzzle, shading = planted(kind, 5, 5, seed, unknown=0.15 * (seed % 2))
    if len(expected := found(puzzle, 2000)) < 2000:
        monkeypatch.setattr(nurikabe, "_EFFORT", 0)
        monkeypatch.setattr(backtracking, "_NOTES_KEPT", 1)
        assert sorted(found(puzzle)) == sorted(expected)
        assert shading in expected
    assert len(set(expected)) == len(expected)
    assert not any(nk.broken_rules(puzzle, other) for other in expected[:50])


@pytest.mark.parametrize(
    ("kind", "text", "count"),
    [
        ("nurikabe", ".", 1),
        ("nurikabe", ". . / . .", 0),
        ("nurikabe", "4 . / . .", 1),
        ("nurikabe", "1 . 1 . 1", 0),
        ("nurikabe", "? ?", 0),
        ("nurikabe", "1000000000000 .", 0),
        ("cave", ".", 1),
        ("cave", ". . / . .", 13),
        ("cave", "1 . / . .", 1),
        ("cave", "1000000000000 .", 0),
    ],
)
def test_corner_cases(kind, text, count):
    assert len(found(puzzle_of(kind, text))) == count


def test_a_board_of_the_largest_size():
    ones = {(row, col): 1 for row in range(0, 128, 2) for col in range(0, 128, 2)}
    assert found(nk.Puzzle("nurikabe", 128, 128, ones)) == [(".#" * 64, "#" * 128) * 64]


def test_more_choices_deep_than_python_recurses():
    puzzle = nk.Puzzle("cave", 40, 40, {})
    assert not nk.broken_rules(puzzle, found(puzzle, 1)[0])


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("clue", [None, 9, 200])
def test_a_huge_search_takes_little_memory(kind, clue):
    step = 16 if clue == 200 else 4
    clues = {(row, col): clue for row in range(1, 128, step) for col in range(1, 128, step)}
    tracemalloc.start()
    try:
        with suppress(OutOfTimeError):
            deque(solutions(nk.Puzzle(kind, 128, 128, clues), Deadline(0.3)), maxlen=0)
    finally:
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert peak < 200 << 20


@pytest.mark.parametrize("kind", KINDS)
def test_an_endless_count_stops_at_the_deadline(kind):
    with pytest.raises(OutOfTimeError):
        deque(solutions(nk.Puzzle(kind, 12, 12, {(0, 0): None}), Deadline(0.05)), maxlen=0)


@pytest.mark.parametrize("kind", KINDS)
def test_published_puzzles(kind, corpus):
    puzzles = (p for p in nk.read(corpus / f"janko-{kind}.jsonl") if p.rows == p.cols == 8)
    for puzzle in islice(puzzles, 20):
        assert found(puzzle) == [puzzle.solution]
