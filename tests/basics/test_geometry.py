import pytest
from hypothesis import given
from hypothesis import strategies as st

import nurikave as nk
from nurikave.bitboard import Board
from nurikave.referee.regions import regions
from nurikave.symmetry import SYMMETRIES, canonical_form
from tests.support import planted, puzzle_of

shadings = st.integers(1, 9).flatmap(
    lambda cols: st.lists(st.text("#.", min_size=cols, max_size=cols), min_size=1, max_size=9)
)


@given(shadings)
def test_bitboard_pieces_are_the_referees_regions(shading):
    board = Board(len(shading), len(shading[0]))
    wall = board.where(shading, "#")
    assert board.shading(wall) == tuple(shading)
    pieces = sorted(list(board.cells(piece)) for piece in board.pieces(wall))
    assert pieces == sorted(regions(shading, "#"))


def test_edge_and_neighbours_do_not_wrap():
    board = Board(3, 4)
    assert board.cells(board.all ^ board.edge) == ((1, 1), (1, 2))
    assert board.cells(board.border(board.mask([(0, 3)]))) == ((0, 2), (1, 3))


@pytest.mark.parametrize("kind", ["nurikabe", "cave"])
def test_the_eight_symmetries_differ_and_keep_the_solution(kind):
    puzzle, solution = planted(kind, 5, 7, seed=1)
    turned = [nk.transform(puzzle.replace(solution=solution), n) for n in SYMMETRIES]
    assert len(set(turned)) == 8
    assert not any(nk.broken_rules(each, each.solution) for each in turned)
    assert len({canonical_form(each)[0] for each in turned}) == 1


def test_canonical_form_tells_kinds_sizes_and_clues_apart():
    boards = [("cave", "2 ?"), ("nurikabe", "2 ?"), ("cave", "2 ? ."), ("cave", "2 2")]
    assert len({canonical_form(puzzle_of(*board))[0] for board in boards}) == 4
