from collections import deque
from itertools import islice

import pytest

import nurikave as nk
from nurikave.board import differences
from nurikave.errors import OutOfTimeError
from nurikave.kinds import KINDS
from tests.support import brute_force, planted, puzzle_of, searched, small_puzzle


def found(puzzle, limit=None):
    return list(islice(searched(puzzle), limit))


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
def test_marks_keep_just_the_solutions_that_fit_them(kind):
    for seed in range(60):
        puzzle = small_puzzle(kind, seed)
        marks = [
            "#?."[seed % 3] + "?" * (puzzle.cols - 1),
            *["?" * puzzle.cols] * (puzzle.rows - 1),
        ]
        fitting = [other for other in brute_force(puzzle) if not differences(marks, other)]
        assert sorted(searched(puzzle, marks)) == sorted(fitting), puzzle.grid


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(12))
def test_a_planted_solution_is_among_many_that_each_come_once(kind, seed):
    puzzle, shading = planted(kind, 5, 5, seed, unknown=0.15 * (seed % 2))
    solutions = found(puzzle, 50_000)
    assert shading in solutions or len(solutions) == 50_000
    assert len(set(solutions)) == len(solutions)
    assert not any(nk.broken_rules(puzzle, other) for other in solutions[:50])


def test_forks_too_deep_to_keep_their_state_lose_no_solution():
    """One row has one run of cave, or of wall, which may lie anywhere."""
    assert len(set(found(nk.Puzzle("cave", 1, 128, {})))) == 128 * 129 // 2
    assert len(set(found(nk.Puzzle("nurikabe", 1, 128, {(0, 0): None, (0, 127): None})))) == 8001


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
def test_an_endless_count_stops_at_the_deadline(kind):
    with pytest.raises(OutOfTimeError):
        deque(searched(nk.Puzzle(kind, 12, 12, {(0, 0): None}), timeout=0.05), maxlen=0)


@pytest.mark.parametrize("kind", KINDS)
def test_published_puzzles(kind, corpus):
    puzzles = (p for p in nk.read(corpus / f"janko-{kind}.jsonl") if p.rows == p.cols == 8)
    for puzzle in islice(puzzles, 20):
        assert found(puzzle) == [puzzle.solution]
