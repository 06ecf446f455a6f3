"""The puzzle in a record: ours, an app's with the grid under any field, or a DataFrame's row."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any

from nurikave.errors import InputError
from nurikave.formats.cells import Row, plain
from nurikave.formats.cursor import Cursor
from nurikave.formats.decoding import tidy_chunks
from nurikave.formats.detection import format_of, read_text
from nurikave.formats.doubts import doubt_about, is_clue_list
from nurikave.formats.matrices import cell_text, from_matrix, rows_in, shading_in
from nurikave.formats.parsed import (
    MAX_DEPTH,
    MAX_DIGITS,
    TOO_DEEP,
    Found,
    Parsed,
    ReadError,
    attempt,
    quoted,
    stated_kind,
)
from nurikave.formats.reading_options import ReadingOptions
from nurikave.formats.titles import mention_in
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
_SIZE_FIELDS = ("rows", "cols"), ("rows", "columns"), ("height", "width"), ("h", "w")
GENRE_FIELDS = "type", "genre", "variant", "game"


def from_value(value: object, options: ReadingOptions) -> Parsed:
    """The puzzle in a record or a bare grid."""
    value = _row_as_record(value, options)
    if not isinstance(value, Mapping):
        return from_matrix(value if options.is_one_puzzle else _not_a_clue_list(value))
    record = _with_own_names(value)
    record |= {name: json_value(record[name]) for name in ("id", "kind") if name in record}
    id = record.get("id")
    if isinstance(id, Mapping | list):
        raise ReadError("the record's id is neither text nor a number")
    id = None if id is None or id == "" else str(id)
    try:
        return replace(_record(record, options), id=id)
    except InputError as error:
        raise ReadError(str(error), id=id) from None


def names_its_grid(record: Mapping[str, Any], options: ReadingOptions) -> bool:
    if options.grid_field:
        return field_at(record, options.grid_field) is not None
    return _has_grid(record)


def is_beside_a_puzzle(name: object, options: ReadingOptions) -> bool:
    """Whether a field of this name holds an answer or a game in play, and so no clues."""
    return bool(_BESIDE_A_PUZZLE.search(str(name))) or name == options.solution_field


def names_many_puzzles(name: object) -> bool:
    return bool(_MANY_PUZZLES.fullmatch(str(name)))


def board_in(value: object, options: ReadingOptions) -> Found | None:
    """For a value that nothing says is a board: None unless it has the look of one."""
    if isinstance(value, str):
        if "\n" not in value.strip() and format_of(value) not in ("links", "pzprv3"):
            return None
        return _only_puzzle(value, options._replace(is_one_puzzle=False))
    if not isinstance(value, list | tuple) or len(value) < 2 or not all(map(_is_row, value)):
        return None
    found = attempt(None, from_matrix, value)
    if isinstance(found, Parsed):
        clues, area = [clue or 2 for clue in found.clues.values()], found.rows * found.cols
        is_shading = set(clues) == {1} and 3 * len(clues) > area
        is_odd = is_shading or not 0 < max(clues, default=0) <= area
        return None if is_odd or doubt_about(_with_zeros(value)) else found
    return found


def boards_in(record: Mapping[str, Any], options: ReadingOptions) -> Iterator[tuple[str, Found]]:
    """Each field, at any depth, that has the look of a board."""
    for name, value in record.items():
        if is_beside_a_puzzle(name, options) or names_many_puzzles(name):
            continue
        if isinstance(value, Mapping):
            yield from ((f"{name}.{inner}", found) for inner, found in boards_in(value, options))
        elif found := board_in(value, options):
            yield name, found


def _record(record: Mapping[str, Any], options: ReadingOptions) -> Parsed:
    if "grid" in record:  # an app's record may have a format of its own
        _require_known_format(record.get("format"))
    name = record.get("kind")
    if not isinstance(name, str | None):
        raise ReadError(f"the record's kind is not text: use {ANY_KIND}")
    kind = stated_kind(plain(name)) if name else None
    fields = {key: value for key, value in record.items() if key not in OWN_FIELDS}
    _require_shallow(fields)
    if options.grid_field or "grid" in record:
        field = options.grid_field or "grid"
        board = _named_board(record, field, options)
    else:
        field, board = _guessed_board(record, options)
    if field != "grid" or "format" not in record:  # the fields of our own are only carried along
        _require_stated_size(record, field, board)
        board = board if kind else _with_genre(record, board)
    if kind and board.kind not in (None, kind):
        raise ReadError(f"the record's kind is {kind}, but its grid says {board.kind}")
    if (solution := field_at(record, options.solution_field or "solution")) is not None:
        fields["solution"] = shading_in(solution, board) or solution
    return replace(board, kind=kind or board.kind, fields=fields, blank_margin=None)


def _named_board(record: Mapping[str, Any], name: str, options: ReadingOptions) -> Parsed:
    grid = record[name] if name in record else field_at(record, name)
    if grid is None and name not in record:
        raise ReadError(f"the record has no {quoted(name)}")
    found = attempt(None, from_matrix, grid)
    if isinstance(found, ReadError) and isinstance(grid, str):
        as_text = _only_puzzle(grid, options._replace(is_one_puzzle=True))
        found = as_text if as_text and (isinstance(as_text, Parsed) or format_of(grid)) else found
    if isinstance(found, ReadError):
        raise found
    return found


def _guessed_board(record: Mapping[str, Any], options: ReadingOptions) -> tuple[str, Parsed]:
    found = dict(boards_in(record, options))
    if not found:
        raise ReadError(
            "the record has no 'grid', nor a field that looks like one: give --grid-field"
        )
    boards = [each for each in found.values() if isinstance(each, Parsed)]
    if len(found) > 1 and (
        len(boards) < len(found) or any(_contents(each) != _contents(boards[0]) for each in boards)
    ):
        raise ReadError(
            f"{listing(list(map(quoted, found)), 3)} could each be the grid: give --grid-field"
        )
    name, first = next(iter(found.items()))
    if not boards:
        raise ReadError(f"in {quoted(name)}, {first}")
    return name, max(boards, key=lambda each: each.kind is not None)


def _with_genre(record: Mapping[str, Any], board: Parsed) -> Parsed:
    for genre in filter(None, (mention_in(str(record.get(each, ""))) for each in GENRE_FIELDS)):
        if genre.refusal:
            raise ReadError(genre.refusal.replace("title", "record"))
        board = replace(board, kind=board.kind or genre.kind)
    return board


def _require_stated_size(record: Mapping[str, Any], name: str, board: Parsed) -> None:
    """Either way round. A lone `size` may mean anything, so it only shows a flattened board."""
    sizes = [tuple(map(record.get, names)) for names in _SIZE_FIELDS]
    if type(side := record.get("size")) is int and (board.rows, board.cols) == (1, side * side):
        sizes.append((side, side))
    for stated in sizes:
        is_size = all(type(each) is int for each in stated)
        if is_size and (board.rows, board.cols) not in (stated, stated[::-1]):
            size = f"{board.rows}×{board.cols}"
            raise ReadError(
                f"{quoted(name)} is {size}, but the record says {stated[0]}×{stated[1]}"
            )


def _not_a_clue_list(matrix: object) -> object:
    if is_clue_list(_with_zeros(matrix)):
        raise ReadError("this matrix could be a list of clues: if it is a board, make it a record")
    return matrix


def _with_zeros(matrix: object) -> list[Row]:
    return [Row(row.line, [cell or "0" for cell in row.cells]) for row in rows_in(matrix)]


def _contents(board: Parsed) -> object:
    return board.rows, board.cols, dict(board.clues)


def _only_puzzle(text: str, options: ReadingOptions) -> Found | None:
    if "{" in text and format_of(text.lstrip().partition("\n")[0]) not in ("links", "pzprv3"):
        return None  # records within records could go on without end
    found = list(islice(read_text(Cursor(tidy_chunks([text]), options)), 2))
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
    if hasattr(value, "_asdict") and _has_grid(value._fields, options.grid_field or "grid"):
        row = {name: item for name, item in value._asdict().items() if name != "Index"}
    elif hasattr(value, "columns") and _has_grid(value.columns, options.grid_field or "grid"):
        if len(value) != 1:
            raise ReadError(f"the table holds {len(value):,} records: parse one row at a time")
        row = value.to_dict("records")[0]
    elif (
        hasattr(value, "iloc")
        and not hasattr(value, "columns")
        and _has_grid(value.index, options.grid_field or "grid")
    ):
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
