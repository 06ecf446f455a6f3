"""What a generator hands over to be proved, and how far a tier gets with it."""

from collections.abc import Mapping
from typing import NamedTuple

from nurikave.board import Board
from nurikave.checking.solving import find_solutions
from nurikave.deduction.quick import settle
from nurikave.errors import WrongAnswerError
from nurikave.puzzle import Clue, Kind, Puzzle
from nurikave.runtime.deadline import Deadline


class Draft(NamedTuple):
    clues: Mapping[int, Clue]  # by the index of their cell
    wall: int  # a solution


class Workshop:
    """The board that drafts are made on, and the time that is left for them."""

    def __init__(self, kind: Kind, rows: int, cols: int, deadline: Deadline) -> None:
        self.kind = kind
        self.board = Board(rows, cols)
        self.deadline = deadline
        self.solves = 0  # effort is counted in these, never by the clock

    def undecided(self, draft: Draft, tier: str, among: int = -1) -> int:
        """The cells that a tier cannot decide, when all but those `among` are given."""
        self.solves += 1
        board, wall = self.board, draft.wall
        given = board.all & ~among
        start = given & wall, given & ~wall
        found = settle(
            self.kind, board, draft.clues, tier, answer=wall, start=start, deadline=self.deadline
        )
        if found is None or found[0] & ~wall or found[1] & wall:
            raise WrongAnswerError(
                f"the {tier} techniques contradict the solution {board.shading(wall)} "
                f"of the {self.kind} {self.puzzle(draft).grid}"
            )
        return board.all ^ found[0] ^ found[1]

    def finishes(self, draft: Draft, tier: str, among: int = -1) -> bool:
        """Whether a tier decides every cell. What-ifs are slow to fail, and most failures are
        puzzles with a second solution, which the solver sees sooner."""
        if tier == "hard" and len(find_solutions(self.puzzle(draft), self.deadline)) > 1:
            self.solves += 1
            return False
        return not self.undecided(draft, tier, among)

    def puzzle(self, draft: Draft) -> Puzzle:
        board = self.board
        clues = {board.cell(index): clue for index, clue in draft.clues.items()}
        return Puzzle(self.kind, board.rows, board.cols, clues)


def mirrored(board: Board, cells: int) -> int:
    """The cells after a half turn."""
    return int(format(cells, f"0{board.all.bit_length()}b")[::-1], 2)
