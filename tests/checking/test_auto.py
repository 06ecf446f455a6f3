"""`auto` is the search as a presolve, and then lcg on what is left."""

import pickle

import pytest

import nurikave as nk
from nurikave.kinds import KINDS
from nurikave.runtime.deadline import Deadline
from nurikave.solving import run
from tests.support import brute_force, planted, small_puzzle


@pytest.fixture(params=[0, 15, 100])
def short_presolve(request, monkeypatch):
    """It gives up before its first fork, or part way, with some of the solutions found."""
    monkeypatch.setattr(run, "_WORK_BEFORE_SOLVER", dict.fromkeys(KINDS, request.param))
    monkeypatch.setattr(run, "_WORK_BEFORE_LCG", dict.fromkeys(KINDS, request.param))
    monkeypatch.setattr(run, "_MORE_A_SOLUTION", 0)


@pytest.mark.parametrize(
    "method", ["auto", pytest.param("auto:presolve=search", marks=pytest.mark.sweep)]
)
@pytest.mark.parametrize("kind", KINDS)
def test_what_follows_the_presolve_loses_and_repeats_no_solution(kind, method, short_presolve):
    puzzles = [small_puzzle(kind, seed) for seed in range(80)]
    results = [nk.count(puzzle, method=method) for puzzle in puzzles]
    assert [result.count for result in results] == [len(brute_force(p)) for p in puzzles]
    assert sum(result.statistics.variables > 0 for result in results) >= 3


def test_a_solver_or_an_option_takes_the_place_of_lcg(monkeypatch):
    for budget in run._WORK_BEFORE_LCG, run._WORK_BEFORE_SOLVER:
        monkeypatch.setitem(budget, "nurikabe", 0)
    (puzzle,) = nk.bank(difficulty="hard", size=10, count=1, seed=1)
    plain = nk.check(puzzle)
    assert plain and plain.solver is plain.statistics.constraints is None
    for other in nk.check(puzzle, solver="glucose4"), nk.check(puzzle, "auto:shapes=0"):
        assert other and other.solver and other.statistics.constraints > 0


def test_statistics_say_how_much_the_presolve_settled(monkeypatch):
    (puzzle,) = nk.bank(difficulty="medium", size=10, count=1, seed=1)
    alone = nk.check(puzzle).statistics
    assert (alone.presolved_cells, alone.variables, alone.conflicts) == (100, 0, 0)
    (puzzle,) = nk.bank(difficulty="hard", size=10, count=1, seed=1)
    monkeypatch.setitem(run._WORK_BEFORE_LCG, "nurikabe", 0)
    result = nk.check(puzzle)
    shared = result.statistics
    assert result and len(puzzle.clues) < shared.presolved_cells < 100 and shared.variables > 0
    phases = shared.build_seconds, shared.solve_seconds, shared.prove_seconds
    assert sum(phases) == pytest.approx(result.seconds)
    assert 0 < shared.presolve_seconds < shared.solve_seconds


@pytest.mark.parametrize("method", ["sat-lazy", "cpsat-tree", "search", "lcg"])
def test_no_other_method_has_a_presolve(method):
    statistics = nk.check(planted("nurikabe", 5, 5, seed=1)[0], method).statistics
    assert statistics.presolved_cells is statistics.presolve_seconds is None


def test_as_a_judge_it_owes_nothing_to_the_search(monkeypatch):
    monkeypatch.setattr(run, "Search", None)
    monkeypatch.setattr(run, "Learner", None)
    puzzles = [*nk.bank(count=2, seed=1), planted("cave", 4, 4, 1)[0]]
    rows = nk.crosscheck(puzzles, methods=["auto", "deduction"], jobs=1)
    runs = [run for runs in rows["runs"] for run in runs if run["method"] == "auto"]
    assert len(runs) == 3
    assert all(run["variables"] > 0 and run["presolved_cells"] is None for run in runs)


def test_what_the_presolve_hands_over_is_small_even_with_a_thousand_vast_rooms():
    clues = {(row, col): None for row in range(1, 128, 4) for col in range(1, 128, 4)}
    puzzle = nk.Puzzle("nurikabe", 128, 128, clues)
    _, islands = remainder = run.propagated(puzzle, Deadline(600))
    assert len(islands) == len(clues) and len(pickle.dumps(remainder)) < 8 << 20


def test_a_benchmarks_repeats_send_the_presolve_another_way():
    rows = nk.bench([nk.Puzzle("cave", 3, 4, {(0, 0): 3})], methods=["auto"], repeat=4)
    assert len({repr(solutions) for solutions in rows["solutions"]}) > 1
