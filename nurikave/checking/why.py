"""Why a puzzle has its verdict. `auto` does this work, whichever method gave the verdict."""

from collections.abc import Iterator
from dataclasses import replace

from nurikave.backends.sat import SatModel
from nurikave.board import WALL, Cell, Shading, differences
from nurikave.checking.forcing import Forcing, ever_fewer
from nurikave.checking.results import Verdict
from nurikave.errors import LimitError, OutOfTimeError, WrongAnswerError
from nurikave.kinds import WITH_OPTIONAL_CLUES
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline
from nurikave.solving.methods import DEFAULT_SOLVER, method_named
from nurikave.solving.run import encode_method, find_solutions, propagated, refereed


def add_why(result: Verdict, deadline: Deadline) -> Verdict:
    """Each answer on the way is true as far as it goes, so the last stands if time runs out."""
    result = replace(result, why_complete=False)
    try:
        for result in _better_answers(result, deadline):  # noqa: B020
            deadline.keep(result)
        _confirm(result, deadline)
    except LimitError:
        return replace(result, seconds=deadline.elapsed)
    return replace(result, why_complete=True, seconds=deadline.elapsed)


def _better_answers(result: Verdict, deadline: Deadline) -> Iterator[Verdict]:
    puzzle = result.puzzle
    if result.verdict == "multiple":
        for cells in _ambiguous_cells(puzzle, result.solutions, deadline):
            yield replace(result, ambiguous=cells)
    elif result.verdict == "none":
        yield (result := replace(result, completable=_only_lacks_clues(puzzle, deadline)))
        for cells in _conflicting_clues(puzzle, deadline):
            yield replace(result, conflict=cells)
    elif result.verdict == "unique":
        for cells in _redundant_clues(puzzle, deadline):
            yield replace(result, redundant=cells)


def _confirm(result: Verdict, deadline: Deadline) -> None:
    """The reasons for another method's verdict are only worth giving if `auto` shares it."""
    if result.method == "auto" or result.verdict not in ("unique", "none"):
        return
    if find_solutions(result.puzzle, deadline) != result.solutions:
        raise WrongAnswerError(f"auto finds a solution that {result.method} does not")


def _only_lacks_clues(puzzle: Puzzle, deadline: Deadline) -> bool | None:
    if puzzle.kind in WITH_OPTIONAL_CLUES:
        return False
    try:
        return Forcing(puzzle, Deadline(deadline.checked_remaining() / 4)).is_possible()
    except OutOfTimeError:
        return None


def _ambiguous_cells(
    puzzle: Puzzle, solutions: tuple[Shading, ...], deadline: Deadline
) -> Iterator[tuple[Cell, ...]]:
    """Ask again and again for a solution that differs from the first in some new cell."""
    yield differences(*solutions)
    remainder = propagated(puzzle, deadline)
    model = SatModel(deadline, DEFAULT_SOLVER)
    encoding = encode_method(puzzle, method_named("auto"), model, remainder)
    board = encoding.board
    first, second = (board.where(solution, WALL) for solution in solutions)
    ambiguous = first ^ second
    while True:
        encoding.require_difference(first, board.all ^ ambiguous)
        if (wall := encoding.solve()) is None:
            return
        refereed(puzzle, board.shading(wall), "auto")
        ambiguous |= wall ^ first
        yield board.cells(ambiguous)


def _conflicting_clues(puzzle: Puzzle, deadline: Deadline) -> Iterator[tuple[Cell, ...]]:
    """Turn clues into ? while no solution appears."""

    def is_impossible(kept: tuple[Cell, ...]) -> bool:
        clues = {cell: clue if cell in kept else None for cell, clue in puzzle.clues.items()}
        return not find_solutions(puzzle.replace(clues=clues), deadline, limit=1)

    numbered = tuple(cell for cell, clue in puzzle.clues.items() if clue is not None)
    return ever_fewer(numbered, is_impossible)


def _redundant_clues(puzzle: Puzzle, deadline: Deadline) -> Iterator[tuple[Cell, ...]]:
    redundant: tuple[Cell, ...] = ()
    yield redundant
    for cell in puzzle.clues:
        clues = dict(puzzle.clues)
        if puzzle.kind in WITH_OPTIONAL_CLUES:
            del clues[cell]
        elif clues[cell] is None:
            continue
        else:
            clues[cell] = None
        if len(find_solutions(puzzle.replace(clues=clues), deadline)) == 1:
            redundant += (cell,)
            yield redundant
