"""Cells, clues and shadings as plain values."""

import re
from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral
from typing import Protocol, TypeAlias

from nurikave.errors import InputError

Cell: TypeAlias = tuple[int, int]
Clue: TypeAlias = int | None  # None is the unknown clue, "?"
Shading: TypeAlias = tuple[str, ...]  # a string a row; marks may also hold UNDECIDED

WALL, OPEN, UNDECIDED = "#", ".", "?"


class CluedBoard(Protocol):
    """As much of a puzzle as it takes to turn or draw it."""

    @property
    def kind(self) -> str: ...
    @property
    def rows(self) -> int: ...
    @property
    def cols(self) -> int: ...
    @property
    def clues(self) -> Mapping[Cell, Clue]: ...


def cell_name(cell: Cell) -> str:
    return f"R{cell[0] + 1}C{cell[1] + 1}"


def cells_named(given: object) -> list[Cell]:
    """From names such as R1C2, or (row, column) pairs that count from 0; or from just one."""
    match given:
        case str() if names := re.fullmatch(r"(\W*r\d{1,4}c\d{1,4}\b)+\W*", given.lower()):
            return [(int(r) - 1, int(c) - 1) for r, c in re.findall(r"r(\d+)c(\d+)", names[0])]
        case (Integral() as row, Integral() as col):
            return [(int(row), int(col))]
        case Iterable() if not isinstance(given, str):
            return [cell for each in given for cell in cells_named(each)]
    raise InputError(f"a cell is named like R1C2, not {given!r}")


def clue_text(clue: Clue) -> str:
    return "?" if clue is None else str(clue)


def rows_of(symbols: str, cols: int) -> Shading:
    """The shading or marks that one string of all rows stands for."""
    return tuple([symbols[start : start + cols] for start in range(0, len(symbols), cols)])


def differences(marks: Sequence[str], shading: Sequence[str]) -> tuple[Cell, ...]:
    """The cells that the marks decide otherwise than the shading, in reading order."""
    return tuple(
        (row, col)
        for row, (marked, shaded) in enumerate(zip(marks, shading, strict=True))
        for col, mark in enumerate(marked)
        if mark not in (UNDECIDED, shaded[col])
    )
