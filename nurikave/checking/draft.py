"""A half-clued board: whether it can be completed, what it forces, and what can go in a cell."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from nurikave.arguments import require_positive
from nurikave.board import UNDECIDED, Cell, Shading, cell_name, cells_named, clue_text, rows_of
from nurikave.checking.forcing import Forcing, Knowledge, conflicts
from nurikave.checking.results import AboutPuzzle
from nurikave.drawing.svg import Panel, draw_panels
from nurikave.drawing.text import draw_text
from nurikave.errors import InputError, LimitError
from nurikave.plain_data import json_object
from nurikave.puzzle import Puzzle, require_puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.wording import listing, plural

_USUAL_LARGEST = 25


@dataclass(frozen=True)
class Draft(AboutPuzzle):
    """What `draft` found. It is true when the draft can be completed.

    Attributes
    ----------
    completable
        Whether any shading fits it. None if time ran out before that was known.
    forced
        Marks: the cells that are alike in every such shading. All are ``?`` if there is none.
    conflict
        If there is none: clues that cannot all hold, even with no other on the board.
    complete
        False if time ran out. Then ``forced`` is true but may lack cells, and a smaller
        ``conflict`` may do.
    puzzle, id, kind
        The draft, with its id and kind.
    seconds
        How long it took.

    Examples
    --------
    >>> nk.draft(nk.Puzzle("nurikabe", 3, 3, {(0, 0): 1, (0, 1): 2})).conflict
    ((0, 0), (0, 1))
    """

    puzzle: Puzzle = field(repr=False)
    completable: bool | None
    forced: Shading
    conflict: tuple[Cell, ...] = ()
    complete: bool = False
    seconds: float = field(default=0.0, compare=False)

    def to_json(self) -> dict[str, Any]:
        """The fields as ``--json`` prints them."""
        names = "id", "kind", "completable", "forced", "conflict", "complete", "seconds"
        return json_object({name: getattr(self, name) for name in names})

    def __bool__(self) -> bool:
        return bool(self.completable)

    def __str__(self) -> str:
        return f"{summary(self)}\n{draw_text(self.puzzle, self.forced, self.conflict)}"

    def _repr_svg_(self) -> str:
        return draw_panels([Panel(self.puzzle, self.forced, self.conflict)], summary(self))


@dataclass(frozen=True, eq=False)
class Suggestions(Mapping[int, int]):
    """What `suggest` found: for each number that can go in the cell, how many cells are forced
    with it there, the clues' own included.

    Attributes
    ----------
    puzzle, cell
        The draft, and the cell.
    largest
        The largest number that was tried.
    complete
        False if time ran out. Then numbers may be missing, and counts too low.

    Examples
    --------
    >>> print(nk.suggest(nk.Puzzle("cave", 1, 2, {}), (0, 0)))
    At R1C1, 1 forces 2 cells and 2 forces 2 cells.
    """

    puzzle: Puzzle = field(repr=False)
    cell: Cell
    largest: int
    _counts: tuple[tuple[int, int], ...]
    complete: bool

    def __getitem__(self, number: int) -> int:
        return dict(self._counts)[number]

    def __iter__(self) -> Iterator[int]:
        return iter(dict(self._counts))

    def __len__(self) -> int:
        return len(self._counts)

    def __repr__(self) -> str:
        return f"<Suggestions for {cell_name(self.cell)}: {dict(self)}>"

    def __str__(self) -> str:
        least = "" if self.complete else "at least "
        each = [f"{n} forces {least}{plural(cells, 'cell')}" for n, cells in self.items()]
        late = "" if self.complete else " Time ran out, so other numbers may fit too."
        found = listing(each, 12) or ("no number fits" if self.complete else "no number was found")
        is_cut = self.largest < self.puzzle.rows * self.puzzle.cols
        tried = f" No number above {self.largest} was tried." if is_cut else ""
        return f"At {cell_name(self.cell)}, {found}.{late}{tried}"

    def _repr_svg_(self) -> str:
        return draw_panels([Panel(self.puzzle, None, [self.cell])], str(self))


def draft(puzzle: Puzzle, *, timeout: float = DEFAULT_TIMEOUT) -> Draft:
    """Say whether a board that may still get clues can be completed, and what its clues force.

    In Nurikabe an island may have no clue yet, and then has any size. Cave's rules are unchanged.

    Parameters
    ----------
    puzzle
        The draft, as from `parse` or `read`.
    timeout
        Seconds for all of the work.

    Returns
    -------
    Draft
        With what was known when time ran out, if it did.

    Raises
    ------
    InputError
        If the time-out is not a number above 0.

    Examples
    --------
    >>> result = nk.draft(nk.Puzzle("nurikabe", 2, 4, {(0, 0): 1}))
    >>> result.completable, result.forced
    (True, ('.#??', '##??'))
    """
    deadline = Deadline(timeout)
    result = Draft(require_puzzle(puzzle), None, (UNDECIDED * puzzle.cols,) * puzzle.rows)
    with suppress(LimitError):
        for result in better_drafts(puzzle, deadline):  # noqa: B007
            pass
    return replace(result, seconds=deadline.elapsed)


def better_drafts(puzzle: Puzzle, deadline: Deadline) -> Iterator[Draft]:
    """Each is true as far as it goes."""
    for known in Forcing(puzzle, deadline).rounds():
        result = Draft(puzzle, True if known.seen else None, rows_of(known.forced, puzzle.cols))
        if not known.is_impossible:
            yield replace(result, complete=known.is_complete)
            continue
        for conflict in conflicts(puzzle, deadline):
            yield (result := replace(result, completable=False, conflict=conflict))
        yield replace(result, complete=True)


def summary(result: Draft, *, is_final: bool = True) -> str:
    late = "" if result.complete or not is_final else " Time ran out, so {}."
    if result.completable is False:
        clues = result.puzzle.clues
        names = listing([f"the {clue_text(clues[c])} at {cell_name(c)}" for c in result.conflict])
        fault = {1: "cannot hold", 2: "cannot both hold"}.get(
            len(result.conflict), "cannot all hold"
        )
        return (
            f"It cannot be completed: {names} {fault}.{late.format('fewer clues may be at fault')}"
        )
    free = result.puzzle.rows * result.puzzle.cols - len(result.puzzle.clues)
    forced = free - "".join(result.forced).count(UNDECIDED)
    least = "" if result.complete else "at least "
    cells = f"{least}{max(0, forced):,} of the other {free:,} cells"
    force = (
        f"force {cells}" if forced > 0 or result.complete else "are not yet known to force a cell"
    )
    if result.completable:
        return f"It can be completed, and its clues {force}.{late.format('there may be more')}"
    return f"Its clues {force}.{late.format('it is not known whether it can be completed')}"


def suggest(
    puzzle: Puzzle,
    cell: Cell | str,
    *,
    largest: int | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Suggestions:
    """Find the numbers that can go in a cell of a draft, and how many cells each forces.

    Parameters
    ----------
    puzzle
        The draft. A clue that it has in the cell is replaced.
    cell
        As ``(row, column)`` from 0, or a name such as ``"R1C2"``.
    largest
        Try no larger number. The default is 25, or the board's rows and columns together if
        that is more: an island that barely fits is very slow to rule in or out.
    timeout
        Seconds for all of the work.

    Returns
    -------
    Suggestions
        A mapping from each number, rising, to its count of forced cells.

    Raises
    ------
    InputError
        If the cell is not on the board.

    Examples
    --------
    >>> dict(nk.suggest(nk.Puzzle("nurikabe", 1, 4, {(0, 0): 1}), "R1C4"))
    {1: 4, 2: 4}
    """
    cells, deadline = cells_named(cell), Deadline(timeout)
    if len(cells) != 1:
        raise InputError(f"suggest takes one cell, not {cell!r}")
    require_puzzle(puzzle).replace(clues={cells[0]: None})  # which refuses one off the board
    largest = max(_USUAL_LARGEST, puzzle.rows + puzzle.cols) if largest is None else largest
    most = min(puzzle.rows * puzzle.cols, require_positive("the largest number", largest))
    known: dict[int, Knowledge] = {}
    with suppress(LimitError):
        for number, knowledge in _study_numbers(puzzle, cells[0], range(1, most + 1), deadline):
            known[number] = knowledge
    counts = {n: len(each.forced.replace(UNDECIDED, "")) for n, each in known.items() if each.seen}
    is_complete = len(known) == most and all(each.is_complete for each in known.values())
    return Suggestions(puzzle, cells[0], most, tuple(counts.items()), is_complete)


def _study_numbers(
    puzzle: Puzzle, cell: Cell, numbers: range, deadline: Deadline
) -> Iterator[tuple[int, Knowledge]]:
    """In turns, so that a number that is slow holds up no other."""
    waiting, started = list(numbers), dict[int, Forcing]()
    while waiting:
        for number in waiting:
            if number not in started:
                clues = {**puzzle.clues, cell: number}
                started[number] = Forcing(puzzle.replace(clues=clues), deadline)
                yield number, started[number].known
            yield from ((number, known) for known in started[number].next_round())
            if started[number].known.is_complete:
                yield number, started.pop(number).known
            deadline.check_memory(sum(each.bytes for each in started.values()))
        waiting = list(started)
