"""Puzzles on one sheet, unsolved, each under its caption."""

import math
from collections.abc import Sequence

from nurikave.printing.cards import Box, Canvas, CardStyle, draw_card
from nurikave.printing.entries import Entry, author_of
from nurikave.puzzle import Puzzle

_STYLE = CardStyle(type_size=13, largest_cell=30)
_GAP = 24
_NARROWEST_CARD = 210
_MOST_ACROSS = 4


class Sheet:
    """Where each card goes. That is known before any puzzle is solved."""

    def __init__(self, puzzles: Sequence[Puzzle]) -> None:
        self._style = style = _STYLE._replace(has_authors=any(map(author_of, puzzles)))
        across = min(_MOST_ACROSS, math.ceil(math.sqrt(len(puzzles))))
        width = max(_NARROWEST_CARD, style.largest_cell * max(puzzle.cols for puzzle in puzzles))
        self._boxes: list[Box] = []
        self.width, self.height = _GAP + across * (width + _GAP), float(_GAP)
        for first in range(0, len(puzzles), across):
            row = puzzles[first : first + across]
            height = style.caption_height + style.largest_cell * max(each.rows for each in row)
            lefts = (_GAP + place * (width + _GAP) for place in range(len(row)))
            self._boxes += [Box(left, self.height, width, height) for left in lefts]
            self.height += height + _GAP

    def draw(self, canvas: Canvas, entries: Sequence[Entry]) -> None:
        for entry, box in zip(entries, self._boxes, strict=True):
            draw_card(canvas, entry, entry.name, box, self._style)
