"""Every reason is whole: what its sentence says follows from the cells that it shows."""

import json
import pickle
import random
from collections import Counter
from functools import cache

import pytest

import nurikave as nk
from nurikave.deduction.techniques import TECHNIQUES
from nurikave.deduction.trace import Trace
from nurikave.kinds import KINDS
from nurikave.runtime.deadline import Deadline
from tests.deduction.boards import middling, positions, steps_alone, with_chains
from tests.deduction.claims import check, replay, shown_by
from tests.deduction.reference import Reference
from tests.support import puzzle_of

DIRECT = [technique for technique in TECHNIQUES if technique.kind]
FAULTS = {
    "nurikabe": "pool split-wall no-clue two-clues too-large no-room no-shape too-much-wall",
    "cave": "sees-too-much sees-too-little checkerboard sealed-wall split-cave",
}
# With no technique but what-ifs and these, small boards need proofs by cases.
FEW = {"clue-complete", "must-see", "too-much", "checkerboard", "no-way-in", "no-way-out"}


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
    assert any("the whole group of" in step.reason for step in ends)
    assert Counter(check(step, shown_by(step)) for step in ends)["fault no-clue"] >= 10


@pytest.mark.parametrize("kind", KINDS)
def test_with_techniques_left_out_every_chain_still_names_its_cause(kind):
    rng, names = random.Random(kind), [t.name for t in DIRECT if t.kind == kind]
    clashes = 0
    for puzzle, _ in middling(kind):
        solve = nk.explain(puzzle, max_tier="hard", without=rng.sample(names, len(names) // 2))
        for step in solve.steps:
            if step.chain and step.chain[-1].facts["fault"] == "clash":
                (cell,) = step.chain[-1].facts["cells"]
                assert any(cell in link.wall for link in step.chain) or step.open == (cell,)
                assert any(cell in link.open for link in step.chain) or step.wall == (cell,)
                clashes += 1
    assert clashes
