"""Whether a board ends where it seems to, when its file does not show that.

A sound puzzle, one with exactly one solution, must not get a verdict at another size. So the other
sizes that the file could mean are tried. This only ever refuses a file; it gives no verdict.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product, starmap
from math import inf

from nurikave._learning import Learner
from nurikave._search import Search
from nurikave.formats.parsed import Extent, ReadError
from nurikave.kinds import CAVE, NURIKABE
from nurikave.puzzle import MAX_SIDE, Puzzle
from nurikave.runtime.deadline import Deadline

_WORK_A_CELL = 5_000  # of the search, which rules out most sizes at once
_MOST_CONFLICTS = 20_000  # of lcg, for the rest
_MOST_UNSETTLED = 3  # sizes that may use up all of their work
_MOST_ADDED = {NURIKABE: 8, CAVE: 3}  # blank rows or columns past the last clue
_MOST_KEPT = 12  # the same, of those that the file has
_MOST_AROUND = 2  # blank rows or columns that such a part has on each side
_LEAST_SIDE = 4


def require_certain_size(puzzle: Puzzle, extent: Extent) -> None:
    if not puzzle.clues:
        return
    is_sound_as_read, unsettled = is_sound(puzzle), []
    for rival in _with_other_ends(puzzle, extent, may_grow=not is_sound_as_read):
        if soundness := is_sound(rival):
            raise _refusal(puzzle, rival, "it has exactly one solution")
        if soundness is None:
            unsettled.append(rival)
        if len(unsettled) == _MOST_UNSETTLED:
            break
    if unsettled and not is_sound_as_read:
        raise _refusal(puzzle, unsettled[0], "it is too hard to rule out")
    if is_sound_as_read is False and extent is Extent.OPEN:
        for remedy, *parts in _parts_of(puzzle):
            if all(_is_large(part) and _is_sound_at_once(part) for part in parts):
                raise _refusal(puzzle, parts[0], "a part of it has exactly one solution", remedy)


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
    at_once = _is_sound_at_once(puzzle)
    return _is_sound_by_lcg(puzzle) if at_once is None else at_once


def _is_sound_at_once(puzzle: Puzzle) -> bool | None:
    search = Search(puzzle)
    for count in range(2):
        if search.next(Deadline(inf), _WORK_A_CELL * puzzle.rows * puzzle.cols) is None:
            return None if search.remainder() else count == 1
    return False


def _is_sound_by_lcg(puzzle: Puzzle) -> bool | None:
    learner = Learner(puzzle)
    for count in range(2):
        if (solution := learner.solve(Deadline(inf), most_conflicts=_MOST_CONFLICTS)) is None:
            return count == 1 if learner.is_impossible else None
        learner.exclude(solution)
    return False


def _with_other_ends(puzzle: Puzzle, extent: Extent, *, may_grow: bool) -> Iterator[Puzzle]:
    least = [max(side) + 1 for side in zip(*puzzle.clues, strict=True)]
    size = puzzle.rows, puzzle.cols
    if extent is Extent.EITHER_WAY:
        if may_grow and least[0] <= size[1] and least[1] <= size[0]:
            yield Puzzle(puzzle.kind, size[1], size[0], puzzle.clues)
        return
    added = _MOST_ADDED[puzzle.kind] * may_grow
    sides = (
        {side, *range(low, min(max(side, low + added), low + _MOST_KEPT, MAX_SIDE) + 1)}
        for low, side in zip(least, size, strict=True)
    )
    for rows, cols in sorted(set(product(*sides)) - {size}, key=lambda ends: (sum(ends), ends)):
        yield Puzzle(puzzle.kind, rows, cols, puzzle.clues)


def _parts_of(puzzle: Puzzle) -> Iterator[tuple[str, *tuple[Puzzle, ...]]]:
    """A remedy, and the boards that blank lines around, within or between would have hidden."""
    rows, cols = range(puzzle.rows), range(puzzle.cols)
    used_rows, used_cols = map(set, zip(*puzzle.clues, strict=True))
    for kept in product(_spans(used_rows, puzzle.rows), _spans(used_cols, puzzle.cols)):
        yield "delete the blank rows and columns around it", _part(puzzle, *kept)
    for row in sorted(set(rows[: max(used_rows)]) - used_rows):
        yield f"delete its row {row + 1}", _part(puzzle, [*rows[:row], *rows[row + 1 :]], cols)
    for pair in _first_two(used_rows, rows):
        yield "give each board a title", *(_part(puzzle, each, cols) for each in pair)
    for pair in _first_two(used_cols, cols):
        yield "put each board below a title", *(_part(puzzle, rows, each) for each in pair)


def _first_two(used: set[int], side: range) -> Iterator[tuple[range, range]]:
    """Of boards with a gap between. The second is as long as the first, or is the last."""
    for stop, gap in product(side[1:], range(1, _MOST_AROUND + 2)):
        if stop + gap <= max(used) and used.isdisjoint(range(stop, stop + gap)):
            rest = side[stop + gap :]
            yield from ((side[:stop], second) for second in {rest, rest[:stop]})


def _is_large(part: Puzzle) -> bool:
    """A smaller part of a board is often sound by chance."""
    return min(part.rows, part.cols) >= _LEAST_SIDE


def _spans(used: set[int], side: int) -> Iterator[range]:
    starts = {0, *range(max(0, min(used) - _MOST_AROUND), min(used) + 1)}
    stops = {side, *range(max(used) + 1, min(side, max(used) + 1 + _MOST_AROUND) + 1)}
    return starmap(range, product(sorted(starts), sorted(stops)))


def _part(puzzle: Puzzle, rows: Sequence[int], cols: Sequence[int]) -> Puzzle:
    kept = ((r, c) for r, c in puzzle.clues if r in rows and c in cols)
    clues = {(rows.index(r), cols.index(c)): puzzle.clues[r, c] for r, c in kept}
    return Puzzle(puzzle.kind, len(rows), len(cols), clues)


def _refusal(puzzle: Puzzle, rival: Puzzle, finding: str, remedy: str = "") -> ReadError:
    return ReadError(
        f"the file does not show the board's size: it reads as {puzzle.rows}×{puzzle.cols}, but as "
        f"{rival.rows}×{rival.cols} {finding}. For that, "
        f"{remedy or f'give --size {rival.rows}x{rival.cols}'}; or else give "
        f"--size {puzzle.rows}x{puzzle.cols} (size= in Python)"
    )
