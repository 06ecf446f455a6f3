import json
import pickle
from collections import Counter
from xml.etree import ElementTree

import pytest

import nurikave as nk
from nurikave.deduction.grading import GRADER
from nurikave.deduction.score import features, score
from nurikave.deduction.trace import Trace
from nurikave.kinds import KINDS
from nurikave.puzzle import TIERS
from nurikave.runtime.deadline import Deadline
from nurikave.symmetry import transform_shading
from tests.deduction.boards import holds, middling, tiny
from tests.support import puzzle_of

EASY = puzzle_of("nurikabe", "2 . 2 / . . . / . . .", id="first")


def essence(grade):
    return grade.outcome, grade.tier, grade.score, grade.what_ifs, dict(grade.techniques)


def solved(kind, tier):
    unique = (puzzle for puzzle, solutions in middling(kind) if len(solutions) == 1)
    return next(puzzle for puzzle in unique if nk.grade(puzzle).tier == tier)


@pytest.mark.parametrize("kind", KINDS)
def test_a_grade_is_the_same_under_all_symmetries(kind):
    for puzzle, _ in middling(kind)[::6]:
        grade = nk.grade(puzzle)
        for symmetry in range(8):
            turned = nk.grade(nk.transform(puzzle, symmetry))
            assert essence(turned) == essence(grade)
            assert turned.marks == transform_shading(grade.marks, symmetry)


@pytest.mark.parametrize("kind", KINDS)
def test_an_explanation_is_the_grade_with_its_steps(kind):
    for puzzle, _ in middling(kind)[::3]:
        result = nk.explain(puzzle)
        assert essence(result) == essence(nk.grade(puzzle))
        assert Counter(step.technique for step in result.steps) == result.techniques
        assert sum(bool(step.chain) for step in result.steps) == result.what_ifs
        assert all(holds(step, result.marks) for step in result.steps)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("below", "tier"), [("easy", "medium"), ("medium", "hard")])
def test_the_tier_below_is_stuck_part_way(kind, below, tier):
    puzzle = solved(kind, tier)
    stuck = nk.grade(puzzle, max_tier=below)
    assert (stuck.outcome, stuck.tier) == ("stuck", None)
    assert "?" in "".join(stuck.marks)
    assert nk.grade(puzzle, max_tier=tier) == nk.grade(puzzle)


def test_a_technique_that_is_left_out_is_not_used():
    assert "between-islands" in nk.grade(EASY).techniques
    for without in "between-islands", ["between-islands"], iter(["between-islands", "too-much"]):
        grade = nk.grade(EASY, without=without)
        assert grade.outcome == "solved" and "between-islands" not in grade.techniques
    hard = solved("cave", "hard")
    assert nk.grade(hard, without="what-if").marks == nk.grade(hard, max_tier="medium").marks


@pytest.mark.parametrize(
    ("kind", "text", "outcome"),
    [
        ("nurikabe", "1 . 1 . 1", "contradiction"),
        ("nurikabe", "1 1", "contradiction"),
        ("nurikabe", f"{10**30} .", "contradiction"),
        ("nurikabe", ".", "solved"),
        ("nurikabe", "? . .", "stuck"),
        ("cave", "1 . 1", "contradiction"),
        ("cave", f"{10**30} .", "contradiction"),
        ("cave", ".", "solved"),
        ("cave", ". .", "stuck"),
    ],
)
def test_edge_cases(kind, text, outcome):
    assert nk.grade(puzzle_of(kind, text)).outcome == outcome


def test_a_filled_board_must_pass_the_referee():
    grade = nk.grade(puzzle_of("cave", "1 . 1"), max_tier="easy")
    assert (grade.outcome, grade.marks) == ("contradiction", (".#.",))
    assert "cut off" in grade.reason


@pytest.mark.parametrize("kind", KINDS)
def test_a_time_out_is_an_outcome(kind):
    puzzle = nk.Puzzle(kind, 128, 128, {(5, 5): None})
    result = nk.explain(puzzle, timeout=0.05)
    assert (result.outcome, result.tier) == ("timeout", None)
    assert "only a lower bound" in result.reason and "score at least" in str(result)


