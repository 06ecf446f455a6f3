"""How a puzzle's time is shared, with checkers that only pretend to take it."""

from dataclasses import replace
from math import inf

import pytest

import nurikave as nk
from nurikave.studies.answers import Answer
from nurikave.studies.checkers import Checker, checkers_named
from nurikave.studies.claims import TierClaims
from nurikave.studies.puzzle_check import SHORT_WHILE, PuzzleCheck
from tests.studies.examples import UNIQUE, codes

SOLVED = nk.grade(UNIQUE)
UNFINISHED = replace(SOLVED, outcome="timeout", tier=None, marks=("???",) * 3, techniques={})


@pytest.fixture
def hear(monkeypatch):
    """Gives the row, and the time spent by each checker, for checkers that need so many seconds."""

    def hear(sat, engine, search, cpsat, puzzle=UNIQUE, unfinished=UNFINISHED, timeout=60):
        needs = {"sat-lazy": sat, "deduction": engine, "search": search, "cpsat-tree": cpsat}
        spent = dict.fromkeys(needs, 0)

        def ask(checker, puzzle, seconds):
            need, is_engine = needs[checker.name], checker.method is None
            spent[checker.name] += min(need, seconds)
            answer = Answer(checker.name, None, seconds, seconds=min(need, seconds))
            if need > seconds:
                return replace(
                    answer, reason="time ran out", grade=unfinished if is_engine else None
                )
            grade = SOLVED if is_engine else None
            return replace(answer, verdict="unique", solutions=(SOLVED.marks,), grade=grade)

        monkeypatch.setattr(Checker, "ask", ask)
        return PuzzleCheck(puzzle, checkers_named(needs), TierClaims(), timeout).row(), spent

    return hear


def test_after_two_proofs_the_others_get_a_short_while(hear):
    row, spent = hear(0.1, 0.1, inf, inf)
    assert row["ok"] is True
    assert spent["search"] == spent["cpsat-tree"] == SHORT_WHILE


def test_a_hopeless_judge_does_not_hold_up_a_slow_one(hear):
    row, spent = hear(0.1, inf, 3, inf)
    assert row["ok"] is True
    assert spent["deduction"] <= 5 and spent["cpsat-tree"] == SHORT_WHILE


@pytest.mark.parametrize("timeout", [0.5, 3, 60, 1000])
@pytest.mark.parametrize("sat", [0.01, inf])
def test_too_little_proof_is_undecided_within_the_time_out(hear, sat, timeout):
    row, spent = hear(sat, inf, inf, sat, timeout=timeout)
    assert (row["ok"], row["problems"]) == (None, [])
    assert timeout / 2 <= sum(spent.values()) <= timeout * 1.001


def test_with_no_time_out_each_run_still_has_a_limit_that_a_row_can_hold(hear):
    row, _ = hear(0.1, 500, 0.1, 0.1, UNIQUE.replace(tier="easy"), timeout=inf)
    assert row["ok"] is True
    assert max(run["timeout"] for run in row["runs"]) < inf


def test_a_tier_claim_gives_the_engine_all_the_time_that_is_left(hear):
    row, _ = hear(0.1, 55, 0.1, 0.1, UNIQUE.replace(tier="easy"))
    assert (row["ok"], row["tier"]) == (True, "easy")


def test_a_tier_that_cannot_be_checked_in_time_is_no_pass(hear):
    row, _ = hear(0.1, inf, 0.1, 0.1, UNIQUE.replace(tier="easy"))
    assert (row["ok"], row["problems"]) == (None, [])
    assert "tier could not be checked" in row["reason"]


@pytest.mark.parametrize("change", [{"techniques": {"what-if": 1}}, {"outcome": "stuck"}])
def test_an_unfinished_solve_can_refute_a_tier(hear, change):
    claim = UNIQUE.replace(tier="medium")
    row, spent = hear(0.1, inf, 0.1, 0.1, claim, replace(UNFINISHED, **change))
    assert (codes(row), spent["deduction"]) == (["wrong-tier"], SHORT_WHILE)


def test_an_unsound_step_is_a_disagreement(hear):
    row, _ = hear(0.1, inf, 0.1, 0.1, unfinished=replace(UNFINISHED, marks=("???", "#??", "???")))
    assert codes(row) == ["disagreement"]
    assert "deduction decides R2C1" in row["problems"][0]["message"]
