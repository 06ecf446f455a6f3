"""An unsound cut or presolve step shows only as a lost solution, so these tests plant one."""

from itertools import islice

import pytest

import nurikave as nk
from nurikave.backends.sat import SatModel
from nurikave.bitboard import Board, indices
from nurikave.checking.run import propagated
from nurikave.encodings import recipes
from nurikave.encodings.nurikabe.rooms import Island, _few_placements
from nurikave.runtime.deadline import Deadline
from tests.support import brute_force, planted, small_puzzle

SIZES = [(2, 12), (6, 6), (5, 9), (9, 7)]

# Each setting sends small boards down a path that otherwise only large or odd ones take.
NO_PLACEMENTS = {
    "nurikabe.rooms._MOST_SPARE_TO_LIST": -1,
    "nurikabe.rooms._TIGHT_SLACK": -999,
}
SETTINGS = {
    "as shipped": {},
    "layers": NO_PLACEMENTS,
    "island cuts": NO_PLACEMENTS | {"connectivity.layers._MOST_LAYERS": -1},
    "wall count": NO_PLACEMENTS
    | {"nurikabe.sizes._WALL_COUNT_PAYS": 999, "nurikabe.sizes._ISLAND_COUNT_PAYS": 0},
    "partial sums": NO_PLACEMENTS | {"nurikabe.sizes._LARGEST_EASY_COUNT": 0},
    "span": {"nurikabe.span._SHORT_WALL": 999, "nurikabe.span._MOST_COUNTED": 99},
    "cycle cuts": {"nurikabe.contacts._WIDEST_ELIMINATION": 1},
}


@pytest.fixture(params=SETTINGS)
def setting(request, monkeypatch):
    for name, value in SETTINGS[request.param].items():
        monkeypatch.setattr(f"nurikave.encodings.{name}", value)


def presolved(puzzle, model):
    """`auto` after no more of its presolve than propagation, which leaves the solver most to do."""
    return recipes.auto(puzzle, model, propagated(puzzle, model.deadline))


RECIPES = [presolved, recipes.auto, recipes.lazy, recipes.flow, recipes.tree]


def encode(recipe, puzzle):
    return recipe(puzzle, SatModel(Deadline(120), "gluecard4"))


def allows_after_cutting(encoding, solution):
    """Draw out cuts by asking for other solutions, then see whether this one survives them."""
    board = encoding.board
    wall = board.where(solution, "#")
    for _ in range(12):
        other = encoding.solve()
        if other in (None, wall):
            break
        encoding.require_difference(other, board.all)
    signs = {index: 1 if wall >> index & 1 else -1 for index in indices(board.all)}
    encoding.model.add_clauses([[sign * encoding.wall[index]] for index, sign in signs.items()])
    return encoding.solve() == wall


def planted_boards(kind, seeds):
    for size in SIZES:
        for seed in range(seeds):
            yield planted(kind, *size, seed, unknown=[0, 0.3, 0, 1][seed % 4])


@pytest.mark.parametrize("kind", ["nurikabe", "cave"])
def test_a_planted_solution_satisfies_every_cut(kind):
    cuts = 0
    for puzzle, solution in planted_boards(kind, 16):
        encoding = encode(recipes.lazy, puzzle)
        assert allows_after_cutting(encoding, solution), puzzle.grid
        cuts += encoding.model.tally.cuts
    assert cuts > 100


@pytest.mark.parametrize("recipe", RECIPES)
def test_every_path_keeps_a_planted_nurikabe_solution(setting, recipe):
    for puzzle, solution in planted_boards("nurikabe", 4):
        assert allows_after_cutting(encode(recipe, puzzle), solution), puzzle.grid


@pytest.mark.parametrize("recipe", RECIPES)
def test_every_path_agrees_with_brute_force(setting, recipe):
    for seed in range(60):
        puzzle = small_puzzle("nurikabe", seed)
        encoding = encode(recipe, puzzle)
        found = sorted(map(encoding.board.shading, encoding.solutions()))
        assert found == sorted(brute_force(puzzle)), puzzle.grid


def test_the_presolve_loses_no_solution_of_a_published_puzzle_with_a_clue_hidden(corpus):
    for puzzle in islice(nk.read(corpus / "janko-nurikabe.jsonl"), 40, 1000, 24):
        largest = max(puzzle.clues, key=lambda cell: puzzle.clues[cell] or 0)
        loosened = puzzle.replace(clues={**puzzle.clues, largest: None})
        if puzzle.rows * puzzle.cols <= 200:
            assert allows_after_cutting(encode(presolved, loosened), puzzle.solution), puzzle.id


def test_a_fixed_cell_lies_in_the_known_numbers_of_shapes(monkeypatch):
    monkeypatch.setattr("nurikave.encodings.nurikabe.rooms._MOST_PLACEMENTS", 1000)
    board = Board(9, 9)
    centre = board.mask([(4, 4)])
    islands = [Island(size, centre, centre, board.all) for size in range(1, 6)]
    assert [len(set(_few_placements(board, each))) for each in islands] == [1, 4, 18, 76, 315]


def test_a_huge_island_around_a_short_wall_is_proved_by_counting_the_wall():
    puzzle = nk.Puzzle("nurikabe", 16, 16, {(15, 1): 2, (3, 9): 250})
    encoding = encode(recipes.auto, puzzle)
    solutions = map(encoding.board.shading, encoding.solutions())
    assert [solution[-2:] for solution in solutions] == [("###" + "." * 13, "..#" + "." * 13)]
