"""JSON as apps store it: the board under any field, in any wrapper."""

import io
import json

import pytest
from hypothesis import given, settings, strategies

import nurikave as nk
from nurikave.formats.parsed import MAX_TEXT
from tests.formats.examples import LINK, PUZZLE, ROWS, TEXT, entries, refusal
from tests.studies.examples import QUICK, UNIQUE, UNIQUE_SOLUTION, codes

MATRIX = [[0 if cell == "." else cell if cell == "?" else int(cell) for cell in r] for r in ROWS]
BOARDS = [MATRIX, list(PUZZLE.grid), LINK, TEXT]


def read(value, **options):
    text = value if isinstance(value, str) else json.dumps(value)
    return list(nk.read(io.StringIO(text), **{"kind": "nurikabe"} | options))


@pytest.mark.parametrize("board", BOARDS)
def test_a_board_under_any_field_at_any_depth(board):
    assert read({"level": 3, "layout": board}) == [PUZZLE]
    assert read({"data": {"board": board}, "tags": ["a", "b"]}) == [PUZZLE]


names = strategies.sampled_from(["levels", "items", "data", "easy", "pack", "puzzles"])


@strategies.composite
def wrapped(draw, depth=2):
    """A value, and how many puzzles it holds."""
    if not depth:
        return {"n": 1, "board": draw(strategies.sampled_from(BOARDS))}, 1
    inner = draw(strategies.lists(wrapped(depth - 1), min_size=1, max_size=3))
    values = [value for value, _ in inner]
    if len(inner) > 1 and draw(strategies.booleans()):
        values = {f"no{number}": value for number, value in enumerate(values)}
    return {"version": 2, draw(names): values}, sum(count for _, count in inner)


@settings(max_examples=150)
@given(wrapped(1) | wrapped(2), strategies.sampled_from([None, 2]))
def test_wrappers_give_each_of_their_puzzles(wrapper, indent):
    value, count = wrapper
    assert read(json.dumps(value, indent=indent)) == [PUZZLE] * count


@pytest.mark.parametrize("indent", [None, 1])
def test_a_wrapper_of_any_length(indent):
    levels = [{"id": n, "board": MATRIX, "note": "x" * 4000} for n in range(600)]
    text = json.dumps({"kind": "cave", "packs": [{"levels": levels}], "v": 1}, indent=indent)
    assert len(text) > 2 * MAX_TEXT
    found = read(text, kind=None)
    assert [(puzzle.kind, puzzle.id) for puzzle in found] == [("cave", str(n)) for n in range(600)]


def test_a_long_wrapper_that_is_cut_off_is_an_error(tmp_path):
    text = json.dumps({"levels": [{"board": MATRIX, "note": "x" * 4000}] * 600})
    *found, last = entries(tmp_path, text[:-2], "nurikabe")
    assert found == [PUZZLE] * 600
    assert "not valid JSON" in last


@pytest.mark.parametrize(
    "record",
    [
        {"size": 3, "grid": "3.......1"},
        {"rows": 3, "cols": 3, "grid": [3, 0, 0, 0, 0, 0, 0, 0, 1]},
        {"grid": ["300", "000", "001"]},
        {"grid": [["300"], ["000"], ["001"]]},
        {"size": 3, "grid": "300000001"},
        {"rows": 3, "cols": 3, "grid": "3,0,0,0,0,0,0,0,1"},
        {"puzzle": "3x3:300000001"},
        {"size": 20, "grid": "3../.../..1"},
        {"puzzle": "3x3:3,-,-,-,-,-,-,-,1"},
    ],
)
def test_cells_that_are_run_together(record):
    assert [each.grid for each in read(record)] == [("3 . .", ". . .", ". . 1")]


@pytest.mark.parametrize(
    "record",
    [{"w": 3, "h": 2, "cells": "3....1"}, {"data": {"ones": [[1, 0], [0, 1]]}}, {"a": [[2, 2]]}],
)
def test_the_field_that_a_message_advises_is_read(record):
    advised = refusal(record).partition("--grid-field ")[2]
    assert len(read(record, grid_field=advised)) == 1


def test_two_boards_in_a_record_need_the_flag():
    record = {"start": MATRIX, "data": {"other": [[0, 2], [0, 0]]}}
    assert "'start' and 'data.other' could each be the grid" in refusal(record)
    assert read(record, grid_field="start") == [PUZZLE]
    assert read(record, grid_field="data.other")[0].grid == (". 2", ". .")


