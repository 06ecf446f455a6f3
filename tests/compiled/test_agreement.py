"""Seeded properties of the core. `make sanitize` runs this folder under the sanitizers too."""

from collections import Counter

import pytest

import nurikave as nk
from experiments.agreement import boards, judging
from experiments.agreement.boards import seeded_board
from experiments.agreement.judging import judge
from nurikave.kinds import KINDS
from tests.deduction.boards import holds


@pytest.mark.parametrize("first", range(0, 1200, 300))
def test_the_families_agree_on_seeded_boards(first):
    verdicts = Counter()
    for seed in range(first, first + 300):
        puzzle, planted = seeded_board(seed)
        tier = "expert" if seed % 14 < 2 else "hard"
        verdict, _, faults = judge(puzzle, planted, with_sat=seed % 10 < 2, max_tier=tier)
        assert not faults, puzzle.grid
        verdicts[puzzle.kind, verdict] += 1
    assert len(verdicts) == 6 and min(verdicts.values()) >= 10


@pytest.mark.parametrize("seed", range(len(KINDS)))
@pytest.mark.parametrize("size", [(1, 70), (66, 1), (2, 64), (3, 40), (13, 13), (4, 126)])
def test_they_agree_on_the_wider_sets_of_cells(size, seed, monkeypatch):
    monkeypatch.setattr(boards, "_LONG", [size])
    monkeypatch.setattr(boards, "_LONG_SHARE", 1)
    assert not judge(*seeded_board(seed), with_sat=True, max_tier="hard")[-1]


def test_every_told_step_holds_in_the_planted_solution():
    what_ifs = 0
    for puzzle, planted in map(seeded_board, range(200)):
        result = nk.explain(puzzle, max_tier="hard")
        assert not planted or all(holds(step, planted) for step in result.steps), puzzle.grid
        what_ifs += result.what_ifs
    assert what_ifs > 20


def test_the_judge_sees_an_unsound_step(monkeypatch):
    puzzle = nk.Puzzle("cave", 3, 3, {(1, 1): None})
    guess = nk.grade(nk.Puzzle("cave", 3, 3, {(1, 1): 5}))
    monkeypatch.setattr(judging.nk, "grade", lambda *arguments, **options: guess)
    faults = judge(puzzle, None, with_sat=False, max_tier="hard")[-1]
    assert faults == ["a step of deduction is unsound"]
