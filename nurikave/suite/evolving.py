"""Changing a unique Nurikabe, step by step, so that a method needs more conflicts for it."""

from nurikave.bitboard import indices
from nurikave.board import WALL, Shading
from nurikave.generation.making import make_puzzle
from nurikave.generation.order import Order
from nurikave.kinds import NURIKABE
from nurikave.puzzle import Puzzle
from nurikave.solving.methods import Method
from nurikave.solving.run import conflicts_of, find_solutions
from nurikave.suite.planting import Planter

# The work is counted and not timed, so that a seed gives the same puzzle on a slower machine.
_TRIES_A_CELL = 10
_CONFLICTS_A_CELL = 4000
_TOLERANCE = 0.9  # without a slight step down, it would only collect the solver's bad luck


def evolved(planter: Planter, method: Method) -> tuple[Puzzle, Shading]:
    """The hardest that was met, and its solution."""
    board, deadline = planter.board, planter.deadline
    area = board.all.bit_count()
    order = Order(NURIKABE, board.rows, board.cols, "medium", island_share=0.55)
    puzzle = make_puzzle(order, planter.rng.pick(range(10**9)), deadline)
    wall, score = board.where(puzzle.solution, WALL), 0
    best, spent = (score, puzzle, wall), 0
    for _ in range(_TRIES_A_CELL * area):
        new_wall, places = _changed(planter, wall, board.mask(puzzle.clues))
        changed = Puzzle(NURIKABE, board.rows, board.cols, planter.island_clues(new_wall, places))
        if changed == puzzle or len(find_solutions(changed, deadline)) > 1:
            continue
        if (conflicts := conflicts_of(changed, method, deadline)) >= _TOLERANCE * score:
            score, puzzle, wall = conflicts, changed, new_wall
            best = max(best, (score, puzzle, wall), key=lambda each: each[0])
        if (spent := spent + conflicts) > _CONFLICTS_A_CELL * area:
            break
    return Puzzle(NURIKABE, board.rows, board.cols, best[1].clues), board.shading(best[2])


def _changed(planter: Planter, wall: int, places: int) -> tuple[int, int]:
    """The wall and the clues' places, with a clue moved or one or two cells flipped."""
    board, rng = planter.board, planter.rng
    while True:
        cell = 1 << rng.pick(indices(board.all))
        if not cell & wall and rng.fraction() < 0.3:
            return wall, places & ~board.flood(cell, board.all ^ wall) | cell
        if rng.fraction() < 0.5:
            cell |= 1 << rng.pick(indices(board.grow(board.grow(cell))))
        if planter.is_nurikabe_wall(wall ^ cell):
            return wall ^ cell, places
