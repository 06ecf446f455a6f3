"""A false clause or cut would show only as a lost solution, so each one is looked for."""

import random

import pytest
from pysat.solvers import Minisat22

from nurikave.certificates.refutation import refute
from nurikave.certificates.verifier import nurikabe
from nurikave.certificates.verifier.formula import Cut, Formula
from nurikave.kinds import KINDS
from nurikave.runtime.deadline import Deadline
from tests.checking.test_all_methods import CORNER_CASES
from tests.support import brute_force, planted, puzzle_of, searched, small_puzzle


@pytest.fixture(params=[100, 0], ids=["steps", "cuts alone"])
def island_steps(request, monkeypatch):
    monkeypatch.setattr(nurikabe, "_LARGEST_WITH_STEPS", request.param)


def small_boards(kind):
    corners = [puzzle_of(kind, grid) for grid in CORNER_CASES]
    return corners + [small_puzzle(kind, seed) for seed in range(120)]


def extends(solver, formula, solution):
    return solver.solve([x if solution[r][c] == "#" else -x for (r, c), x in formula.wall.items()])


def assert_all_extend(puzzle, cuts, solutions):
    with Minisat22() as solver:
        formula = Formula(puzzle, solver.add_clause)
        for cut in cuts:
            assert formula.fault_of(cut) is None, (puzzle.grid, cut)
            formula.add_cut(cut)
        assert all(extends(solver, formula, solution) for solution in solutions), puzzle.grid


@pytest.mark.parametrize("kind", KINDS)
def test_every_solution_extends_to_a_model_of_the_formula_and_its_cuts(kind, island_steps):
    """With all of them forbidden, the refutation draws out every cut that the board needs."""
    cuts = 0
    for puzzle in small_boards(kind):
        solutions = sorted(brute_force(puzzle))
        found = refute(puzzle, solutions, Deadline(60)).cuts
        assert_all_extend(puzzle, found, solutions)
        cuts += len(found)
    assert cuts > 200


@pytest.mark.parametrize("kind", KINDS)
def test_so_does_a_planted_solution_of_a_larger_board(kind):
    for seed, size in enumerate([(2, 12), (6, 6), (5, 9), (9, 7)] * 5):
        puzzle, solution = planted(kind, *size, seed, unknown=[0, 0.3][seed % 2])
        assert_all_extend(puzzle, [], [solution, next(searched(puzzle))])


@pytest.mark.parametrize("kind", KINDS)
def test_any_cut_that_passes_the_flood_holds_in_every_solution(kind):
    rng, passed, refused = random.Random(kind), 0, 0
    for puzzle in small_boards(kind)[:70]:
        formula, cuts = Formula(puzzle, lambda clause: None), []
        for _ in range(40):
            cells = list(formula.regions[name := rng.choice(list(formula.regions))].member)
            ends = tuple(rng.choices(cells, k=rng.choice([0, 1, 1, 2, 2, 3])))
            cut = Cut(name, ends, tuple(cell for cell in cells if rng.random() < 0.55))
            if formula.fault_of(cut) is None:
                cuts.append(cut)
        assert_all_extend(puzzle, cuts, brute_force(puzzle))
        passed, refused = passed + len(cuts), refused + 40 - len(cuts)
    assert min(passed, refused) > 200
