"""`moves` and `judge`, against all solutions and the plain reference techniques."""

import json
import pickle
import random
from collections import Counter
from functools import cache
from xml.etree import ElementTree

import pytest

import nurikave as nk
from nurikave.kinds import KINDS
from nurikave.puzzle import TIERS
from tests.deduction.boards import holds, middling, positions
from tests.deduction.claims import replay
from tests.deduction.reference import Reference
from tests.support import puzzle_of

PUZZLE = puzzle_of("nurikabe", "2 . 2 / . . . / . . .")
SYMBOLS = {"wall": "#", "open": "."}


@cache
def unique(kind):
    made = (nk.generate_many(kind, 4, rows=7, difficulty=tier, seed=1) for tier in TIERS[:3])
    return [(puzzle, [puzzle.solution]) for puzzles in made for puzzle in puzzles]


def some_positions(kind, count):
    return [*positions(kind, count), *positions(kind, count, unique(kind))]


def cells_of(steps):
    return {cell for step in steps for cell in step.wall + step.open}


@pytest.mark.parametrize("kind", KINDS)
def test_every_move_holds_and_starts_from_the_marks(kind):
    tiers, checked = Counter(), Counter()
    for number, (puzzle, marks, solutions) in enumerate(some_positions(kind, 40)):
        board = Reference.marked(puzzle, marks)
        found = nk.moves(puzzle, marks, max_tier=TIERS[number % 4])
        assert found.complete and not found.wrong_marks and cells_of(found) <= board.free
        ranks = [TIERS.index(step.tier) for step in found]
        assert ranks == sorted(ranks) and max(ranks, default=0) <= number % 4
        for step in found:
            assert all(holds(step, each) for each in solutions), (puzzle.grid, marks, step)
            tiers[step.tier] += 1
            if tiers[step.tier] < 40:
                replay([step], board.wall, board.open, checked)
    assert tiers.keys() >= set(TIERS[:3])


