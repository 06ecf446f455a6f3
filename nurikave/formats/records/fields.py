"""The puzzle in a record: ours, an app's with the grid under any field, or a DataFrame's row."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from typing import Any

from nurikave.errors import InputError
from nurikave.files.text import with_plain_line_ends
from nurikave.formats.cells import Row, is_clue_list, plain
from nurikave.formats.cursor import Cursor
from nurikave.formats.detection import format_of, read_text
from nurikave.formats.parsed import (
    MAX_DEPTH,
    MAX_DIGITS,
    TOO_DEEP,
    Found,
    Genre,
    Parsed,
    ReadError,
    Size,
    attempt,
    quoted,
    stated_kind,
)
from nurikave.formats.reading_options import ReadingOptions
from nurikave.formats.records.matrices import (
    SIZE_AND_CELLS,
    at_size,
    cell_text,
    from_matrix,
    rows_in,
    shading_in,
)
from nurikave.kinds import ANY_KIND
from nurikave.plain_data import field_at, json_object, json_value
from nurikave.puzzle import OWN_FIELDS, RECORD_FORMAT
from nurikave.wording import listing

_BESIDE_A_PUZZLE = re.compile(
    r"solution|(?<!un)solved|answer|marks|progress|history|steps|moves|state|user|player|region"
    r"|target",
    re.IGNORECASE,
)
_MANY_PUZZLES = re.compile("levels|boards|grids|puzzles|games|problems", re.IGNORECASE)
_CELLS = re.compile(r"[-\d.?_ ]+")
_SIZE_FIELDS = ("rows", "cols"), ("rows", "columns"), ("height", "width"), ("h", "w"), ("size",) * 2
_AS_MATRIX = "write the clues as a matrix, with 0 for an empty cell"
_GENRE_FIELD = re.compile(
    r"(?:puzzle|game)?[_ -]?(?:(kind|type|genre|game|rules)|(title|name)|(variants?|variation))",
    re.IGNORECASE,
)


def from_value(value: object, options: ReadingOptions) -> Parsed:
    """The puzzle in a record or a bare grid."""
    value = _row_as_record(value, options)
    if not isinstance(value, Mapping):
        if options.size:
            return at_size(value, options.size)
        if not options.is_one_puzzle and is_clue_list(_with_zeros(value)):
            raise ReadError("this matrix could be a list of clues: if it is a board, give --size")
        return from_matrix(value)
    record = _with_own_names(value)
    record |= {name: json_value(record[name]) for name in ("id", "kind") if name in record}
    id = record.get("id")
    if isinstance(id, Mapping | list):
        raise ReadError("the record's id is neither text nor a number")
    id = None if id is None or id == "" else str(id)
    try:
        return _record(record, id, options)
    except InputError as error:
        raise ReadError(str(error), id=id) from None


def names_its_grid(record: Mapping[str, Any], options: ReadingOptions) -> bool:
    if options.grid_field:
        return field_at(record, options.grid_field) is not None
    return _has_grid(record)


def is_beside_a_puzzle(name: object, options: ReadingOptions) -> bool:
    """Whether a field of this name holds an answer or a game in play, and so no clues."""
    return bool(_BESIDE_A_PUZZLE.search(str(name))) or name == options.solution_field


def genre_of(name: str, value: object) -> Genre:
    """What a field says of the rules."""
    if not (value and (named := _GENRE_FIELD.fullmatch(name))):
        return Genre()
    from nurikave.formats.titles import genre_in, genre_of_variant

    text = " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    return genre_of_variant(text if value is not True else name) if named[3] else genre_in(text)


def board_in(value: object, options: ReadingOptions) -> Found | None:
    """For a value that nothing says is a board: None unless it has the look of one."""
    if isinstance(value, str):
        if SIZE_AND_CELLS.match(value):
            return attempt(None, from_matrix, value)
        if "\n" not in value.strip() and format_of(value) not in ("links", "pzprv3"):
            return None
        return _only_puzzle(value, options._replace(is_one_puzzle=False))
    if not isinstance(value, list | tuple) or len(value) < 2 or not all(map(_is_row, value)):
        return None
    found = attempt(None, from_matrix, value)
    if isinstance(found, Parsed):
        clues, area = [clue or 2 for clue in found.clues.values()], found.rows * found.cols
        is_shading = set(clues) == {1} and 3 * len(clues) > area
        is_odd = is_shading or len(clues) == area or not 0 < max(clues, default=0) <= area
        return None if is_odd or found.cols == 1 or is_clue_list(_with_zeros(value)) else found
    return found


def boards_in(record: Mapping[str, Any], options: ReadingOptions) -> Iterator[tuple[str, Found]]:
    """Each field, at any depth, that has the look of a board."""
    for name, value in record.items():
        if is_beside_a_puzzle(name, options) or _MANY_PUZZLES.fullmatch(str(name)):
            continue
        if isinstance(value, Mapping):
            yield from ((f"{name}.{inner}", found) for inner, found in boards_in(value, options))
        elif found := board_in(value, options):
            yield name, found


def _record(record: Mapping[str, Any], id: str | None, options: ReadingOptions) -> Parsed:
    if "grid" in record:  # an app's record may have a format of its own
        _require_known_format(record.get("format"))
    is_ours = "grid" in record and "format" in record and options.grid_field in (None, "grid")
    name = record.get("kind")
    if not isinstance(name, str | None):
        raise ReadError(f"the record's kind is not text: use {ANY_KIND}")
    kind = stated_kind(plain(name)) if name else None
    fields = {key: value for key, value in record.items() if key not in OWN_FIELDS}
    _require_shallow(fields)
    is_named = options.grid_field or "grid" in record
    field, guessed = (options.grid_field or "grid", None) if is_named else _guessed(record, options)
    parent = field_at(record, field.rpartition(".")[0])
    beside = parent if isinstance(parent, Mapping) else record
    size = None if is_ours else _stated_size(beside) or _stated_size(record)
    board = guessed or _named_board(record, field, size, options, is_ours=is_ours)
    is_only_a_side = size and size[0] == size[1] == beside.get("size")  # which may mean anything
    if size and (board.rows, board.cols) not in (size, size[::-1]) and not is_only_a_side:
        found = f"{quoted(field)} is {board.rows}×{board.cols}"
        raise ReadError(f"{found}, but the record says {size[0]}×{size[1]}")
    genre = board.genre | Genre(frozenset(filter(None, [board.kind])))
    for path, value in _leaves(fields):
        said = genre_of(name := path.rpartition(".")[2], value)
        # A setter may call a puzzle "Cave 3", and an author has a name too.
        is_only_a_name = name in ("title", "name") and (is_ours or name != path)
        genre |= Genre(variant=said.variant) if is_only_a_name else said
    if (solution := field_at(record, options.solution_field or "solution")) is not None:
        fields["solution"] = shading_in(solution, board) or solution
    return Parsed(*board.board, kind or board.kind, genre, board.extent, id, fields)


def _named_board(
    record: Mapping[str, Any],
    name: str,
    size: Size | None,
    options: ReadingOptions,
    *,
    is_ours: bool = False,
) -> Parsed:
    grid = field_at(record, name)
    if grid is None and name not in record:
        raise ReadError(f"the record has no {quoted(name)}")
    if _is_list_of_objects(grid):
        raise ReadError(f"{quoted(name)} is a list of objects, not a grid: {_AS_MATRIX}")
    found = attempt(None, partial(from_matrix, is_ours=is_ours), grid, size)
    if isinstance(found, ReadError) and isinstance(grid, str):
        as_text = _only_puzzle(grid, options._replace(is_one_puzzle=True))
        found = as_text if as_text and (isinstance(as_text, Parsed) or format_of(grid)) else found
    if isinstance(found, ReadError):
        raise found
    return found


def _guessed(record: Mapping[str, Any], options: ReadingOptions) -> tuple[str, Parsed]:
    found = dict(boards_in(record, options))
    if not found:
        raise ReadError(f"the record has no 'grid'{_advice(record, _stated_size(record), options)}")
    boards = [each for each in found.values() if isinstance(each, Parsed)]
    if len(found) > 1 and (
        len(boards) < len(found) or any(each.board != boards[0].board for each in boards)
    ):
        raise ReadError(
            f"{listing(list(map(quoted, found)), 3)} could each be the grid: give --grid-field"
        )
    name, first = next(iter(found.items()))
    if not boards:
        raise ReadError(f"in {quoted(name)}, {first}")
    return name, max(boards, key=lambda each: each.kind is not None)


def _advice(record: Mapping[str, Any], size: Size | None, options: ReadingOptions) -> str:
    """--grid-field, only if there is a field that it would read."""
    fields = dict(_leaves(record))
    for name, value in fields.items():
        board = attempt(None, _named_board, record, name, size, options)
        sides = sorted(board.board[:2]) if isinstance(board, Parsed) else [1, 1]
        if sides != [1, 1] and sides == sorted(size or sides):
            return f". If {quoted(name)} is the board, give --grid-field {name}"
        if _is_list_of_objects(value):
            return f", and {quoted(name)} is a list of objects, not a grid: {_AS_MATRIX}"
    return f", nor another field that holds one: {_AS_MATRIX}"


def _leaves(record: Mapping[str, Any], path: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in record.items():
        is_object = isinstance(value, Mapping)
        yield from _leaves(value, f"{path}{name}.") if is_object else [(f"{path}{name}", value)]


def _is_list_of_objects(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(item, Mapping) for item in value)


def _stated_size(record: Mapping[str, Any]) -> Size | None:
    sizes = (tuple(map(record.get, names)) for names in _SIZE_FIELDS)
    return next(((r, c) for r, c in sizes if type(r) is type(c) is int and r > 0 < c), None)


def _with_zeros(matrix: object) -> list[Row]:
    return [Row(row.line, [cell or "0" for cell in row.cells]) for row in rows_in(matrix)]


def _only_puzzle(text: str, options: ReadingOptions) -> Found | None:
    if "{" in text and format_of(text.lstrip().partition("\n")[0]) not in ("links", "pzprv3"):
        return None  # records within records could go on without end
    found = list(islice(read_text(Cursor(with_plain_line_ends([text]), options)), 2))
    return (
        ReadError("the text holds several puzzles") if len(found) > 1 else next(iter(found), None)
    )


def _is_row(value: object) -> bool:
    if isinstance(value, str):
        return _CELLS.fullmatch(plain(value)) is not None
    return isinstance(value, list | tuple) and not any(
        isinstance(cell, list | dict) for cell in value
    )


def _row_as_record(value: Any, options: ReadingOptions) -> object:
    """A row of a DataFrame of records, from `iloc`, `iterrows` or `itertuples`. Its missing
    values are the fields that only other rows have."""
    field = options.grid_field or "grid"
    if hasattr(value, "_asdict") and _has_grid(value._fields, field):
        row = {name: item for name, item in value._asdict().items() if name != "Index"}
    elif hasattr(value, "columns") and _has_grid(value.columns, field):
        if len(value) != 1:
            raise ReadError(f"the table holds {len(value):,} records: parse one row at a time")
        row = value.to_dict("records")[0]
    elif hasattr(value, "iloc") and value.ndim == 1 and _has_grid(value.index, field):
        row = value.to_dict()
    else:
        return value
    return {  # a gap turns a column of whole numbers into floats
        name: int(item) if isinstance(item, float) and item.is_integer() else item
        for name, item in json_object(row).items()
        if item is not None
    }


def _has_grid(names: Iterable[object], field: str = "grid") -> bool:
    return any(str(name).strip().lower() == field.lower() for name in names)


def _with_own_names(record: Mapping[Any, Any]) -> dict[str, Any]:
    """The record with "Grid", "KIND" and their like in lower case."""
    fields = {str(key): value for key, value in record.items()}
    for key in list(fields):
        name = key.strip().lower()
        if name in OWN_FIELDS and name not in fields:
            fields[name] = fields.pop(key)
    return fields


def _require_known_format(version: object) -> None:
    text = cell_text(json_value(version))
    if text.isdecimal() and int(text[:MAX_DIGITS]) > RECORD_FORMAT:
        raise ReadError(
            f"the record has format {text[:MAX_DIGITS]}, newer than the format {RECORD_FORMAT} "
            "that this version reads: upgrade nurikave"
        )
    if text not in ("", str(RECORD_FORMAT)):
        raise ReadError(f"the record's format is {quoted(text)}, not {RECORD_FORMAT}")


def _require_shallow(fields: dict[str, Any]) -> None:
    level: list[Any] = [fields]
    for _ in range(MAX_DEPTH):
        inner = (item.values() if isinstance(item, dict) else item for item in level)
        nested = {id(v): v for items in inner for v in items if isinstance(v, (dict, list, tuple))}
        if not nested:
            return
        level = list(nested.values())
    raise ReadError(TOO_DEEP)
