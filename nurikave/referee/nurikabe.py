"""The rules of Nurikabe, on a full board and on a partly filled one.

A *room* is a connected group of cells that are not wall. Dots are only notes, so walls alone can
close an island in.
"""

from collections.abc import Iterator

from nurikave.board import OPEN, UNDECIDED, WALL, Cell, Shading
from nurikave.puzzle import Puzzle
from nurikave.referee.marks import cells_marked, cut_off
from nurikave.referee.regions import cells_of, holding, in_reading_order, pieces, regions
from nurikave.referee.rules import BrokenRule, broken, clue_at, stray_pieces

_MAYBE_OPEN = OPEN + UNDECIDED


def broken_rules(puzzle: Puzzle, shading: Shading) -> Iterator[BrokenRule]:
    width = puzzle.cols + 1
    sizes = {1 << row * width + col: clue for (row, col), clue in puzzle.clues.items()}
    clues, wall = sum(sizes), holding(shading, WALL)
    # Only a single clue is a key of `sizes`, and no island has the size 0.
    wrong = [
        island
        for island in pieces(holding(shading, OPEN), width)
        if (size := sizes.get(island & clues, 0)) != island.bit_count() and size is not None
    ]
    for island in in_reading_order(wrong):
        yield _wrong_island(puzzle, tuple(cells_of(island, width)))
    if len(walls := pieces(wall, width)) > 1:
        yield from stray_pieces(walls, width, "wall")
    yield from _wall_blocks(wall, width)


def mistakes(puzzle: Puzzle, marks: Shading) -> Iterator[BrokenRule]:
    yield from _wall_blocks(holding(marks, WALL), puzzle.cols + 1)
    for island in regions(marks, OPEN):
        yield from _island_mistakes(puzzle, island)
    for room in regions(marks, _MAYBE_OPEN):
        yield from _room_mistakes(puzzle, marks, room)
    yield from cut_off(marks, WALL, "wall")


def _wall_blocks(wall: int, width: int) -> Iterator[BrokenRule]:
    pairs = wall & wall >> 1
    if corners := pairs & pairs >> width:
        for row, col in cells_of(corners, width):
            cells = (row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)
            yield broken("wall-block", cells)


def _wrong_island(puzzle: Puzzle, island: tuple[Cell, ...]) -> BrokenRule:
    held = [cell for cell in island if cell in puzzle.clues]
    if not held:
        return broken("no-clue", island, "full-board-no-clue")
    if len(held) > 1:
        return broken("two-clues", island, held=held)
    return broken("island-size", island, clue=clue_at(puzzle, held[0]))


def _island_mistakes(puzzle: Puzzle, island: list[Cell]) -> Iterator[BrokenRule]:
    held = _clues_in(puzzle, island)
    if len(held) > 1:
        yield broken("two-clues", island, held=held)
    elif held and (size := puzzle.clues[held[0]]) and len(island) > size:
        yield broken("island-too-big", island, clue=clue_at(puzzle, held[0]))


def _room_mistakes(puzzle: Puzzle, marks: Shading, room: list[Cell]) -> Iterator[BrokenRule]:
    held = _clues_in(puzzle, room)
    if not held and (dots := cells_marked(marks, room, OPEN)):
        yield broken("no-clue", dots)
    for cell in held:
        if (size := puzzle.clues[cell]) and len(room) < size:
            yield broken("island-too-small", room, clue=clue_at(puzzle, cell))


def _clues_in(puzzle: Puzzle, cells: list[Cell]) -> list[Cell]:
    clues = puzzle.clues
    return [cell for cell in cells if cell in clues]