def test_a_solution_is_not_taken_for_the_board():
    assert read({"board": MATRIX, "walls": [[0, 1, 1, 1, 1]] * 4, "answer": ROWS}) == [PUZZLE]


@pytest.mark.parametrize("options", [{}, {"grid_field": "clues"}])
def test_a_list_of_clues_is_not_taken_for_the_board(options):
    with pytest.raises(nk.InputError, match=r"as a matrix|is 2×3, but the record says 4×5"):
        read({"rows": 4, "cols": 5, "clues": [[1, 4, 4], [3, 4, 5]]}, **options)


def test_a_record_of_another_genre():
    assert "'sudoku'" in refusal({"type": "sudoku", "board": MATRIX})


@pytest.mark.parametrize("wall", [0, 1])
def test_a_solution_as_zeros_and_ones(wall):
    matrix = [[wall if cell == "#" else 1 - wall for cell in row] for row in UNIQUE_SOLUTION]
    (puzzle,) = read({"grid": UNIQUE.grid, "key": matrix}, solution_field="key")
    assert list(puzzle.solution) == UNIQUE_SOLUTION


def test_zeros_and_ones_that_the_clues_do_not_settle_are_no_solution():
    (puzzle,) = read({"grid": UNIQUE.grid, "solution": [[0, 1, 1], [0, 1, 0], [1, 1, 1]]})
    assert codes(nk.crosscheck([puzzle], QUICK).iloc[0]) == ["wrong-solution"]


@pytest.mark.parametrize("flag", ["grid_field", "solution_field"])
def test_a_named_field_that_no_record_has_is_an_error(flag):
    with pytest.raises(nk.InputError, match="'slip'"):
        read({"grid": UNIQUE.grid}, **{flag: "slip"})


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ({"example": MATRIX, "levels": [{"grid": MATRIX}]}, "'levels' holds puzzles"),
        ({"source": LINK, "levels": [{"grid": MATRIX}]}, "'levels' holds puzzles"),
        ({"clues": [[0, 1, 3], [1, 3, 1], [2, 0, 2]]}, "--grid-field"),
        ([[0, 1, 3], [1, 3, 1], [2, 0, 2]], "list of clues"),
        ({"levels": ["2.2......", "3.......1", "....4...."]}, "--grid-field"),
        ({"clues": [{"r": 0}], "cells": [[0, 0], [0, 0]], "state": MATRIX}, "list of objects"),
        ({"colours": [[255, 0, 0], [0, 0, 255]]}, "--grid-field"),
        ({"easy": [{"board": MATRIX}], "hard": [{"clues": [{"r": 0}]}]}, "list of objects"),
        ({"easy": [{"board": MATRIX}], "hard": [{"board": "x2x1x"}]}, "has no 'grid'"),
        ({"grid": ["12", "34"]}, "'12' could be one clue or several"),
        ({"grid": [["?", "?", "?"], ["?", 2, "?"], ["?", "?", "?"]]}, "may stand for an empty"),
        ({"w": 5, "h": 5, "grid": [[0, 0, 2], [1, 3, 1]]}, "the record says 5×5"),
        ({"grid": ["2  ", " 1 ", "  3"]}, "blanks cannot stand"),
        ({"type": "sudoku", "grid": MATRIX}, "'sudoku'"),
        ({"game": "hitori", "levels": [{"board": MATRIX}]}, "'hitori'"),
    ],
)
def test_what_only_looks_like_a_board_is_refused(value, cause):
    with pytest.raises(nk.InputError, match=cause):
        read(value)


def test_a_wrappers_solutions_are_no_puzzles_and_its_genre_holds():
    wrapper = {"type": "Cave", "puzzles": [MATRIX], "solutions": [[[2, 1], [0, 1]]]}
    assert [(each.kind, each.grid) for each in read(wrapper, kind=None)] == [("cave", PUZZLE.grid)]


def test_a_name_that_only_sounds_like_an_answer_drops_no_puzzle():
    record = {"board": MATRIX}
    assert read({"unsolved": MATRIX, "solved": [[2, 0], [0, 0]]}) == [PUZZLE]
    assert read({"levels": [record], "userLevels": [record], "Estate": record}) == [PUZZLE] * 3
    assert read({"puzzle": record, "solution": {"board": [[2, 0], [0, 0]]}}) == [PUZZLE]