@pytest.mark.parametrize("kind", KINDS)
def test_the_score_of_a_solve_that_is_cut_short_is_a_lower_bound(kind):
    puzzle = solved(kind, "hard")
    cut_short = nk.grade(puzzle, timeout=1e-9)
    assert cut_short.outcome == "timeout" and cut_short.score < nk.grade(puzzle).score
    entries, cells = Trace(puzzle, Deadline(60)).entries, puzzle.rows * puzzle.cols
    scores = [score(features(entries[:taken], 0, cells)) for taken in range(len(entries) + 1)]
    assert scores == sorted(scores) and scores[-1] == nk.grade(puzzle).score


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"max_tier": "extreme"}, "unknown tier"),
        ({"max_tier": None}, "unknown tier"),
        ({"without": ["guessing"]}, "unknown technique 'guessing'"),
        ({"without": 3}, "unknown technique 3"),
        ({"timeout": 0}, "time-out"),
    ],
)
def test_bad_arguments(options, cause):
    with pytest.raises(nk.InputError, match=cause):
        nk.grade(EASY, **options)


def test_clues_that_outnumber_the_cells():
    crowded = nk.Puzzle("nurikabe", 6, 6, {(0, 0): 20, (5, 5): 20})
    assert "more cells than the board has" in nk.explain(crowded).reason


def test_a_what_if_whose_findings_clash_only_when_taken_at_once():
    puzzle = nk.Puzzle("nurikabe", 4, 6, {(0, 5): 5, (1, 1): 6, (2, 2): 4})
    without = ["island-room", "island-exit"]
    explained = nk.explain(puzzle, without=without)
    assert essence(explained) == essence(nk.grade(puzzle, without=without))
    assert nk.grade(puzzle, without=without).longest_chain == explained.longest_chain


def test_only_a_puzzle_is_graded():
    with pytest.raises(nk.InputError, match="expected a Puzzle"):
        nk.explain("2 . 2")


def test_results_are_frozen_values_that_draw_themselves():
    result = nk.explain(solved("cave", "hard"))
    copy = pickle.loads(pickle.dumps(result))
    assert copy == result and hash(copy) == hash(result)
    assert json.loads(json.dumps(result.to_json())) == result.to_json()
    assert result.grader == GRADER
    with pytest.raises(TypeError):
        copy.techniques["what-if"] = 0
    with pytest.raises(AttributeError):
        copy.tier = "easy"
    for drawable in copy, *copy.steps:
        assert ElementTree.fromstring(drawable._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize("kind", KINDS)
def test_the_median_score_rises_with_the_tier(kind):
    grades = [nk.grade(puzzle) for puzzle, found in tiny(kind) + middling(kind) if len(found) == 1]
    scores = [sorted(g.score for g in grades if g.tier == tier) for tier in TIERS[:3]]
    easy, medium, hard = (tier[len(tier) // 2] for tier in scores)
    assert 0.8 <= easy < medium < hard < 5


@pytest.mark.parametrize("kind", KINDS)
def test_published_puzzles_are_explained_with_no_wrong_cell(kind, corpus):
    puzzles = [p for p in nk.read(corpus / f"janko-{kind}.jsonl") if p.rows * p.cols <= 200][::20]
    results = [nk.explain(puzzle, max_tier="hard") for puzzle in puzzles]
    for puzzle, result in zip(puzzles, results, strict=True):
        assert all(holds(step, puzzle.solution) for step in result.steps), puzzle.id
    assert sum(result.outcome == "solved" for result in results) >= 0.85 * len(results)


@pytest.mark.parametrize("kind", KINDS)
def test_the_longest_chain_is_that_of_the_explanation(kind):
    lengths = set()
    for puzzle, _ in middling(kind)[::2]:
        explained = nk.explain(puzzle)
        longest = max((len(step.chain) for step in explained.steps), default=0)
        assert explained.longest_chain == nk.grade(puzzle).to_json()["longest_chain"] == longest
        lengths.add(longest)
    assert len(lengths) > 3
