import json
import pickle
from itertools import combinations

import numpy as np
import pytest

import nurikave as nk
from nurikave.board import differences
from nurikave.checking.why import add_why
from nurikave.runtime.deadline import Deadline
from tests.support import brute_force, planted, puzzle_of, small_puzzle

UNIQUE = puzzle_of("nurikabe", "2 . . / . . . / . . 2")
BOARDS = [small_puzzle(kind, seed) for kind in ("nurikabe", "cave") for seed in range(45)]


def boards_with(wanted):
    boards = [puzzle for puzzle in BOARDS if min(len(brute_force(puzzle)), 2) == wanted]
    assert {puzzle.kind for puzzle in boards} == {"nurikabe", "cave"}
    return boards


def with_numbers_only_at(puzzle, cells):
    return puzzle.replace(clues={c: n if c in cells else None for c, n in puzzle.clues.items()})


@pytest.mark.parametrize(
    ("grid", "verdict", "shown"),
    [("2 . .", "unique", 1), (". 2 .", "multiple", 2), ("9 .", "none", 0)],
)
def test_a_verdict_is_true_only_when_unique(grid, verdict, shown):
    result = nk.check(puzzle_of("nurikabe", grid))
    assert (result.verdict, len(result.solutions)) == (verdict, shown)
    assert bool(result) == (verdict == "unique")


def test_a_result_is_immutable_plain_data():
    result = nk.check(UNIQUE, why=True)
    assert pickle.loads(pickle.dumps(result)) == result
    assert json.loads(json.dumps(result.to_json())) == result.to_json()
    assert result._repr_svg_().startswith("<svg")
    with pytest.raises(AttributeError):
        result.verdict = "unique"


def test_statistics_account_for_the_work():
    puzzle, _ = planted("cave", 8, 8, seed=3)
    lazy, tree, search = (nk.check(puzzle, method) for method in ("sat-lazy", "sat-tree", "search"))
    work = lazy.statistics
    assert work.cuts >= work.cut_rounds > 0 == tree.statistics.cuts
    assert tree.statistics.variables > work.variables > 0
    phases = work.build_seconds, work.solve_seconds, work.prove_seconds
    assert min(phases) > 0 and sum(phases) == pytest.approx(lazy.seconds)
    assert search.statistics.variables is None


@pytest.mark.parametrize(
    ("limit", "expected"), [(None, (4, True)), (5, (4, True)), (2, (2, False))]
)
def test_count_says_whether_it_is_complete(limit, expected):
    result = nk.count(puzzle_of("cave", "2 . / . ."), limit=limit)
    assert (result.count, result.complete) == expected


def test_a_count_is_true_when_there_is_a_solution():
    assert [bool(nk.count(puzzle_of("cave", grid))) for grid in ("2 .", "3 .")] == [True, False]


def test_a_count_cut_short_by_time_is_not_complete():
    result = nk.count(nk.Puzzle("cave", 24, 24, {}), timeout=0.2)
    assert not result.complete and "time ran out" in result.reason


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: nk.check("nurikabe/1/1/1"), "nk.parse"),
        (lambda: nk.check(UNIQUE, method="magic"), "sat-lazy"),
        (lambda: nk.check(UNIQUE, method="cpsat-loop"), "only for cave"),
        (lambda: nk.check(UNIQUE, method="search", solver="glucose4"), "takes no solver"),
        (lambda: nk.count(UNIQUE, limit=0), "limit"),
    ],
)
def test_bad_arguments_name_the_cause(call, cause):
    with pytest.raises(nk.NurikaveError, match=cause):
        call()


def test_why_gives_exactly_the_cells_that_differ():
    for puzzle in boards_with(2):
        first, *others = brute_force(puzzle)
        expected = {cell for other in others for cell in differences(first, other)}
        result = nk.check(puzzle, why=True)
        assert (set(result.ambiguous), result.why_complete) == (expected, True), puzzle.grid


def test_why_gives_a_minimal_conflict():
    for puzzle in boards_with(0):
        conflict = nk.check(puzzle, why=True).conflict
        assert not brute_force(with_numbers_only_at(puzzle, conflict)), puzzle.grid
        for fewer in combinations(conflict, len(conflict) - 1) if conflict else ():
            assert brute_force(with_numbers_only_at(puzzle, fewer)), puzzle.grid


def test_why_blames_the_positions_where_no_numbers_would_do():
    result = nk.check(puzzle_of("nurikabe", "1 . 1 . 1"), why=True)
    assert result.conflict == ()
    assert "positions alone" in str(result)


def test_why_gives_the_clues_that_could_each_go():
    for puzzle in boards_with(1):
        expected = []
        for cell, clue in puzzle.clues.items():
            clues = {other: n for other, n in puzzle.clues.items() if other != cell}
            clues |= {cell: None} if puzzle.kind == "nurikabe" else {}
            if clues.get(cell, 0) != clue and len(brute_force(puzzle.replace(clues=clues))) == 1:
                expected.append(cell)
        assert list(nk.check(puzzle, why=True).redundant) == expected, puzzle.grid


def test_a_verdict_stands_when_time_runs_out_on_why():
    result = add_why(nk.check(puzzle_of("cave", "2 . / . .")), Deadline(1e-9))
    assert (result.verdict, result.why_complete) == ("multiple", False)
    assert result.ambiguous == differences(*result.solutions)
    assert "Time ran out" in str(result)


def test_a_numpy_limit_gives_plain_json():
    assert json.dumps(nk.count(UNIQUE, np.int64(3)).to_json()["complete"]) == "true"


def test_why_speaks_of_all_solutions_and_not_of_the_two_beside_it():
    result = nk.check(puzzle_of("nurikabe", ". . . / . 2 . / . . ."), why=True)
    assert "Over all of its solutions, 4 marked cells can go either way" in str(result)
