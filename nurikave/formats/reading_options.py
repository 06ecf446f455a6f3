"""What a caller says about the input, where the input does not say it itself."""

import re
from typing import NamedTuple

from nurikave.arguments import is_whole
from nurikave.errors import InputError
from nurikave.kinds import Kind, kind_named
from nurikave.puzzle import require_size

_CLUE_PARTS = {
    "row": "row",
    "y": "row",
    "col": "col",
    "column": "col",
    "x": "col",
    "value": "value",
}


class ReadingOptions(NamedTuple):
    kind: Kind | None = None
    grid_field: str | None = None
    solution_field: str | None = None
    clue_list: tuple[str, ...] | None = None  # row, col and value, in the order of a line
    origin: int | None = None
    size: tuple[int, int] | None = None
    is_one_puzzle: bool = False  # so even a lone number is meant as a board


def reading_options(
    kind: str | None = None,
    grid_field: str | None = None,
    solution_field: str | None = None,
    clue_list: str | None = None,
    origin: int | None = None,
    size: object = None,
) -> ReadingOptions:
    for name in grid_field, solution_field:
        if name is not None and not (isinstance(name, str) and name):
            raise InputError(f"a field is given by its name, not as {name!r}")
    if origin is not None and not (is_whole(origin) and origin in (0, 1) and clue_list):
        raise InputError("the origin is 0 or 1, and is only for a list of clues (--clue-list)")
    order = None
    if clue_list is not None:
        names = clue_list if isinstance(clue_list, list | tuple) else str(clue_list).split(",")
        order = tuple(_CLUE_PARTS.get(str(name).strip().lower(), "") for name in names)
        if sorted(order) != ["col", "row", "value"]:
            raise InputError(
                f"a list of clues names row, col and value in its order, not {clue_list!r}"
            )
    default = None if kind is None else kind_named(kind)
    size = None if size is None else _size(size)
    return ReadingOptions(default, grid_field, solution_field, order, origin and int(origin), size)


def _size(given: object) -> tuple[int, int]:
    if isinstance(given, str) and (sides := re.fullmatch(r"(\d{1,9})[xX×](\d{1,9})", given)):
        given = int(sides[1]), int(sides[2])
    if not (isinstance(given, tuple | list) and len(given) == 2):
        raise InputError(f"a size is ROWSxCOLS, or (rows, cols) in Python, not {given!r}")
    require_size(*given)
    return int(given[0]), int(given[1])