@pytest.mark.parametrize("count", [30, pytest.param(600, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("kind", KINDS)
def test_moves_finds_all_that_the_reference_finds(kind, count):
    tiers = Counter()
    for puzzle, marks, _ in some_positions(kind, count):
        board = Reference.marked(puzzle, marks)
        easy, medium = (set().union(*board.finds(tier)) for tier in TIERS[:2])
        assert cells_of(nk.moves(puzzle, marks, max_tier="easy")) == easy, (puzzle.grid, marks)
        assert cells_of(nk.moves(puzzle, marks, max_tier="medium")) >= medium, (puzzle.grid, marks)
        found = nk.moves(puzzle, board.settle("easy").marks)
        assert found.tier != "easy" and {step.tier for step in found} <= {found.tier}
        assert cells_of(found) >= set().union(*board.finds("medium")), (puzzle.grid, board.marks)
        tiers[found.tier] += 1
    assert tiers["medium"] > 5


@pytest.mark.parametrize("kind", KINDS)
def test_the_engines_own_next_step_is_among_the_moves(kind):
    tiers = Counter()
    for puzzle, _ in middling(kind):
        marks = None
        for step in nk.explain(puzzle).steps:
            if tiers[step.tier] < 40:
                found = nk.moves(puzzle, marks)
                assert found.tier == step.tier and cells_of(found) >= cells_of([step])
                board = Reference.marked(puzzle, found.marks)
                replay([found[-1]], board.wall, board.open, Counter())
                value = "wall" if step.wall else "open"
                assert nk.judge(puzzle, marks, (step.wall + step.open)[0], value).step
            marks = step.marks
            tiers[step.tier] += 1
    assert len(tiers) >= 3


@pytest.mark.parametrize("count", [10, pytest.param(150, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("kind", KINDS)
def test_each_verdict_is_true_and_each_refutation_replays(kind, count):
    rng, verdicts, checked = random.Random(0), Counter(), Counter()
    for puzzle, marks, solutions in some_positions(kind, count):
        board, listed = Reference.marked(puzzle, marks), nk.moves(puzzle, marks, max_tier="hard")
        for row, col in rng.sample(sorted(board.free), min(5, len(board.free))):
            for value, symbol in SYMBOLS.items():
                ruled = nk.judge(puzzle, marks, (row, col), value)
                having = sum(each[row][col] == symbol for each in solutions)
                assert (ruled.verdict == "wrong") == (having == 0) == bool(ruled.refutation)
                assert (ruled.verdict == "follows") == bool(ruled.step)
                giving = [step for step in listed if (row, col) in getattr(step, value)]
                if giving:
                    assert ruled.step == giving[0]
                elif ruled.step:
                    assert ruled.step.tier == "expert" and not listed and having == len(solutions)
                if ruled.refutation:
                    assert getattr(ruled.refutation, value) == ()
                    assert cells_of([ruled.refutation]) == {(row, col)}
                    replay([ruled.refutation], board.wall, board.open, checked)
                verdicts[ruled.verdict] += 1
    assert min(verdicts.values()) > 10 and len(verdicts) == 3
    assert checked[None] < checked.total() / 10


def test_a_what_if_that_needs_a_simpler_step_is_no_one_step():
    assert nk.judge(PUZZLE, None, "R1C2", "wall").step.technique == "between-islands"
    puzzle = nk.parse("nurikabe/7/5/2r3gag2n1n")
    solution = nk.grade(puzzle).marks
    assert nk.grade(puzzle).tier == "medium"
    ruled = nk.judge(puzzle, None, "R1C7", "wall" if solution[0][6] == "#" else "open")
    assert ruled.verdict == "guess" and "no one step up to the hard tier" in ruled.reason


def test_wrong_marks_are_named_and_set_aside():
    marks = ["?.#", "???", "???"]
    found, ruled = nk.moves(PUZZLE, marks), nk.judge(PUZZLE, marks, "R2C1", "open")
    assert found.steps == nk.moves(PUZZLE).steps
    assert ruled.verdict == nk.judge(PUZZLE, None, "R2C1", "open").verdict
    for result in found, ruled:
        assert (result.wrong_marks, result.marks) == (((0, 1), (0, 2)), (".?.", "???", "???"))
        assert result.reason.startswith("The marks at R1C2 and R1C3 are wrong")


def test_a_move_that_is_already_marked_is_judged_afresh():
    assert nk.judge(PUZZLE, ["?.?", "???", "???"], "R1C2", "open") == nk.judge(
        PUZZLE, None, (0, 1), "open"
    )
    assert [nk.judge(PUZZLE, None, "R1C1", v).verdict for v in SYMBOLS] == ["wrong", "follows"]


def test_with_several_solutions_only_what_holds_is_claimed():
    puzzle = puzzle_of("nurikabe", ". 2 .")
    found, ruled = nk.moves(puzzle), nk.judge(puzzle, None, "R1C1", "wall")
    assert (len(found), found.unique, ruled.verdict) == (0, False, "guess")
    assert "more than one solution" in found.reason and "open in another" in ruled.reason
    assert nk.judge(puzzle, ["??#"], "R1C1", "wall").verdict == "wrong"
    assert nk.moves(puzzle, ["#?#"]).reason.startswith("No solution fits the marks")


def test_when_time_runs_out_the_verdict_on_a_wrong_move_stands(monkeypatch):
    def too_slow(*_):
        raise nk.OutOfTimeError("time ran out")

    for name in "moves", "step_for", "refutation_at":
        monkeypatch.setattr(f"nurikave._deduction.{name}", too_slow)
    results = nk.moves(PUZZLE), *(nk.judge(PUZZLE, None, "R1C2", value) for value in SYMBOLS)
    assert all(not each.complete and "time ran out" in each.reason for each in results)
    assert [each.verdict for each in results[1:]] == ["guess", "wrong"]


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (("R4C1", "wall"), "3×3 board"),
        (((-1, 0), "wall"), "3×3 board"),
        (("R1C2 R2C2", "wall"), "one cell"),
        ((None, "wall"), "named like"),
        (("R1C2", "shaded"), "wall or open"),
        (("R1C2", True), "wall or open"),
    ],
)
def test_a_move_that_is_none(move, cause):
    with pytest.raises(nk.InputError, match=cause):
        nk.judge(PUZZLE, None, *move)


def test_results_are_values_that_draw_themselves():
    marks = ["???", "?.?", "???"]
    judged = (nk.judge(PUZZLE, marks, "R1C2", value) for value in SYMBOLS)
    for result in nk.moves(PUZZLE, marks), *judged:
        assert pickle.loads(pickle.dumps(result)) == result
        assert json.loads(json.dumps(result.to_json())) == result.to_json()
        assert ElementTree.fromstring(result._repr_svg_()).tag.endswith("svg")
        assert result.reason in str(result)
