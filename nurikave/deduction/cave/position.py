"""A Cave position, which keeps track of what each clue sees."""

from collections.abc import Mapping
from typing import Self

from nurikave.board import Board
from nurikave.deduction.cave.sight import Sight, cross, look
from nurikave.deduction.position import Position
from nurikave.puzzle import Clue
from nurikave.runtime.deadline import Deadline


class CavePosition(Position):
    def __init__(self, board: Board, clues: Mapping[int, Clue], deadline: Deadline) -> None:
        super().__init__(board, clues, deadline)
        # By the index of each number: the cells that it may yet see.
        self._in_line: dict[int, int] = {
            index: self.recall(cross, index, clue) for index, clue in clues.items() if clue
        }
        self._sights: dict[int, Sight] = {}
        self._free_when_seen = -1

    def copy(self) -> Self:
        twin = super().copy()
        twin._in_line = self._in_line.copy()
        twin._sights = self._sights.copy()
        return twin

    def sights(self) -> dict[int, Sight]:
        """The clues that decide something, by index."""
        sights = self._sights
        if changed := self._free_when_seen ^ self.free:
            in_line, clues, recall = self._in_line, self.clues, self.recall
            clear, open_ = ~self.wall, self.open
            for index, cells in in_line.items():
                if cells & changed:
                    in_line[index], sight = recall(
                        look, index, clues[index], cells & clear, cells & open_
                    )
                    if sight:
                        sights[index] = sight
                    elif index in sights:
                        del sights[index]
            self._free_when_seen = self.free
        return sights
