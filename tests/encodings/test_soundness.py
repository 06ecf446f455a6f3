"""An unsound cut or presolve step shows only as a lost solution, so these tests plant one."""

from itertools import islice

import pytest

import nurikave as nk
from nurikave.bitboard import Board, indices
from nurikave.encodings.nurikabe.rooms import Island
from nurikave.encodings.nurikabe.shapes import _few_placements
from nurikave.runtime.deadline import Deadline
from nurikave.solving.presets import method_named
from nurikave.solving.run import encode_method, new_model, propagated
from tests.support import brute_force, planted, small_puzzle

SIZES = [(2, 12), (6, 6), (5, 9), (9, 7)]

# Each setting sends small boards down a path that otherwise only large or odd ones take.
NO_PLACEMENTS = {"nurikabe.shapes._MOST_SPARE_FOR_FEW": -1, "nurikabe.shapes._TIGHT_SLACK": -999}
SETTINGS = {
    "as shipped": {},
    "layers": NO_PLACEMENTS,
    "island cuts": NO_PLACEMENTS | {"connectivity.layers._MOST_HYBRID_LAYERS": -1},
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


# `auto` after no more of its presolve than propagation, which leaves the solver most to do.
PRESOLVED = "auto:presolve=on"
METHODS = [PRESOLVED, "auto:presolve=off", "sat-lazy", "sat-flow", "sat-tree"]


def encode(name, puzzle):
    method, deadline = method_named(name), Deadline(120)
    remainder = propagated(puzzle, deadline) if method.options["presolve"] == "on" else None
    return encode_method(puzzle, method, new_model(method, deadline), remainder)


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


@pytest.mark.parametrize(
    "method", ["sat-lazy", "sat:shapes=0", "sat:open=propagator,wall=propagator,shapes=0"]
)
@pytest.mark.parametrize("kind", ["nurikabe", "cave"])
def test_a_planted_solution_satisfies_every_cut(kind, method):
    cuts = 0
    for puzzle, solution in planted_boards(kind, 16):
        encoding = encode(method, puzzle)
        assert allows_after_cutting(encoding, solution), puzzle.grid
        cuts += encoding.model.tally.cuts
    assert cuts > 100


@pytest.mark.parametrize("way", ["layers", "elimination"])
@pytest.mark.parametrize("kind", ["nurikabe", "cave"])
def test_an_eager_way_keeps_a_planted_solution(kind, way):
    for puzzle, solution in planted_boards(kind, 8):
        encoding = encode(f"sat:open={way},wall={way},shapes=0", puzzle)
        assert allows_after_cutting(encoding, solution), puzzle.grid


@pytest.mark.parametrize("method", METHODS)
def test_every_path_keeps_a_planted_nurikabe_solution(setting, method):
    for puzzle, solution in planted_boards("nurikabe", 4):
        assert allows_after_cutting(encode(method, puzzle), solution), puzzle.grid


@pytest.mark.parametrize("method", METHODS)
def test_every_path_agrees_with_brute_force(setting, method):
    for seed in range(60):
        puzzle = small_puzzle("nurikabe", seed)
        encoding = encode(method, puzzle)
        found = sorted(map(encoding.board.shading, encoding.solutions()))
        assert found == sorted(brute_force(puzzle)), puzzle.grid


def test_the_presolve_loses_no_solution_of_a_published_puzzle_with_a_clue_hidden(corpus):
    for puzzle in islice(nk.read(corpus / "janko-nurikabe.jsonl"), 40, 1000, 24):
        largest = max(puzzle.clues, key=lambda cell: puzzle.clues[cell] or 0)
        loosened = puzzle.replace(clues={**puzzle.clues, largest: None})
        if puzzle.rows * puzzle.cols <= 200:
            assert allows_after_cutting(encode(PRESOLVED, loosened), puzzle.solution), puzzle.id


def test_a_fixed_cell_lies_in_the_known_numbers_of_shapes():
    board = Board(9, 9)
    centre = board.mask([(4, 4)])
    islands = [Island(size, centre, centre, board.all) for size in range(1, 6)]
    shapes = [_few_placements(board, each, 1000, Deadline(60)) for each in islands]
    assert [len(set(each)) for each in shapes] == [1, 4, 18, 76, 315]


def test_a_huge_island_around_a_short_wall_is_proved_by_counting_the_wall():
    puzzle = nk.Puzzle("nurikabe", 16, 16, {(15, 1): 2, (3, 9): 250})
    encoding = encode("auto:presolve=off", puzzle)
    solutions = map(encoding.board.shading, encoding.solutions())
    assert [solution[-2:] for solution in solutions] == [("###" + "." * 13, "..#" + "." * 13)]
