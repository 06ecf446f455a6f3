"""A proof by cases shows its cases."""

import json
import pickle
from collections import Counter
from functools import cache

import pytest

import nurikave as nk
from nurikave.deduction.trace import Trace
from nurikave.runtime.deadline import Deadline
from tests.deduction.boards import BY_CASES, with_chains
from tests.deduction.claims import replay


@cache
def explained():
    return nk.explain(BY_CASES)


def splits_in(steps):
    return [link for link in with_chains(steps) if link.cases]


def ends_under(split):
    for case in split.cases:
        last = case.chain[-1]
        yield from ends_under(last) if last.cases else [last]


def test_every_case_replays_to_a_broken_rule():
    result, checked = explained(), Counter()
    assert (result.tier, (result.marks,)) == ("expert", nk.check(BY_CASES).solutions)
    replay(result.steps, (), BY_CASES.clues, checked)
    assert checked["cases"] and checked[None] < checked.total() / 10
    for split in splits_in(result.steps):
        assert split.facts["cases"] == len(list(ends_under(split)))
        assert all(case.chain[-1].reason[1:] in case.reason for case in split.cases)


def test_the_cases_are_in_the_json_and_the_text():
    result = explained()
    number, step = next((n, s) for n, s in enumerate(result.steps) if splits_in([s]))
    told = json.loads(json.dumps(result.to_json()))["steps"][number]["chain"][-1]["cases"]
    for fields, case in zip(told, step.chain[-1].cases, strict=True):
        assert (tuple(fields["cell"]), fields["value"]) == (case.cell, case.value)
        assert fields["chain"][-1]["reason"] == case.chain[-1].reason
        assert case.reason in str(step) and case.reason[:20] in case._repr_svg_()
    assert pickle.loads(pickle.dumps(step)) == step
    assert nk.grade(BY_CASES).longest_chain == result.longest_chain


def test_a_long_proof_is_cut_and_says_what_is_left_out():
    cut = Trace(BY_CASES, Deadline(60), with_steps=True, most_links=2).steps
    assert [(s.wall, s.open) for s in cut] == [(s.wall, s.open) for s in explained().steps]
    for split in splits_in(cut):
        ends = list(ends_under(split))
        assert sum(end.facts.get("cases", 1) for end in ends) == split.facts["cases"]
        assert "cut after 2 steps" in ends[-1].reason and "left out" in ends[-1].reason


def test_a_wrong_move_that_needs_cases_is_refuted_by_them():
    steps = explained().steps
    before, step = next(
        pair for pair in zip((None, *steps), steps, strict=False) if splits_in(pair[1:])
    )
    marks, (cell,) = before and before.marks, step.wall + step.open
    right, wrong = ("wall", "open") if step.wall else ("open", "wall")
    assert nk.judge(BY_CASES, marks, cell, wrong).refutation.chain[-1].cases
    assert nk.judge(BY_CASES, marks, cell, right).verdict == "follows"


@pytest.mark.sweep
def test_every_chain_of_a_rated_puzzle_names_its_cause(corpus):
    for puzzle in nk.read(corpus / "rated.jsonl"):
        for link in with_chains(nk.explain(puzzle).steps):
            assert link.technique != "contradiction" or link.facts["cells"], puzzle.id
