"""One learner answers many questions, and what it learns from one never spoils another."""

import random

import pytest

import nurikave as nk
from nurikave._learning import Learner
from nurikave.board import differences, rows_of
from nurikave.errors import OutOfTimeError
from nurikave.kinds import KINDS
from nurikave.runtime.deadline import Deadline
from tests.support import brute_force, fitting, planted, searched, small_puzzle, without

HARD = nk.Puzzle("nurikabe", 30, 30, {(3, 3): 260, (4, 20): 270, (25, 14): 280})


@pytest.mark.parametrize("kind", KINDS)
def test_it_counts_as_brute_force_does(kind):
    for seed in range(200):
        puzzle = small_puzzle(kind, seed)
        assert nk.count(puzzle, method="lcg").count == len(brute_force(puzzle)), puzzle.grid


@pytest.mark.parametrize("kind", KINDS)
def test_it_counts_as_the_search_does_on_larger_boards(kind):
    for seed in range(40):
        puzzle, _ = planted(kind, 4 + seed % 4, 7, seed, unknown=seed % 2 / 5)
        counts = (nk.count(puzzle, 150, method=method).count for method in ("lcg", "search"))
        assert len(set(counts)) == 1, puzzle.grid


def test_counting_by_patches_loses_no_solution():
    puzzle = nk.Puzzle("nurikabe", 6, 6, {(1, 1): 11, (4, 4): 12})
    learned, listed = (nk.count(puzzle, method=method) for method in ("lcg", "search"))
    assert learned.count == listed.count > 0
    (at_first := Learner(puzzle)).solve(Deadline(60), most_conflicts=0)
    assert learned.statistics.variables > at_first.variables


@pytest.mark.parametrize("sizes", [(14, 9, 3), (12, 12, 2), (20, 4, 1), (9, 8, 7)])
def test_counting_a_short_wall_loses_no_solution(sizes):
    puzzle = nk.Puzzle("nurikabe", 6, 6, dict(zip([(0, 1), (4, 4), (3, 1)], sizes, strict=True)))
    assert nk.count(puzzle, method="lcg").count == nk.count(puzzle, method="search").count


@pytest.mark.parametrize("is_draft", [False, True])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.sweep
def test_marks_and_dropped_clues_hold_for_one_question(kind, is_draft):
    deadline, blames = Deadline(600), 0
    for seed in range(50):
        puzzle, rng = small_puzzle(kind, seed), random.Random(seed)
        learner = Learner(puzzle, is_draft=is_draft, may_drop_clues=True)
        cells = {row * puzzle.cols + col: (row, col) for row, col in puzzle.clues}
        for _ in range(4):
            marks = "".join(rng.choices("#.?", [1, 1, 8], k=puzzle.rows * puzzle.cols))

            def answers(dropped, puzzle=puzzle, marks=marks, cells=cells):
                fewer = without(puzzle, [cells[place] for place in dropped], is_draft)
                shadings = map("".join, fitting(fewer, is_draft))
                return [each for each in shadings if not differences([marks], [each])]

            dropped = [place for place in cells if rng.random() < 0.3]
            if found := learner.solve(deadline, marks, dropped=dropped):
                assert found in answers(dropped), puzzle.grid
            else:
                assert learner.is_impossible and not set(learner.blamed) & set(dropped)
                assert not answers(cells.keys() - learner.blamed), puzzle.grid
                blames += bool(learner.blamed)
    assert blames > 10


def test_it_tries_the_liked_values_first():
    puzzle = nk.Puzzle("cave", 4, 4, {})
    learner = Learner(puzzle)
    for shading in list(searched(puzzle))[::500]:
        assert rows_of(learner.solve(Deadline(60), liked="".join(shading)), 4) == shading


def test_a_limit_on_conflicts_is_no_proof_and_does_not_depend_on_the_clock():
    learners = Learner(HARD), Learner(HARD)
    for learner in learners:
        assert learner.solve(Deadline(600), most_conflicts=100) is None
        assert not learner.is_impossible and 100 <= learner.conflicts < 150
    assert len({(each.conflicts, each.settled()) for each in learners}) == 1


def test_one_that_was_stopped_gives_no_answer():
    learner = Learner(HARD)
    with pytest.raises(OutOfTimeError):
        learner.solve(Deadline(0.01))
    with pytest.raises(ValueError, match="stopped"):
        learner.solve(Deadline(1))


def test_a_time_out_still_reports_its_conflicts():
    result = nk.check(HARD, "lcg", timeout=0.5)
    assert result.verdict == "unknown" and result.statistics.conflicts > 0


@pytest.mark.parametrize("question", [{"marks": "#"}, {"liked": "#"}, {"dropped": [0]}])
def test_a_question_that_does_not_fit_is_refused(question):
    with pytest.raises(ValueError, match=r"a mark a cell|cannot be dropped"):
        Learner(HARD).solve(Deadline(1), **question)
