"""What shows on a partly filled board, without the solution: mistakes, and clues that are done.

A *room* is a connected group of cells that are not wall. Dots are only notes, so walls alone can
close an island in.
"""

from collections.abc import Iterator, Sequence

from nurikave.puzzle import (
    OPEN,
    UNDECIDED,
    WALL,
    Cell,
    Puzzle,
    Shading,
    cell_name,
    require_puzzle,
    require_shading,
)
from nurikave.referee.regions import regions
from nurikave.referee.rules import BrokenRule, cells_seen, wall_blocks, walled_clues

_MAYBE_OPEN, _MAYBE_WALL = OPEN + UNDECIDED, WALL + UNDECIDED


def mistakes(puzzle: Puzzle, marks: Sequence[str]) -> tuple[BrokenRule, ...]:
    """The rules that the marks already break, however the undecided cells are filled.

    Marks are one string a row: ``#`` wall, ``.`` open, ``?`` undecided.

    >>> mistakes(Puzzle("nurikabe", 1, 4, {(0, 0): 3}), ["??#?"])[0].message
    'The 3 at R1C1 is closed in with room for 2.'
    """
    marks = with_open_clues(puzzle, marks)
    own_rules = _nurikabe_mistakes if puzzle.kind == "nurikabe" else _cave_mistakes
    return (*walled_clues(puzzle, marks), *own_rules(puzzle, marks))


def done_clues(puzzle: Puzzle, marks: Sequence[str]) -> tuple[Cell, ...]:
    """The clues that the walls close off at the right size, in reading order."""
    marks = with_open_clues(puzzle, marks)
    find_done = _done_islands if puzzle.kind == "nurikabe" else _done_sights
    return tuple(sorted(find_done(puzzle, marks)))


def with_open_clues(puzzle: Puzzle, marks: Sequence[str]) -> Shading:
    """The marks, checked against the puzzle, with no clue left undecided."""
    grid = [list(row) for row in require_shading(require_puzzle(puzzle), marks, partial=True)]
    for row, col in puzzle.clues:
        if grid[row][col] == UNDECIDED:
            grid[row][col] = OPEN
    return tuple(map("".join, grid))


def _nurikabe_mistakes(puzzle: Puzzle, marks: Shading) -> Iterator[BrokenRule]:
    yield from wall_blocks(marks)
    for island in regions(marks, OPEN):
        yield from _island_mistakes(puzzle, island)
    for room in regions(marks, _MAYBE_OPEN):
        yield from _room_mistakes(puzzle, marks, room)
    yield from _cut_off(marks, WALL, "wall")


def _island_mistakes(puzzle: Puzzle, island: list[Cell]) -> Iterator[BrokenRule]:
    held = _clues_in(puzzle, island)
    if len(held) > 1:
        message = f"One island holds the clues at {' and '.join(map(cell_name, held))}."
        yield BrokenRule("two-clues", tuple(island), message)
    elif held and (size := puzzle.clues[held[0]]) and len(island) > size:
        message = f"The island of the {size} at {cell_name(held[0])} has {len(island)} cells."
        yield BrokenRule("island-too-big", tuple(island), message)


def _room_mistakes(puzzle: Puzzle, marks: Shading, room: list[Cell]) -> Iterator[BrokenRule]:
    held = _clues_in(puzzle, room)
    if not held and (dots := _holding(marks, room, OPEN)):
        yield BrokenRule("no-clue", dots, f"The island at {cell_name(dots[0])} can reach no clue.")
    for cell in held:
        if (size := puzzle.clues[cell]) and len(room) < size:
            message = f"The {size} at {cell_name(cell)} is closed in with room for {len(room)}."
            yield BrokenRule("island-too-small", tuple(room), message)


def _cave_mistakes(puzzle: Puzzle, marks: Shading) -> Iterator[BrokenRule]:
    for cell, clue in _open_numbers(puzzle, marks):
        if len(seen := cells_seen(marks, cell)) > clue:
            message = f"The {clue} at {cell_name(cell)} sees {len(seen)}."
            yield BrokenRule("sees-too-much", tuple(sorted(seen)), message)
        elif len(seen := cells_seen(marks, cell, _MAYBE_OPEN)) < clue:
            message = f"The {clue} at {cell_name(cell)} can see only {len(seen)}."
            yield BrokenRule("sees-too-little", tuple(sorted(seen)), message)
    for group in regions(marks, _MAYBE_WALL):
        if not _touches_edge(puzzle, group) and (walls := _holding(marks, group, WALL)):
            message = f"The wall at {cell_name(walls[0])} is sealed inside the cave."
            yield BrokenRule("sealed-wall", walls, message)
    yield from _cut_off(marks, OPEN, "cave")
    if set("".join(marks)) == {WALL}:
        yield BrokenRule("no-cave", (), "No cell is open.")


def _cut_off(marks: Shading, symbol: str, noun: str) -> Iterator[BrokenRule]:
    """Cells of one symbol that cannot join those in the largest space."""
    spaces = sorted(regions(marks, symbol + UNDECIDED), key=lambda space: (-len(space), space[0]))
    pieces = [piece for space in spaces if (piece := _holding(marks, space, symbol))]
    for piece in pieces[1:]:
        message = f"The {noun} at {cell_name(piece[0])} is cut off from the rest."
        yield BrokenRule(f"split-{noun}", piece, message)


def _done_islands(puzzle: Puzzle, marks: Shading) -> Iterator[Cell]:
    for room in regions(marks, _MAYBE_OPEN):
        held = _clues_in(puzzle, room)
        # A "?" has no size to meet, so its dots stand in for one.
        if len(held) == 1 and len(room) == (
            puzzle.clues[held[0]] or len(_holding(marks, room, OPEN))
        ):
            yield held[0]


def _done_sights(puzzle: Puzzle, marks: Shading) -> Iterator[Cell]:
    for cell, clue in _open_numbers(puzzle, marks):
        # The largest clue needs no wall, and without its dots would be done on an empty board.
        through = OPEN if clue == puzzle.rows + puzzle.cols - 1 else _MAYBE_OPEN
        if len(cells_seen(marks, cell, through)) == clue:
            yield cell


def _open_numbers(puzzle: Puzzle, marks: Shading) -> Iterator[tuple[Cell, int]]:
    for (row, col), clue in puzzle.clues.items():
        if clue is not None and marks[row][col] == OPEN:
            yield (row, col), clue


def _touches_edge(puzzle: Puzzle, cells: list[Cell]) -> bool:
    return any(row in (0, puzzle.rows - 1) or col in (0, puzzle.cols - 1) for row, col in cells)


def _clues_in(puzzle: Puzzle, cells: list[Cell]) -> list[Cell]:
    clues = puzzle.clues
    return [cell for cell in cells if cell in clues]


def _holding(marks: Shading, cells: list[Cell], symbol: str) -> tuple[Cell, ...]:
    return tuple((row, col) for row, col in cells if marks[row][col] == symbol)
