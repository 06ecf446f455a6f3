"""Changes to a puzzle's clues: the single ones to try, and how to count and tell them."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import TypeAlias

from nurikave.puzzle import Cell, Clue, Puzzle, cell_name, clue_text

Clues: TypeAlias = Mapping[Cell, Clue]

_NEAR = 2  # most mistakes are this small, in a clue's number or in steps from its cell


def single_edits(puzzle: Puzzle) -> Iterator[Clues]:
    """The clues after one change, the likeliest first: a new number, a new clue, or a move."""
    clues = dict(puzzle.clues)
    largest = _largest_worth_trying(puzzle)
    numbers = range(1, largest + 1)
    free = [cell for cell in product(range(puzzle.rows), range(puzzle.cols)) if cell not in clues]
    renumberings = [(cell, n) for cell, n in product(clues, numbers) if n != clues[cell]]
    for cell, number in sorted(renumberings, key=lambda e: abs(e[1] - (clues[e[0]] or e[1]))):
        yield clues | {cell: number}
    if puzzle.kind == "cave":
        yield from (clues | {cell: number} for number, cell in product(numbers, free))
        return
    apart = [cell for cell in free if not _touches(cell, clues)]
    yield from (clues | {cell: number} for number, cell in product(numbers[:6], apart))
    yield from _moves(clues, free, range(1, _NEAR + 1))
    yield from (clues | {cell: number} for number, cell in product(numbers[6:], apart))
    yield from _moves(clues, free, range(_NEAR + 1, puzzle.rows + puzzle.cols))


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
            nearest = min((_steps(cell, other), other) for other in equals)[1]
            new.remove(nearest)
            sentences.append(f"Moved {old} to {cell_name(nearest)}.")
        else:
            sentences.append(f"Removed {old}.")
    return sentences + [f"Added the clue {after[cell]} at {cell_name(cell)}." for cell in new]


def _largest_worth_trying(puzzle: Puzzle) -> int:
    if puzzle.kind == "cave":
        return puzzle.rows + puzzle.cols - 1
    largest = max(filter(None, puzzle.clues.values()), default=0)
    return min(puzzle.rows * puzzle.cols, 40, max(12, largest + _NEAR))


def _moves(clues: dict[Cell, Clue], free: list[Cell], distances: range) -> Iterator[Clues]:
    for distance, (start, clue) in product(distances, clues.items()):
        others = {cell: other for cell, other in clues.items() if cell != start}
        for end in free:
            if _steps(start, end) == distance and not _touches(end, others):
                yield others | {end: clue}


def _touches(cell: Cell, clues: Clues) -> bool:
    row, col = cell
    beside = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
    return any(other in clues for other in beside)


def _steps(start: Cell, end: Cell) -> int:
    return abs(start[0] - end[0]) + abs(start[1] - end[1])
