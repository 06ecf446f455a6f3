import nurikave as nk
from nurikave.deduction.steps import marks_after
from nurikave.deduction.what_ifs import WhatIfs
from nurikave.playing.shortcuts import bank_shortcuts, find_shortcuts, steps_of
from nurikave.runtime.deadline import Deadline
from tests.playing.samples import hard_puzzles


def test_the_shortcuts_are_those_of_this_bank():
    ids = {puzzle.id for puzzle in nk.bank(difficulty="hard")}
    assert set(bank_shortcuts()) == ids, "run python -m nurikave.playing.shortcuts"


def test_shortcuts_give_the_same_steps_without_a_search(monkeypatch):
    puzzle = hard_puzzles("nurikabe")[-1]
    searched, shortcuts = list(steps_of(puzzle, (), Deadline(60))), find_shortcuts(puzzle)
    monkeypatch.setattr(WhatIfs, "choose", lambda self, position: 1 / 0)
    assert list(steps_of(puzzle, shortcuts, Deadline(60))) == searched


def test_false_shortcuts_are_not_believed():
    for puzzle in hard_puzzles("nurikabe"):
        false = [(r, c, "#" if value == "." else ".") for r, c, value in find_shortcuts(puzzle)]
        *_, last = steps_of(puzzle, false, Deadline(60))
        assert marks_after(last) == puzzle.solution
