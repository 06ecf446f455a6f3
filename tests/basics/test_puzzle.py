import pickle

import numpy as np
import pytest

import nurikave as nk
from nurikave.puzzle import require_shading
from tests.support import puzzle_of


def test_record_holds_format_and_carries_other_fields():
    puzzle = puzzle_of("Corral", "2 . / . ?", id="a", note={"by": ["x"]})
    assert puzzle.to_json() == {
        "format": 1,
        "id": "a",
        "kind": "cave",
        "grid": ["2 .", ". ?"],
        "note": {"by": ["x"]},
    }
    assert puzzle.note["by"] == ("x",)
    assert nk.Puzzle("cave", 1, 1, {}, fields=puzzle.fields).to_json()["note"] == {"by": ["x"]}
    assert not hasattr(puzzle, "solution")


def test_is_immutable_through_every_door():
    fields = {"tags": ["a"]}
    puzzle = nk.Puzzle("cave", 1, 1, {}, fields=fields)
    fields["tags"].append("b")
    puzzle.to_json()["tags"].append("c")
    assert puzzle.tags == ("a",)
    with pytest.raises(AttributeError):
        puzzle.rows = 2
    with pytest.raises(TypeError):
        puzzle.clues[0, 0] = 1


def test_pickles_and_compares_by_its_board():
    puzzle = puzzle_of("cave", "2 . / . ?", id="a", note=1)
    assert pickle.loads(pickle.dumps(puzzle)).to_json() == puzzle.to_json()
    assert len({puzzle, puzzle.replace(id="b")}) == 1
    assert puzzle != puzzle_of("nurikabe", "2 . / . ?")


def test_a_record_cannot_supply_a_notebook_hook():
    assert not hasattr(puzzle_of("cave", "1", _repr_html_="<script>"), "_repr_html_")


def test_numpy_integers_become_plain():
    puzzle = nk.Puzzle("cave", np.int64(2), 2, {(np.int8(0), 1): np.int64(2)})
    assert [type(n) for n in (puzzle.rows, puzzle.clues[0, 1])] == [int, int]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("sudoku", 2, 2, {}), "unknown kind"),
        (("cave", 0, 2, {}), "1 to 128"),
        (("cave", 2, 129, {}), "1 to 128"),
        (("cave", 2, 2, {(2, 0): 1}), "on a 2×2 board"),
        (("cave", 2, 2, {(0, 0): 0}), "R1C1 is 0"),
        (("cave", 2, 2, {(0, 0): True}), "R1C1 is True"),
        (("cave", 2, 2, {(0, 0): 2.5}), "R1C1 is 2.5"),
    ],
)
def test_refuses_what_is_no_puzzle(arguments, cause):
    with pytest.raises(nk.InputError, match=cause):
        nk.Puzzle(*arguments)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [(["..."], "has 1 row,"), (["...", ".."], "row 2"), ([".x.", "..."], "'x'"), (7, "string")],
)
def test_refuses_a_shading_that_does_not_fit(rows, cause):
    with pytest.raises(nk.InputError, match=cause):
        require_shading(nk.Puzzle("cave", 2, 3, {}), rows)


def test_every_public_name_loads():
    assert all(callable(getattr(nk, name)) for name in nk.__all__)
