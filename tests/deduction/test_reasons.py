"""Every reason is whole: what its sentence says follows from the cells that it shows."""

from collections import Counter

import pytest

import nurikave as nk
from nurikave.deduction.techniques import TECHNIQUES
from nurikave.deduction.trace import Trace
from nurikave.kinds import KINDS
from nurikave.locales import catalogue_of
from nurikave.runtime.deadline import Deadline
from tests.deduction.boards import positions, steps_alone, with_chains
from tests.deduction.claims import check, replay, shown_by
from tests.deduction.reference import Reference
from tests.support import puzzle_of

DIRECT = [technique for technique in TECHNIQUES if technique.kind]
FAULTS = {
    "nurikabe": "pool split-wall no-clue two-clues too-large no-room no-shape",
    "cave": "sees-too-much sees-too-little checkerboard sealed-wall split-cave",
}


def replay_from(step, marks, checked):
    board = Reference.marked(step.puzzle, marks)
    replay([step], board.wall, board.open, checked)


@pytest.mark.parametrize("technique", DIRECT, ids=lambda technique: technique.name)
def test_what_a_technique_says_follows_from_what_it_shows(technique):
    checked = Counter()
    for puzzle, marks, _ in positions(technique.kind, 1500):
        for step in steps_alone(technique, puzzle, marks)[:3]:
            checked[check(step, shown_by(step))] += 1
        if checked[technique.name] >= 40:
            break
    assert checked[technique.name] >= 10


@pytest.mark.parametrize("kind", KINDS)
def test_what_a_contradiction_says_follows_from_what_it_shows(kind):
    checked = Counter()
    for puzzle, marks, _ in positions(kind, 1500):
        for step in nk.moves(puzzle, marks, max_tier="hard"):
            if step.chain and checked[f"fault {step.chain[-1].facts['fault']}"] < 25:
                replay_from(step, marks, checked)
        if all(checked[f"fault {fault}"] >= 5 for fault in FAULTS[kind].split()):
            return
    pytest.fail(f"too few of some faults: {checked}")


@pytest.mark.parametrize(
    ("fault", "kept"),
    [
        ("too-much-wall", ["wall-count", "island-complete", "out-of-reach"]),
        ("too-little-wall", ["wall-count"]),
    ],
)
def test_a_count_of_the_wall_follows_from_what_it_shows(fault, kept):
    others, checked = [each.name for each in DIRECT if each.name not in kept], Counter()
    for puzzle, _, (solution, *_) in positions("nurikabe", 60):
        for row in range(puzzle.rows):
            marks = (*solution[:row], "?" * puzzle.cols, *solution[row + 1 :])
            trace = Trace(puzzle, Deadline(60), "hard", others, with_steps=True, start=marks)
            for step in with_chains(trace.steps):
                if step.facts.get("fault") == fault:
                    checked[check(step, shown_by(step))] += 1
    assert checked[f"fault {fault}"] >= 5


def test_a_ring_follows_from_what_it_shows():
    checked, direct = Counter(), [technique.name for technique in DIRECT]
    for puzzle, marks, _ in positions("nurikabe", 400):
        trace = Trace(puzzle, Deadline(60), without=direct, with_steps=True, start=marks)
        for step in trace.steps:
            if step.facts["breaks"]["fault"] == "ring":
                checked[check(step.chain[0], shown_by(step.chain[0]))] += 1
    assert checked["fault ring"] >= 10


def test_a_clue_that_could_take_a_cell_in_is_said_to_be_needed_elsewhere():
    solves = map(nk.explain, nk.bank(difficulty="hard", size=10, count=60, seed=1))
    steps = (step for solve in solves for step in with_chains(solve.steps))
    ends = [step for step in steps if step.facts.get("fault") == "no-clue"]
    assert any("is needed to reach" in step.reason for step in ends)
    assert Counter(check(step, shown_by(step)) for step in ends)["fault no-clue"] >= 10


def test_a_group_too_large_for_the_clue_that_gets_to_it_is_named_as_a_group():
    puzzle = puzzle_of("nurikabe", "3 . . . . .")
    reason = nk.judge(puzzle, None, "R1C4", "open").reason
    assert "no clue can take in the open cell R1C4" in reason
    others = [each.name for each in DIRECT if each.name != "way-to-clue"]
    trace = Trace(puzzle, Deadline(60), without=others, start=(".?..??",))
    told = catalogue_of("en").say("fault-no-clue", **trace.contradiction)
    assert told == "no clue can take in the whole group of 2 open cells at R1C3"


def test_the_support_is_not_trimmed_down_to_another_reason():
    puzzle = puzzle_of("nurikabe", "1 . 1 . . / . . . . 1 / . . . . . / 5 . . . 1 / . . . . .")
    ruled = nk.judge(puzzle, (".#.??", "###?.", ".?.##", ".#.?.", "##?#?"), "R5C3", "open")
    (end,) = ruled.refutation.chain
    assert check(end, shown_by(end)) == "fault no-clue"


def test_findings_that_hide_one_another_are_still_told():
    puzzle = nk.Puzzle("nurikabe", 4, 6, {(0, 5): 5, (1, 1): 6, (2, 2): 4})
    solve, checked = nk.explain(puzzle, without=["island-room", "island-exit"]), Counter()
    replay(solve.steps, (), puzzle.clues, checked)
    assert solve.what_ifs and not checked[None]
