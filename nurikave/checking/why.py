"""Why a puzzle has its verdict. `lcg` does this work, whichever method gave the verdict."""

from collections.abc import Iterator
from dataclasses import replace

from nurikave.board import Cell, Shading, differences
from nurikave.checking.forcing import FewerClues, Forcing, conflicts
from nurikave.checking.results import Verdict
from nurikave.errors import LimitError, OutOfTimeError, WrongAnswerError
from nurikave.kinds import WITH_OPTIONAL_CLUES
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline
from nurikave.solving.run import find_solutions


def add_why(result: Verdict, deadline: Deadline) -> Verdict:
    """Each answer on the way is true as far as it goes, so the last stands if time runs out."""
    result = replace(result, why_complete=False)
    try:
        _confirm(result, deadline)
        for result in _better_answers(result, deadline):  # noqa: B007, B020
            pass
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
        for cells in conflicts(puzzle, deadline, is_draft=False):
            yield replace(result, conflict=cells)
    elif result.verdict == "unique":
        for cells in _redundant_clues(puzzle, result.solutions[0], deadline):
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
        return Forcing(puzzle, deadline.part(1 / 4)).is_possible()
    except OutOfTimeError:
        return None


def _ambiguous_cells(
    puzzle: Puzzle, solutions: tuple[Shading, ...], deadline: Deadline
) -> Iterator[tuple[Cell, ...]]:
    yield differences(*solutions)
    forcing = Forcing(puzzle, deadline, is_draft=False)
    for solution in solutions:
        forcing.note("".join(solution))
    for known in forcing.rounds():
        yield tuple(divmod(place, puzzle.cols) for place in known.ambiguous)


def _redundant_clues(
    puzzle: Puzzle, solution: Shading, deadline: Deadline
) -> Iterator[tuple[Cell, ...]]:
    """Those without which there is still no other solution."""
    redundant: tuple[Cell, ...] = ()
    yield redundant
    questions = FewerClues(puzzle, deadline, is_draft=puzzle.kind in WITH_OPTIONAL_CLUES)
    questions.exclude(solution)
    for cell in questions.droppable:
        if questions.blamed_without([cell]) is not None:
            yield (redundant := (*redundant, cell))
