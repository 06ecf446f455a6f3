"""One suite for every method: a new entry in the table is picked up by itself."""

from itertools import islice

import pytest

import nurikave as nk
from nurikave.backends.pysat_solvers import solver_names
from nurikave.runtime.deadline import Deadline
from nurikave.solving.run import find_solutions
from tests.support import brute_force, planted, puzzle_of, small_puzzle

PAIRS = [(method.name, kind) for method in nk.methods() for kind in method.kinds]
CORNER_CASES = [
    ".",
    "1",
    "?",
    "2",
    ". . . .",
    ". / . / 2 / .",
    ". . / . .",
    ". . . / . . .",
    "4 . / . .",
    "3 . / . 3",
    "1 . 1 . 1",
    "1 1 / . .",
    "? ? / . .",
    "2 ? . / . . .",
    "? . . / . . . / . . ?",
    "? . ? / . . . / ? . .",
    ". . . / . 1 . / . . .",
    ". . . / . 10 . / . . .",
    f". . / . {10**30}",
]


def solutions(puzzle, method):
    return list(find_solutions(puzzle, Deadline(120), limit=100, method=method))


@pytest.mark.parametrize(("method", "kind"), PAIRS)
def test_finds_what_brute_force_finds_on_seeded_boards(method, kind):
    counts = set()
    for seed in range(70):
        puzzle = small_puzzle(kind, seed)
        expected = sorted(brute_force(puzzle))
        if len(expected) <= 30:
            assert sorted(solutions(puzzle, method)) == expected, puzzle.grid
            counts.add(min(len(expected), 2))
    assert counts == {0, 1, 2}


@pytest.mark.parametrize(("method", "kind"), PAIRS)
def test_finds_what_brute_force_finds_in_corner_cases(method, kind):
    for grid in CORNER_CASES:
        puzzle = puzzle_of(kind, grid)
        assert sorted(solutions(puzzle, method)) == sorted(brute_force(puzzle)), grid


@pytest.mark.parametrize(("method", "kind"), PAIRS)
def test_proves_published_puzzles(corpus, method, kind):
    puzzles = (p for p in nk.read(corpus / f"janko-{kind}.jsonl") if p.rows == p.cols == 10)
    for puzzle in islice(puzzles, 30, 230, 50):
        assert solutions(puzzle, method) == [puzzle.solution], puzzle.id


@pytest.mark.parametrize("method", [method.name for method in nk.methods()])
def test_time_runs_out_as_unknown_even_while_building(method):
    clues = {(row, col): 40 for row in range(3, 128, 6) for col in range(row % 5, 128, 6)}
    result = nk.check(nk.Puzzle("cave", 128, 128, clues), method, timeout=0.001)
    assert (result.verdict, bool(result)) == ("unknown", False)
    assert "time ran out" in result.reason


@pytest.mark.parametrize("solver", solver_names())
def test_each_pysat_solver_is_right_or_refused_with_a_reason(solver):
    puzzles = [small_puzzle(kind, seed) for kind in ("nurikabe", "cave") for seed in range(2, 12)]
    try:
        counts = [nk.count(puzzle, method="sat-lazy", solver=solver).count for puzzle in puzzles]
    except nk.InputError as error:
        assert solver == "cryptosat" and "pycryptosat" in str(error)
    else:
        assert counts == [len(brute_force(puzzle)) for puzzle in puzzles]


@pytest.mark.parametrize("method", ["sat-tree", "cpsat-tree", "lcg", "asp"])
def test_a_seed_changes_the_search_and_repeats_it(method):
    puzzle, _ = planted("cave", 6, 6, seed=2, unknown=0.7)
    found = [nk.check(puzzle, method, seed=n).solutions for n in (1, 1, 2, 3)]
    assert found[0] == found[1]
    assert len(set(found)) > 1
