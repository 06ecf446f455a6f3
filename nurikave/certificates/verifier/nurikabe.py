"""Nurikabe's rules as plain clauses. That the wall is connected is left to cuts."""

from collections import defaultdict
from itertools import combinations, product
from math import inf

from nurikave.board import Cell, cell_name
from nurikave.certificates.verifier.formula import Formula, Region, beside, distances
from nurikave.puzzle import Puzzle

_LARGEST_WITH_STEPS = 100  # a larger island's being connected is left to cuts too


def add_rules(formula: Formula, puzzle: Puzzle) -> None:
    wall = formula.wall
    formula.regions["wall"] = Region(wall, roots=None)
    for row, col in product(range(puzzle.rows - 1), range(puzzle.cols - 1)):
        formula.add([-wall[cell] for cell in product((row, row + 1), (col, col + 1))])

    clues_near = defaultdict(set)
    for clue in puzzle.clues:
        for cell in clue, *beside(clue):
            clues_near[cell].add(clue)
    owners = defaultdict(list)
    for clue, size in puzzle.clues.items():

        def may_hold(cell: Cell, clue: Cell = clue) -> bool:
            return cell in wall and clues_near[cell] <= {clue}

        steps = distances(clue, may_hold, inf if size is None else size - 1)
        for cell, owned in _add_island(formula, clue, size, steps).items():
            owners[cell].append(owned)
    for cell, is_wall in wall.items():  # each cell is wall, or is in one island
        formula.add([is_wall, *owners[cell]])
        for one, other in combinations([is_wall, *owners[cell]], 2):
            formula.add([-one, -other])


def _add_island(
    formula: Formula, clue: Cell, size: int | None, steps: dict[Cell, int]
) -> dict[Cell, int]:
    """Gives the variable "it is in this island" for each cell that the clue can reach."""
    wall, owns = formula.wall, {cell: formula.new_variable() for cell in steps}
    formula.regions[f"island {cell_name(clue)}"] = Region(owns, roots=[clue])
    formula.add([owns[clue]])
    for cell in owns:  # a neighbour is wall, or is in the island too
        for other in filter(wall.__contains__, beside(cell)):
            formula.add([-owns[cell], wall[other], *([owns[other]] if other in owns else [])])
    if size is not None:
        formula.exactly(owns, size)
        if size <= _LARGEST_WITH_STEPS:
            _add_steps(formula, owns, steps, size)
    return owns


def _add_steps(formula: Formula, owns: dict[Cell, int], steps: dict[Cell, int], size: int) -> None:
    """Within the island, each of its cells is fewer than `size` steps from the clue."""
    within = {cell: owns[cell] for cell in owns if steps[cell] == 0}
    for most in range(1, size):
        # All ways to a cell have lengths that are alike odd or even.
        for cell in (
            cell for cell in owns if 0 < steps[cell] <= most and (most - steps[cell]) % 2 == 0
        ):
            within[cell] = is_near = formula.new_variable()
            formula.add([-is_near, owns[cell]])
            formula.add([-is_near, *(within[other] for other in beside(cell) if other in within)])
    for cell in owns:
        formula.add([-owns[cell], within[cell]])
