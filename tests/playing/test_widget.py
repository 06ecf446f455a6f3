import pytest

import nurikave as nk
from nurikave import extras
from tests.playing.samples import AMBIGUOUS, NURIKABE, solution_of


def test_the_walls_alone_solve_it():
    board = nk.play(NURIKABE)
    assert (board.marks[0], board.solved) == ("????.", False)
    board.marks = [row.replace(".", "?") for row in solution_of(NURIKABE)]
    assert board.solved


def test_a_puzzle_with_no_wall_is_solved_by_its_dots():
    board = nk.play(nk.parse("4 .\n. .", kind="nurikabe"))
    assert not board.solved
    board.marks = ["..", ".."]
    assert board.solved


@pytest.mark.parametrize(
    ("name", "value"),
    [("marks", ["??"]), ("marks", ["#####"] * 5), ("marks", None), ("step", -1), ("step", 999)],
)
def test_a_bad_value_is_refused_and_changes_nothing(name, value):
    board = nk.play(NURIKABE)
    before = getattr(board, name)
    with pytest.raises(nk.InputError):
        setattr(board, name, value)
    assert getattr(board, name) == before


def test_setting_marks_leaves_the_explanation():
    board = nk.play(NURIKABE)
    board.step = 3
    board.marks = solution_of(NURIKABE)
    assert board.step == 0


def test_viewers_without_widgets_get_a_picture():
    data, _ = nk.play(NURIKABE)._repr_mimebundle_()
    assert {"application/vnd.jupyter.widget-view+json", "image/svg+xml"} <= set(data)


def test_a_puzzle_that_is_not_unique_is_refused():
    with pytest.raises(nk.NurikaveError, match="multiple solutions"):
        nk.play(AMBIGUOUS)


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda module: None)
    with pytest.raises(nk.NurikaveError, match="'notebook' extra"):
        nk.play(NURIKABE)
