from dataclasses import replace

import pytest

import nurikave as nk
from nurikave.checking import vetting
from nurikave.checking.vetting import vet
from nurikave.errors import NotUniqueError, OutOfTimeError, WrongAnswerError
from nurikave.explaining import positions
from tests.playing.samples import AMBIGUOUS, CAVE, IMPOSSIBLE, NURIKABE, solution_of


def test_solution_and_grade_are_worked_out_afresh():
    (vetted,) = vet([NURIKABE.replace(solution=["#####"] * 5, tier="expert")], timeout=60, jobs=1)
    assert nk.broken_rules(NURIKABE, vetted.solution) == ()
    assert vetted.grade.tier == "easy"


def test_each_refusal_has_its_reason():
    with pytest.raises(NotUniqueError) as refusal:
        vet([AMBIGUOUS, CAVE, IMPOSSIBLE], timeout=60, jobs=1)
    assert str(refusal.value).endswith(
        "two-ways has multiple solutions, two of which differ at R1C2 and R2C1; "
        "no-way has no solution"
    )


def test_a_puzzle_that_is_not_proved_in_time_is_refused():
    with pytest.raises(OutOfTimeError, match="islands was not proved unique"):
        vet([NURIKABE], timeout=1e-9, jobs=1)


def test_a_solution_that_deduction_disputes_is_not_passed_on(monkeypatch):
    wrong = replace(nk.check(CAVE), solutions=(solution_of(NURIKABE),))
    monkeypatch.setattr(vetting, "check", lambda puzzle, timeout: wrong)
    with pytest.raises(WrongAnswerError):
        vet([CAVE], timeout=60, jobs=1)


def test_a_crash_behind_a_hint_is_no_time_out(monkeypatch):
    crashed = replace(nk.check(NURIKABE), verdict="unknown", reason="it died", error="it died")
    positions.solutions_of.cache_clear()
    monkeypatch.setattr(positions, "check", lambda puzzle, timeout: crashed)
    with pytest.raises(nk.NurikaveError, match="it died") as caught:
        nk.hint(NURIKABE)
    assert not isinstance(caught.value, OutOfTimeError)
