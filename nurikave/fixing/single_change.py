"""Looking for one change of a clue that leaves one solution, whichever that is."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from nurikave.board import Cell, Shading
from nurikave.errors import OutOfTimeError
from nurikave.fixing.changes import Clues, steps
from nurikave.fixing.for_solution import Numbered
from nurikave.fixing.limits import Limits
from nurikave.kinds import WITH_OPTIONAL_CLUES, part_of
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline
from nurikave.solving.run import find_solutions

_NEAR = 2  # most slips are this small, in a clue's number or in steps from its cell
_SAMPLE = 6  # solutions that suggest numbers for a place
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


def single_changes(puzzle: Puzzle, limits: Limits, deadline: Deadline) -> Iterator[Clues]:
    """Unique clues after a new number, a new clue or a move, for half of the time that is left."""
    stop = deadline.elapsed + deadline.remaining / 2
    for clues in _edits(puzzle, limits, deadline):
        if clues and limits.allow(clues) and len(quick_solutions(puzzle, clues, deadline, 2)) == 1:
            yield clues
        if deadline.elapsed > stop:
            break


def _edits(puzzle: Puzzle, limits: Limits, deadline: Deadline) -> Iterator[Clues | None]:
    """The likeliest first, and None for each place that is done with."""
    clues = dict(puzzle.clues)
    free = [cell for cell in product(range(puzzle.rows), range(puzzle.cols)) if cell not in clues]
    may_stand = part_of(puzzle.kind, "fixing").may_stand
    places = [cell for cell in free if may_stand(cell, clues) and not limits.numbers_only]
    is_optional = puzzle.kind in WITH_OPTIONAL_CLUES
    if is_optional and not quick_solutions(puzzle, clues, deadline, 1):
        places = []  # a further clue can only take solutions away
    long_shots = []
    for cell in [*(cell for cell in clues if cell not in limits.locked), *places]:
        likely, unlikely = _numbers_for(puzzle, cell, deadline)
        yield from (clues | {cell: number} for number in likely)
        long_shots += [(number, cell) for number in unlikely]
        yield None
    if not is_optional:
        yield from _moves(puzzle, free, range(1, _NEAR))
    yield from (clues | {cell: number} for number, cell in sorted(long_shots))
    if not is_optional:
        yield from _moves(puzzle, free, range(_NEAR, puzzle.rows + puzzle.cols))


def _numbers_for(puzzle: Puzzle, cell: Cell, deadline: Deadline) -> tuple[list[int], list[int]]:
    """The numbers that are likely to do in a cell, and those that still might.

    The solutions with a ``?`` there show which numbers have one solution, and which several.
    """
    found = quick_solutions(puzzle, {**puzzle.clues, cell: None}, deadline, _SAMPLE)
    seen = Counter(Numbered(puzzle.kind, shading).numbers[cell] for shading in found)
    old = puzzle.clues.get(cell)
    likely = [number for number in seen if seen[number] == 1]
    unseen = []
    if len(found) == _SAMPLE:
        largest = part_of(puzzle.kind, "fixing").largest_clue_tried(puzzle)
        near = range(max(1, old - _NEAR), old + _NEAR + 1) if old else range(0)
        likely += [number for number in near if number not in seen]
        unseen = [n for n in range(1, largest + 1) if n not in seen and n not in near]
    return sorted(likely, key=lambda number: abs(number - (old or 0))), unseen


def _moves(puzzle: Puzzle, free: list[Cell], distances: range) -> Iterator[Clues]:
    clues, may_stand = puzzle.clues, part_of(puzzle.kind, "fixing").may_stand
    for distance, (start, clue) in product(distances, clues.items()):
        others = {cell: other for cell, other in clues.items() if cell != start}
        for end in free:
            if steps(start, end) == distance and may_stand(end, others):
                yield others | {end: clue}
