"""Cave's rules as plain clauses. That the cave and the wall are connected is left to cuts."""

from nurikave.board import Cell
from nurikave.certificates.verifier.formula import Formula, Region, beside
from nurikave.puzzle import Puzzle


def add_rules(formula: Formula, puzzle: Puzzle) -> None:
    wall = formula.wall
    edge = [cell for cell in wall if not all(other in wall for other in beside(cell))]
    formula.regions["wall"] = Region(wall, roots=edge)
    formula.regions["cave"] = Region({cell: -x for cell, x in wall.items()}, roots=None)
    formula.add([-x for x in wall.values()])  # some cell is open
    for clue, number in puzzle.clues.items():
        if number is not None:
            formula.exactly(_add_sight(formula, clue, number), number - 1)


def _add_sight(formula: Formula, clue: Cell, number: int) -> dict[Cell, int]:
    """A cell is seen just when it is open and the one before it is seen. To see `number` cells in
    one direction is already too many, so those beyond do not matter."""
    wall, seen = formula.wall, {}
    for down, right in beside((0, 0)):
        before = -wall[clue]
        for distance in range(1, number + 1):
            if (cell := (clue[0] + distance * down, clue[1] + distance * right)) not in wall:
                break
            seen[cell] = is_seen = formula.new_variable()
            formula.add([-is_seen, before])
            formula.add([-is_seen, -wall[cell]])
            formula.add([is_seen, -before, wall[cell]])
            before = is_seen
    return seen
