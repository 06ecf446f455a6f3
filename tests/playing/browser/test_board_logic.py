"""The board's JavaScript against the Python that it must agree with, on seeded positions."""

import re
from functools import partial

import pytest

import nurikave as nk
from nurikave.referee.marks import with_open_clues
from nurikave.symmetry import SYMMETRIES
from nurikave.web_assets import pack_board
from tests.in_node import call_in_node
from tests.support import planted, puzzle_of

pytestmark = pytest.mark.browser
call = partial(call_in_node, ["game/kinds.js", "shared/puzzle.js"])


def indices(puzzle, cells):
    return sorted(row * puzzle.cols + col for row, col in cells)


def test_a_clue_is_done_when_walls_close_it_off_at_its_size():
    cases = [
        ("nurikabe", "2 . . . 1", "??#??", [(0, 0)]),
        ("nurikabe", "2 . . . 1", "..?#?", [(0, 4)]),
        ("nurikabe", "3 . 3 .", "???#", []),
        ("nurikabe", "? . .", "??#", []),
        ("nurikabe", "? . .", "?.#", [(0, 0)]),
        ("cave", "2 . . / ? . .", "?#? ???", [(0, 0)]),
        ("cave", "2 . . / ? . .", "??? ???", []),
        ("cave", "3 . .", "???", []),
        ("cave", "3 . .", "?..", [(0, 0)]),
    ]
    boards = [(puzzle_of(kind, grid), marks) for kind, grid, marks, _ in cases]
    found = call(
        "(packed, marks) => [...findDoneClues(unpackPuzzle(packed), marks).keys()]",
        [
            (
                pack_board(each),
                "".join(with_open_clues(each, marks)),
            )
            for each, marks in boards
        ],
    )
    assert found == [indices(each, case[-1]) for (each, _), case in zip(boards, cases, strict=True)]


def test_a_board_is_turned_as_in_python():
    puzzle, solution = planted("nurikabe", 4, 7, seed=1, unknown=0.2)
    packed = pack_board(puzzle) | {"solution": "".join(solution)}
    found = call(
        "(packed, turn) => [turnPacked(packed, turn), unpackPuzzle(packed, turn).solution]",
        [(packed, symmetry) for symmetry in SYMMETRIES],
    )
    turned = [nk.transform(puzzle.replace(solution=solution), each) for each in SYMMETRIES]
    assert found == [[pack_board(each), "".join(each.solution)] for each in turned]


def test_the_examples_in_help_are_solved():
    (examples,) = call("() => Object.entries(KINDS).map(([k, { example }]) => [k, example])", [[]])
    for kind, rows in examples:
        puzzle = nk.parse([" ".join(row.replace("#", ".")) for row in rows], kind=kind)
        assert nk.check(puzzle).solutions == (tuple(re.sub(r"\d", ".", row) for row in rows),)
