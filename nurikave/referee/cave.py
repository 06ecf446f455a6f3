"""The rules of Cave, on a full board and on a partly filled one."""

from collections.abc import Iterator

from nurikave.board import OPEN, UNDECIDED, WALL, Cell, Shading
from nurikave.puzzle import Puzzle
from nurikave.referee.marks import cells_marked, cut_off
from nurikave.referee.regions import cells_of, holding, in_reading_order, pieces, regions
from nurikave.referee.rules import BrokenRule, broken, clue_at, stray_pieces

_MAYBE_OPEN = OPEN + UNDECIDED
_MAYBE_WALL = WALL + UNDECIDED


def broken_rules(puzzle: Puzzle, shading: Shading) -> Iterator[BrokenRule]:
    width = puzzle.cols + 1
    caves = pieces(holding(shading, OPEN), width)
    if not caves:
        yield broken("no-cave", ())
    if len(caves) > 1:
        yield from stray_pieces(caves, width, "cave")
    # A frame of wall joins all that reaches the edge into the first piece.
    rim = WALL * (puzzle.cols + 2)
    framed = [rim, *[WALL + row + WALL for row in shading], rim]
    for wall in in_reading_order(pieces(holding(framed, WALL), width + 2)[1:]):
        cells = tuple((row - 1, col - 1) for row, col in cells_of(wall, width + 2))
        yield broken("sealed-wall", cells, "full-board-sealed-wall")
    columns = list(map("".join, zip(*framed, strict=True)))
    for (row, col), clue in puzzle.clues.items():
        across, upright = framed[row + 1], columns[col + 1]
        wide = across.find(WALL, col + 1) - across.rfind(WALL, 0, col + 1) - 1
        tall = upright.find(WALL, row + 1) - upright.rfind(WALL, 0, row + 1) - 1
        if clue != wide + tall - 1 and clue is not None and shading[row][col] == OPEN:
            seen = sorted(cells_seen(shading, (row, col)))
            yield broken("sight", seen, clue=clue_at(puzzle, (row, col)))


def mistakes(puzzle: Puzzle, marks: Shading) -> Iterator[BrokenRule]:
    for cell, clue in _open_numbers(puzzle, marks):
        if len(seen := cells_seen(marks, cell)) > clue:
            yield broken("sees-too-much", sorted(seen), clue=clue_at(puzzle, cell))
        elif len(seen := cells_seen(marks, cell, _MAYBE_OPEN)) < clue:
            yield broken("sees-too-little", sorted(seen), clue=clue_at(puzzle, cell))
    for group in regions(marks, _MAYBE_WALL):
        if not _touches_edge(puzzle, group) and (walls := cells_marked(marks, group, WALL)):
            yield broken("sealed-wall", walls)
    yield from cut_off(marks, OPEN, "cave")
    if set("".join(marks)) == {WALL}:
        yield broken("no-cave", ())


def cells_seen(marks: Shading, cell: Cell, through: str = OPEN) -> list[Cell]:
    """The cell and those in line with it, up to the first that holds none of `through`."""
    seen = [cell]
    for down, right in (-1, 0), (0, -1), (0, 1), (1, 0):
        row, col = cell[0] + down, cell[1] + right
        while 0 <= row < len(marks) and 0 <= col < len(marks[0]) and marks[row][col] in through:
            seen.append((row, col))
            row, col = row + down, col + right
    return seen


def _open_numbers(puzzle: Puzzle, marks: Shading) -> Iterator[tuple[Cell, int]]:
    for (row, col), clue in puzzle.clues.items():
        if clue is not None and marks[row][col] == OPEN:
            yield (row, col), clue


def _touches_edge(puzzle: Puzzle, cells: list[Cell]) -> bool:
    return any(row in (0, puzzle.rows - 1) or col in (0, puzzle.cols - 1) for row, col in cells)
