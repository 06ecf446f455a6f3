"""Looking for one change of a clue that leaves one solution, whichever that is."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from nurikave.checking.solving import find_solutions
from nurikave.errors import OutOfTimeError
from nurikave.generation.edits import Clues, steps
from nurikave.generation.keeping import Answer
from nurikave.puzzle import Cell, Puzzle, Shading
from nurikave.runtime.deadline import Deadline

_NEAR = 2  # most slips are this small, in a clue's number or in steps from its cell
_SAMPLE = 6  # solutions that suggest numbers for a place
_LARGEST_ISLAND_TRIED = 12
_SECONDS_A_QUESTION = 2.0


def quick_solutions(
    puzzle: Puzzle, clues: Clues, deadline: Deadline, limit: int
) -> tuple[Shading, ...]:
    """Solutions with these clues. One of many questions must not hold up the rest, so a slow one
    is given none."""
    deadline.check()
    patience = Deadline(min(_SECONDS_A_QUESTION, deadline.seconds / 10))
    try:
        return find_solutions(Puzzle(puzzle.kind, puzzle.rows, puzzle.cols, clues), patience, limit)
    except OutOfTimeError:
        return ()


def single_edit(puzzle: Puzzle, deadline: Deadline) -> Clues | None:
    """Unique clues after a new number, a new clue or a move, if half of the time left finds any."""
    stop = deadline.elapsed + deadline.remaining / 2
    for clues in _edits(puzzle, deadline):
        if clues and len(quick_solutions(puzzle, clues, deadline, 2)) == 1:
            return clues
        if deadline.elapsed > stop:
            break
    return None


def _edits(puzzle: Puzzle, deadline: Deadline) -> Iterator[Clues | None]:
    """The likeliest first, and None for each place that is done with."""
    clues = dict(puzzle.clues)
    free = [cell for cell in product(range(puzzle.rows), range(puzzle.cols)) if cell not in clues]
    places = free
    if puzzle.kind == "nurikabe":
        places = [cell for cell in free if not _touches(cell, clues)]
    elif not quick_solutions(puzzle, clues, deadline, 1):
        places = []  # a further clue never gives a Cave a solution
    long_shots = []
    for cell in [*clues, *places]:
        likely, unlikely = _numbers_for(puzzle, cell, deadline)
        yield from (clues | {cell: number} for number in likely)
        long_shots += [(number, cell) for number in unlikely]
        yield None
    if puzzle.kind == "nurikabe":
        yield from _moves(clues, free, range(1, _NEAR))
    yield from (clues | {cell: number} for number, cell in sorted(long_shots))
    if puzzle.kind == "nurikabe":
        yield from _moves(clues, free, range(_NEAR, puzzle.rows + puzzle.cols))


def _numbers_for(puzzle: Puzzle, cell: Cell, deadline: Deadline) -> tuple[list[int], list[int]]:
    """The numbers that are likely to do in a cell, and those that still might.

    The solutions with a ``?`` there show which numbers have one solution, and which several.
    """
    found = quick_solutions(puzzle, {**puzzle.clues, cell: None}, deadline, _SAMPLE)
    seen = Counter(Answer(puzzle.kind, shading).numbers[cell] for shading in found)
    old = puzzle.clues.get(cell)
    likely = [number for number in seen if seen[number] == 1]
    unseen = []
    if len(found) == _SAMPLE:
        largest = puzzle.rows + puzzle.cols - 1 if puzzle.kind == "cave" else _LARGEST_ISLAND_TRIED
        near = range(max(1, old - _NEAR), old + _NEAR + 1) if old else range(0)
        likely += [number for number in near if number not in seen]
        unseen = [n for n in range(1, largest + 1) if n not in seen and n not in near]
    return sorted(likely, key=lambda number: abs(number - (old or 0))), unseen


def _moves(clues: Clues, free: list[Cell], distances: range) -> Iterator[Clues]:
    for distance, (start, clue) in product(distances, clues.items()):
        others = {cell: other for cell, other in clues.items() if cell != start}
        for end in free:
            if steps(start, end) == distance and not _touches(end, others):
                yield others | {end: clue}


def _touches(cell: Cell, clues: Clues) -> bool:
    row, col = cell
    beside = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
    return any(other in clues for other in beside)
