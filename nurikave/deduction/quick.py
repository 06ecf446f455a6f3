"""How far a tier gets, with no steps and no words: the generators' fast path."""

from collections.abc import Mapping

from nurikave.board import Board
from nurikave.deduction.engine import Engine, blank_position
from nurikave.deduction.nested import NestedWhatIfs
from nurikave.deduction.position import ContradictionError
from nurikave.puzzle import Clue, Kind
from nurikave.runtime.deadline import Deadline


def settle(
    kind: Kind,
    board: Board,
    clues: Mapping[int, Clue],
    tier: str,
    *,
    answer: int | None = None,
    start: tuple[int, int] = (0, 0),
    deadline: Deadline,
) -> tuple[int, int] | None:
    """The wall and open cells once the tier finds nothing more, or None on a contradiction.

    `clues` are by bit index, and `start` holds wall and open cells that are already decided.
    `answer` is the wall of a known solution, whose values then need not be supposed.
    Up to hard, a tier fills the board just when `grade` finishes within it. Expert work is
    rationed, so there the two can differ.
    """
    engine = Engine(kind, tier)
    if answer is not None:
        engine.solved_wall, engine.solved_open = answer, board.all ^ answer
    position = blank_position(kind, board, clues, deadline)
    try:
        position.decide(start[0], start[1] | position.clue_cells)
        engine.follow(position)
        if tier == "easy" and kind == "cave" and not position.free:
            Engine(kind, "medium").follow(position)  # lines of sight never notice a split cave
        if tier in ("hard", "expert"):
            engine.refute_all(position)
        if tier == "expert":
            nested = NestedWhatIfs(engine)
            while refuted := nested.choose(position):
                position.decide(refuted[1], refuted[0])
                engine.follow(position)
                engine.refute_all(position)
    except ContradictionError:
        return None
    return position.wall, position.open
