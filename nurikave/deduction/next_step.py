"""Going on from a player's marks."""

from nurikave.deduction.engine import Engine, blank_position
from nurikave.deduction.position import ContradictionError, Position
from nurikave.deduction.solving import Solver
from nurikave.deduction.steps import Narrator, Step
from nurikave.deduction.view import View
from nurikave.puzzle import OPEN, WALL, Puzzle, Shading
from nurikave.referee.rules import broken_rules
from nurikave.runtime.deadline import Deadline


def next_step(puzzle: Puzzle, marks: Shading, deadline: Deadline) -> Step | None:
    """A simplest step from marks that fit a solution, if any technique finds one."""
    view = View(puzzle)
    position = _position(view, marks, deadline)
    move = Solver(puzzle.kind).next_move(position)
    return move and Narrator(view, Engine(puzzle.kind, "medium")).step(position, move)


def completion(puzzle: Puzzle, marks: Shading, deadline: Deadline) -> Shading | None:
    """A solution that fits the marks, found by trial and error, or None if there is none."""
    view = View(puzzle)
    try:
        position = _position(view, marks, deadline)
    except ContradictionError:
        return None
    filled = Engine(puzzle.kind, "medium").completions(position)
    shadings = (view.marks(board.wall, 0) for board in filled)
    return next((shading for shading in shadings if not broken_rules(puzzle, shading)), None)


def _position(view: View, marks: Shading, deadline: Deadline) -> Position:
    board = view.board
    position = blank_position(view.puzzle.kind, board, view.clues, deadline)
    position.decide(board.where(marks, WALL), board.where(marks, OPEN) | position.clue_cells)
    return position
