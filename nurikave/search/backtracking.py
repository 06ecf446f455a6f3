"""Depth-first search over cells, for either kind of puzzle."""

from collections.abc import Iterator
from typing import Generic, NamedTuple, Protocol, TypeVar

from nurikave.runtime.deadline import Deadline
from nurikave.search.grid import Grid

Notes = TypeVar("Notes")

_SUSPECTS = 6  # how many cells of recent dead ends are tried before each choice
_NOTES_KEPT = 32  # older choices forget their notes, which bounds the memory on a large board


class DeadEndError(Exception):
    """No solution has these cells."""


class Position(NamedTuple, Generic[Notes]):
    """The cells decided so far. The notes only save work: the cells alone can give them again."""

    wall: int
    land: int
    notes: Notes | None = None


class Rules(Protocol[Notes]):
    grid: Grid

    def narrow(self, wall: int, land: int, notes: Notes | None) -> Position[Notes]:
        """Add cells that all solutions with these cells share, or raise DeadEndError. A full
        board comes back only if it is a solution."""

    def choose(self, position: Position[Notes]) -> int:
        """An undecided cell to branch on."""


def walls_of_solutions(rules: Rules[Notes], deadline: Deadline) -> Iterator[int]:
    """Each branch splits the shadings by one cell, so every solution comes up exactly once."""
    suspects: list[int] = []
    pending: list[tuple[Position[Notes], int]] = [(Position(0, 0), 0)]
    while pending:
        deadline.check()
        assumed, cell = pending.pop()
        position = _narrowed(rules, *assumed)
        if position is None:
            _suspect(suspects, cell)
            continue
        position, cell = _look_ahead(rules, position, suspects, deadline)
        if position is None:
            continue
        wall, land, notes = position
        if wall | land == rules.grid.cells:
            yield wall
            continue
        cell = cell or rules.choose(position)
        pending.append((Position(wall | cell, land, notes), cell))
        pending.append((Position(wall, land | cell, notes), cell))
        if len(pending) > _NOTES_KEPT:
            old, cell = pending[-_NOTES_KEPT]
            pending[-_NOTES_KEPT] = Position(old.wall, old.land), cell


def _look_ahead(
    rules: Rules[Notes], position: Position[Notes], suspects: list[int], deadline: Deadline
) -> tuple[Position[Notes] | None, int]:
    """Try each suspect both ways. A dead end that owes nothing to the latest choices is then met
    again at once, and not below every combination of them.

    Gives what is left of the position, and the suspect that decides most, if any.
    """
    best_cell = best_gain = 0
    for cell in suspects[:]:
        wall, land, notes = position
        decided = wall | land
        if cell & decided:
            continue
        deadline.check()
        as_wall = _narrowed(rules, wall | cell, land, notes)
        as_land = _narrowed(rules, wall, land | cell, notes)
        if as_wall and as_land:
            gain = _gain(as_wall, decided) * _gain(as_land, decided)
            if gain > best_gain:
                best_cell, best_gain = cell, gain
            continue
        _suspect(suspects, cell)
        survivor = as_wall or as_land
        if survivor is None:
            return None, 0
        position = survivor
    return position, best_cell & ~(position.wall | position.land)


def _narrowed(
    rules: Rules[Notes], wall: int, land: int, notes: Notes | None
) -> Position[Notes] | None:
    try:
        return rules.narrow(wall, land, notes)
    except DeadEndError:
        return None


def _gain(position: Position[Notes], decided: int) -> int:
    return ((position.wall | position.land) ^ decided).bit_count()


def _suspect(suspects: list[int], cell: int) -> None:
    if cell:
        suspects[:] = [cell, *(other for other in suspects if other != cell)][:_SUSPECTS]
