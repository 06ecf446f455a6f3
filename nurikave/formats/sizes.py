"""Whether a board ends where it seems to, when its file does not show that.

A sound puzzle, one with exactly one solution, must not get a verdict at another size. So the other
sizes that the file could mean are tried. This only ever refuses a file; it gives no verdict.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import inf

from nurikave._search import Search
from nurikave.formats.parsed import Extent, ReadError
from nurikave.kinds import CAVE, NURIKABE
from nurikave.puzzle import MAX_SIDE, Puzzle
from nurikave.runtime.deadline import Deadline

_WORK_A_CELL = 200_000
_MOST_UNSETTLED = 3  # sizes that may use up all of their work
_MOST_ADDED = {NURIKABE: 8, CAVE: 3}  # blank rows or columns past the last clue
_MOST_KEPT = 12  # the same, of those that the file has
_LEAST_MOVED = 16  # cells: a smaller part of a board is often sound by chance


def require_certain_size(puzzle: Puzzle, extent: Extent) -> None:
    if not puzzle.clues:
        return
    is_sound_as_read, unsettled = is_sound(puzzle), []
    for top, left, rival in _rivals(puzzle, extent, bool(is_sound_as_read)):
        if is_sound(rival):
            raise _refusal(puzzle, rival, "has exactly one solution", is_moved=bool(top or left))
        if is_sound(rival) is None and not (top or left):
            unsettled.append(rival)
        if len(unsettled) == _MOST_UNSETTLED:
            break
    if unsettled and not is_sound_as_read:
        raise _refusal(puzzle, unsettled[0], "is too hard to rule out", is_moved=False)


def are_one_board(upper: Puzzle, lower: Puzzle, most_rows_between: int) -> bool:
    """Whether two boards, not both sound, make a sound one when they are put together."""
    if False not in (is_sound(upper), is_sound(lower)):
        return False
    for start in range(upper.rows, upper.rows + min(most_rows_between, _MOST_KEPT) + 1):
        clues = {**upper.clues, **{(r + start, c): n for (r, c), n in lower.clues.items()}}
        rows = start + lower.rows
        if rows <= MAX_SIDE and is_sound(Puzzle(upper.kind, rows, upper.cols, clues)):
            return True
    return False


@lru_cache(maxsize=4)
def is_sound(puzzle: Puzzle) -> bool | None:
    """None if a fixed amount of work does not tell, so that no reading depends on the clock."""
    search, work = Search(puzzle), _WORK_A_CELL * puzzle.rows * puzzle.cols
    for count in range(2):
        if search.next(Deadline(inf), work) is None:
            return None if search.remainder() else count == 1
    return False


def _rivals(puzzle: Puzzle, extent: Extent, only_less: bool) -> Iterator[tuple[int, int, Puzzle]]:
    """The other boards, each after the blank rows and columns that it lacks at the start."""
    clue_rows, clue_cols = zip(*puzzle.clues, strict=True)
    least, size = (max(clue_rows) + 1, max(clue_cols) + 1), (puzzle.rows, puzzle.cols)
    if extent is Extent.EITHER_WAY:
        if not only_less and least[0] <= size[1] and least[1] <= size[0]:
            yield 0, 0, Puzzle(puzzle.kind, size[1], size[0], puzzle.clues)
        return
    added = 0 if only_less else _MOST_ADDED[puzzle.kind]
    sides = (
        {side, *range(low, min(max(side, low + added), low + _MOST_KEPT, MAX_SIDE) + 1)}
        for low, side in zip(least, size, strict=True)
    )
    for rows, cols in sorted(set(product(*sides)) - {size}, key=lambda ends: (sum(ends), ends)):
        yield 0, 0, Puzzle(puzzle.kind, rows, cols, puzzle.clues)
    if only_less or len(puzzle.clues) < 3:
        return
    tops, lefts = ({0, *range(max(0, min(at) - 2), min(at) + 1)} for at in (clue_rows, clue_cols))
    for top, left, (rows, cols) in product(tops, lefts, {least, size}):
        if (top or left) and (rows - top) * (cols - left) >= _LEAST_MOVED:
            clues = {(row - top, col - left): clue for (row, col), clue in puzzle.clues.items()}
            yield top, left, Puzzle(puzzle.kind, rows - top, cols - left, clues)


def _refusal(puzzle: Puzzle, rival: Puzzle, finding: str, *, is_moved: bool) -> ReadError:
    as_read, other = (f"{each.rows}x{each.cols}" for each in (puzzle, rival))
    choice = "delete the blank rows and columns before it" if is_moved else f"give --size {other}"
    return ReadError(
        f"the file does not show the board's size: it reads as {puzzle.rows}×{puzzle.cols}, but "
        f"as {rival.rows}×{rival.cols} it {finding}. For that, {choice}; or else give "
        f"--size {as_read} (size= in Python)"
    )
