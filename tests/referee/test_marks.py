import random

import pytest

import nurikave as nk
from nurikave.kinds import KINDS
from tests.support import planted, puzzle_of

EXAMPLES = [
    ("nurikabe", "1 . . / . . .", "?## ?##", "wall-block", [(0, 1), (0, 2), (1, 1), (1, 2)]),
    ("nurikabe", "2 . 2 / . . .", "?.? ???", "two-clues", [(0, 0), (0, 1), (0, 2)]),
    ("nurikabe", "? . ?", "?.?", "two-clues", [(0, 0), (0, 1), (0, 2)]),
    ("nurikabe", "1 . .", "?.?", "island-too-big", [(0, 0), (0, 1)]),
    ("nurikabe", "3 . . .", "..#?", "island-too-small", [(0, 0), (0, 1)]),
    ("nurikabe", "3 . . .", "??#?", "island-too-small", [(0, 0), (0, 1)]),
    ("nurikabe", "1 . . .", "?#?.", "no-clue", [(0, 3)]),
    ("nurikabe", ". 1 . .", "#??#", "split-wall", [(0, 0)]),
    ("nurikabe", "1 .", "#?", "walled-clue", [(0, 0)]),
    ("cave", "2 . .", "?..", "sees-too-much", [(0, 0), (0, 1), (0, 2)]),
    ("cave", "3 . .", "??#", "sees-too-little", [(0, 0), (0, 1)]),
    ("cave", ". . . / . . . / . . .", "?.? .#. ?.?", "sealed-wall", [(1, 1)]),
    ("cave", "? . . .", "??#.", "split-cave", [(0, 3)]),
    ("cave", ". .", "##", "no-cave", []),
]


@pytest.mark.parametrize(("kind", "grid", "marks", "rule", "cells"), EXAMPLES)
def test_each_mistake_is_named_with_its_cells(kind, grid, marks, rule, cells):
    found = nk.mistakes(puzzle_of(kind, grid), marks)
    assert [(mistake.rule, list(mistake.cells)) for mistake in found] == [(rule, cells)]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(25))
def test_marks_that_a_solution_extends_show_no_mistake(kind, seed):
    rng = random.Random(seed)
    puzzle, solution = planted(kind, rng.randint(1, 7), rng.randint(1, 7), seed, unknown=0.2)
    for share in 0, 0.2, 0.5, 0.8, 0.95, 1:
        marks = ["".join(mark if rng.random() < share else "?" for mark in row) for row in solution]
        assert nk.mistakes(puzzle, marks) == ()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(10))
def test_a_full_board_shows_a_mistake_unless_it_is_a_solution(kind, seed):
    puzzle, solution = planted(kind, 4, 5, seed, unknown=0.3)
    for row in range(4):
        for col in range(5):
            grid = [list(line) for line in solution]
            grid[row][col] = "#" if grid[row][col] == "." else "."
            marks = list(map("".join, grid))
            assert bool(nk.mistakes(puzzle, marks)) == bool(nk.broken_rules(puzzle, marks))


@pytest.mark.parametrize("marks", [["??"], ["?x?"], ["???", "???"], None])
def test_marks_must_fit_the_puzzle(marks):
    with pytest.raises(nk.InputError):
        nk.mistakes(puzzle_of("cave", "2 . ."), marks)


def test_the_stray_wall_is_the_one_cut_off_even_if_it_has_more_room():
    puzzle = puzzle_of("nurikabe", ". . ? . . . / . . . . . . / . . . . . .")
    (split,) = nk.mistakes(puzzle, ["##.???", "#?.?#?", "##.???"])
    assert (split.rule, split.cells) == ("split-wall", ((1, 4),))
