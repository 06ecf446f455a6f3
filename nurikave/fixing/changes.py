"""Counting the changes to a puzzle's clues, and telling them."""

from collections.abc import Mapping
from typing import TypeAlias

from nurikave.board import Cell, Clue, cell_name, clue_text

Clues: TypeAlias = Mapping[Cell, Clue]


def cells_changed(before: Clues, after: Clues) -> int:
    return len({cell for cell, _ in before.items() ^ after.items()})


def in_words(before: Clues, after: Clues) -> list[str]:
    """A sentence for each change. A clue that went and an equal one that came are a move."""
    sentences = []
    new = sorted(cell for cell in after if cell not in before)
    for cell, clue in before.items():
        old = f"the {clue_text(clue)} at {cell_name(cell)}"
        if cell in after:
            if after[cell] != clue:
                sentences.append(f"Changed {old} to {clue_text(after[cell])}.")
        elif equals := [other for other in new if after[other] == clue]:
            nearest = min((steps(cell, other), other) for other in equals)[1]
            new.remove(nearest)
            sentences.append(f"Moved {old} to {cell_name(nearest)}.")
        else:
            sentences.append(f"Removed {old}.")
    return sentences + [f"Added the clue {after[cell]} at {cell_name(cell)}." for cell in new]


def steps(start: Cell, end: Cell) -> int:
    return abs(start[0] - end[0]) + abs(start[1] - end[1])
