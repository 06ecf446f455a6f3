import json
import pickle
from xml.etree import ElementTree

import pytest

import nurikave as nk
from nurikave.board import cell_name
from nurikave.explaining import hints
from nurikave.formats.marks import parse_marks
from nurikave.kinds import KINDS
from nurikave.runtime.deadline import Deadline
from tests.deduction.boards import middling
from tests.support import puzzle_of

PUZZLE = puzzle_of("nurikabe", "2 . 2 / . . . / . . .")


def put(marks, cell, symbol):
    row, col = cell
    return (*marks[:row], marks[row][:col] + symbol + marks[row][col + 1 :], *marks[row + 1 :])


def play_out(puzzle, marks):
    given = []
    while (move := nk.hint(puzzle, marks)).action != "done":
        given.append(move)
        assert cell_name(move.cell) in move.reason
        value = "#" if move.value == "wall" else "."
        marks = put(marks, move.cell, "?" if move.action == "undo" else value)
    return given, tuple(row.replace("?", ".") for row in marks)


@pytest.mark.parametrize("kind", KINDS)
def test_hints_alone_solve_a_hard_puzzle(kind):
    puzzle, solutions = next(b for b in middling(kind) if nk.grade(b[0]).tier == "hard")
    given, marks = play_out(puzzle, ("?" * puzzle.cols,) * puzzle.rows)
    assert {marks} == solutions
    assert {move.action for move in given} == {"deduce"}
    assert any(move.reason.startswith("Suppose") and move.step.chain for move in given)


def test_the_first_hint_is_by_the_simplest_technique():
    move = nk.hint(PUZZLE)
    assert (move.action, move.cell, move.value) == ("deduce", (0, 1), "wall")
    assert (move.step.technique, move.mistakes, move.unique) == ("between-islands", (), True)


def test_a_wrong_mark_is_taken_back_even_if_no_mistake_shows():
    move = nk.hint(PUZZLE, ["???", "?.?", "???"])
    assert (move.action, move.cell, move.value, move.mistakes) == ("undo", (1, 1), "wall", ())


def test_a_mark_in_a_mistake_that_shows_goes_first():
    move = nk.hint(PUZZLE, ["??#", "???", "???"])
    assert (move.action, move.cell, move.value) == ("undo", (0, 2), "open")
    assert move.mistakes[0].rule == "walled-clue"


def test_a_records_marks_are_the_board_so_far():
    puzzle = puzzle_of("nurikabe", "2 . 2 / . . . / . . .")
    marks = ["???", "???", "?.?"]
    assert nk.hint(puzzle.replace(marks=marks)) == nk.hint(puzzle, marks) != nk.hint(puzzle)
    assert nk.hint(puzzle.replace(marks=marks), ["???"] * 3) == nk.hint(puzzle)


def test_a_solved_board_is_done():
    move = nk.hint(PUZZLE, ["?#.", ".#.", "###"])
    assert (move.action, move.cell, move.value) == ("done", None, None)


@pytest.mark.parametrize("kind", KINDS)
def test_no_solution_of_an_ambiguous_puzzle_is_called_wrong(kind):
    puzzle, solutions = next(board for board in middling(kind) if 4 <= len(board[1]) <= 12)
    for solution in solutions:
        move = nk.hint(puzzle, solution)
        assert (move.action, move.unique) == ("done", False)
        assert "more than one solution" in move.reason
    given, marks = play_out(puzzle, ("#" * puzzle.cols,) * puzzle.rows)
    assert marks in solutions and given[0].action == "undo"


def test_where_nothing_helps_a_cell_is_revealed():
    move = nk.hint(puzzle_of("nurikabe", ". 2 ."))
    assert (move.action, move.cell, move.step) == ("reveal", (0, 0), None)
    assert "revealed from one solution" in move.reason


def test_a_cell_is_revealed_when_no_step_is_found_in_time(monkeypatch):
    monkeypatch.setattr(hints, "Deadline", lambda seconds: Deadline(seconds, spent=seconds))
    move = nk.hint(PUZZLE)
    assert (move.action, move.value) == ("reveal", "wall") and "in time" in move.reason


def test_what_cannot_be_hinted_at():
    with pytest.raises(nk.InputError, match="no solution"):
        nk.hint(puzzle_of("nurikabe", "1 1"))
    with pytest.raises(nk.InputError, match="the marks have 1 row,"):
        nk.hint(PUZZLE, ["???"])


def test_a_hint_is_a_value_that_draws_itself():
    move = nk.hint(PUZZLE)
    assert pickle.loads(pickle.dumps(move)) == move
    assert json.loads(json.dumps(move.to_json())) == move.to_json()
    assert ElementTree.fromstring(move._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize(
    "text",
    [
        ".#?\n?#.",
        "\n . # ?\r\n? # . \r\n\r\n",
        ".,#,?\n?;#;.",
        ".\t#\t?\n?\t#\t.",
        '[".#?", "?#."]',
        '[[".", "#", "?"], ["?", "#", "."]]',
        '{"id": "a", "marks": [".#?", "?#."]}',
        " 12  ## [ _]\n  _  ##   3",
        "．＃？\n？＃．",
    ],
)
def test_marks_as_people_save_them(text):
    assert parse_marks(text) == (".#?", "?#.")


def test_a_gap_in_a_compact_row_loses_no_wall():
    assert parse_marks("##. ##?\n###### ") == ("##.##?", "######")


@pytest.mark.parametrize("text", ['[".#?"', '{"id": "a"}', '["#", 3]'])
def test_marks_in_broken_json(text):
    with pytest.raises(nk.InputError, match="JSON"):
        parse_marks(text)
