from collections import Counter

import pytest

import nurikave as nk
from nurikave.deduction.grading import GRADER
from nurikave.generation.bank import GROUPS
from nurikave.generation.regrade_bank import regraded
from nurikave.generation.seeds import digest
from nurikave.symmetry import canonical_form
from tests.support import searched


def test_it_holds_770_different_puzzles_in_six_groups():
    puzzles = nk.bank()
    assert Counter((puzzle.tier, puzzle.rows) for puzzle in puzzles) == GROUPS
    assert len({canonical_form(puzzle)[0] for puzzle in puzzles}) == 770
    assert {puzzle.grader for puzzle in puzzles} == {GRADER}


@pytest.mark.sweep
def test_every_puzzle_has_its_solution_and_no_other():
    for puzzle in nk.bank():
        assert list(searched(puzzle)) == [puzzle.solution]


@pytest.mark.parametrize(("tier", "side"), GROUPS)
def test_records_are_what_todays_grader_makes(tier, side):
    for puzzle in nk.bank(difficulty=tier, size=side, count=2, seed=1):
        assert regraded(puzzle).to_json() == puzzle.to_json()


def test_its_puzzles_are_those_that_saved_games_know():
    assert digest(*(puzzle.grid for puzzle in nk.bank())) == 1285363713956324127


def test_a_puzzle_keeps_its_grade_in_all_eight_ways():
    (puzzle,) = nk.bank(difficulty="hard", size=10, count=1, seed=1)
    for turned in (nk.transform(puzzle, symmetry) for symmetry in range(8)):
        grade = nk.grade(turned)
        assert (grade.marks, grade.tier, grade.score) == (turned.solution, "hard", puzzle.score)


def test_a_seed_fixes_the_deal():
    assert nk.bank(count=5, seed=1) == nk.bank(seed=1)[:5] != nk.bank(count=5, seed=2)
    assert {puzzle.tier for puzzle in nk.bank(size=10)} == {"medium", "hard"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"difficulty": "easy", "size": 12}, "no easy 12×12 puzzles: it holds easy 5×5"),
        ({"difficulty": "expert"}, "easy, medium or hard"),
        ({"size": "5"}, "whole number"),
        ({"count": 0}, "whole number"),
        ({"count": 771}, "holds 770"),
    ],
)
def test_what_it_lacks_is_refused(options, message):
    with pytest.raises(nk.InputError, match=message):
        nk.bank(**options)
