from collections import Counter

import pytest

import nurikave as nk
from nurikave.board import Board, bits
from nurikave.generation.caves import Digger, counts_seen
from nurikave.generation.chance import Chance
from nurikave.generation.drafts import Draft, Workshop, mirrored
from nurikave.generation.layouts import changed, is_loose, lattice, lattice_by_lake, layout_of
from nurikave.generation.settings import fewest_open, most_open
from nurikave.referee.regions import regions
from nurikave.runtime.deadline import Deadline
from tests.support import _layouts

SIZES = [(1, 1), (1, 6), (5, 1), (2, 2), (2, 7), (4, 4), (7, 6)]


def broken(kind, board, draft):
    puzzle = Workshop(kind, board.rows, board.cols, Deadline(9)).puzzle(draft)
    return nk.broken_rules(puzzle, board.shading(draft.wall))


def walk(board, steps, paired=False):
    chance = Chance(board.rows, board.cols)
    layout = layout_of(board, lattice(board), 0, chance)
    for _ in range(steps):
        yield layout
        layout = changed(board, layout, chance.cell(board.all), chance, paired=paired) or layout


def test_a_random_cell_is_any_cell_equally_often():
    cells, chance = Board(5, 6).all, Chance(1)
    drawn = Counter(chance.cell(cells) for _ in range(6000))
    assert set(drawn) == set(bits(cells))
    assert 140 < min(drawn.values()) <= max(drawn.values()) < 260


def test_leeway_halves_in_likelihood_with_each_unit():
    chance = Chance(1)
    draws = [chance.leeway() for _ in range(8000)]
    shares = [sum(draw >= n for draw in draws) / len(draws) for n in range(4)]
    assert shares == pytest.approx([1, 0.5, 0.25, 0.125], abs=0.02)


def test_a_half_turn():
    board = Board(3, 4)
    assert board.cells(mirrored(board, board.mask([(0, 1), (1, 0)]))) == ((1, 3), (2, 2))


@pytest.mark.parametrize("paired", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_every_change_of_a_layout_is_legal(size, paired):
    board = Board(*size)
    for layout in walk(board, 150, paired):
        assert not broken("nurikabe", board, layout.draft)


@pytest.mark.parametrize("size", SIZES)
def test_a_lake_is_legal(size):
    board = Board(*size)
    for most in range(1, size[0] * size[1] + 1):
        wall = lattice_by_lake(board, most, Chance(most))
        assert not broken("nurikabe", board, layout_of(board, wall, 0, Chance(0)).draft)


def test_a_loose_layout_has_another_solution():
    shop = Workshop("nurikabe", 5, 5, Deadline(9))
    loose = [layout for layout in walk(shop.board, 120) if is_loose(shop.board, layout, -1)]
    assert len(loose) > 20
    assert {nk.check(shop.puzzle(layout.draft)).verdict for layout in loose} == {"multiple"}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("share", [0.2, 0.6, 1])
def test_a_dug_cave_is_legal_and_of_the_size_asked(size, share):
    board, wanted = Board(*size), round(share * size[0] * size[1])
    land = Digger(board, Chance(size), walls_in_sight=False).cave(wanted, crosses=True)
    assert abs(land.bit_count() - wanted) <= 1
    assert not broken("cave", board, Draft(counts_seen(board, land, land), board.all ^ land))


@pytest.mark.parametrize("size", [(1, 6), (2, 5), (3, 3), (3, 4)])
def test_the_bounds_that_refuse_settings_refuse_no_real_layout(size):
    for shading in _layouts("nurikabe", *size):
        islands = [len(island) for island in regions(shading, ".")]
        assert fewest_open(*size) <= sum(islands) <= most_open(*size, max(islands, default=1))
