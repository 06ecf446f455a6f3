"""Records and matrices as Python values: dicts, nested lists, NumPy arrays, DataFrames."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from nurikave.arguments import is_whole
from nurikave.errors import InputError
from nurikave.formats.cells import Row, clues_of, is_compact, plain, size_of, split_compact
from nurikave.formats.parsed import (
    MAX_DEPTH,
    MAX_DIGITS,
    TOO_DEEP,
    Parsed,
    ReadError,
    quoted,
    stated_kind,
)
from nurikave.kinds import ANY_KIND
from nurikave.plain_data import json_object, json_value
from nurikave.puzzle import MAX_SIDE, OWN_FIELDS, RECORD_FORMAT, require_size


def from_value(value: object) -> Parsed:
    """The puzzle in a record or a bare grid."""
    value = _row_as_record(value)
    if not isinstance(value, Mapping):
        rows = _rows(value)
        return Parsed(*size_of(rows), clues_of(rows))
    record = _with_own_names(value)
    record |= {name: json_value(record[name]) for name in ("id", "kind") if name in record}
    id = record.get("id")
    if isinstance(id, Mapping | list):
        raise ReadError("the record's id is neither text nor a number")
    id = None if id is None or id == "" else str(id)
    try:
        return _record(record, id)
    except InputError as error:
        raise ReadError(str(error), id=id) from None


def _row_as_record(value: Any) -> object:
    """A row of a DataFrame of records, from `iloc`, `iterrows` or `itertuples`. Its missing
    values are the fields that only other rows have."""
    if hasattr(value, "_asdict") and _has_grid(value._fields):
        row = {name: item for name, item in value._asdict().items() if name != "Index"}
    elif hasattr(value, "columns") and _has_grid(value.columns):
        if len(value) != 1:
            raise ReadError(f"the table holds {len(value):,} records: parse one row at a time")
        row = value.to_dict("records")[0]
    elif hasattr(value, "iloc") and not hasattr(value, "columns") and _has_grid(value.index):
        row = value.to_dict()
    else:
        return value
    return {  # a gap turns a column of whole numbers into floats
        name: int(item) if isinstance(item, float) and item.is_integer() else item
        for name, item in json_object(row).items()
        if item is not None
    }


def _has_grid(names: Iterable[object]) -> bool:
    return any(str(name).strip().lower() == "grid" for name in names)


def _record(record: Mapping[str, Any], id: str | None) -> Parsed:
    _require_known_format(json_value(record.get("format")))
    name = record.get("kind")
    if not isinstance(name, str | None):
        raise ReadError(f"the record's kind is not text: use {ANY_KIND}")
    kind = stated_kind(plain(name)) if name else None
    if "grid" not in record:
        raise ReadError("the record has no 'grid'")
    fields = {key: value for key, value in record.items() if key not in OWN_FIELDS}
    _require_shallow(fields)
    rows = _rows(record["grid"])
    return Parsed(*size_of(rows), clues_of(rows), kind, id, fields)


def _with_own_names(record: Mapping[Any, Any]) -> dict[str, Any]:
    """The record with "Grid", "KIND" and their like in lower case."""
    fields = {str(key): value for key, value in record.items()}
    for key in list(fields):
        name = key.strip().lower()
        if name in OWN_FIELDS and name not in fields:
            fields[name] = fields.pop(key)
    return fields


def _require_known_format(version: object) -> None:
    text = _cell(version)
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


def _rows(grid: object) -> list[Row]:
    if isinstance(grid, str) and re.search(r"[\s./]", grid):
        grid = re.split(r"\r\n|[\r\n/]", grid.strip(), maxsplit=MAX_SIDE)
    items = _items(grid, "a grid is a list of rows")
    if not items:
        raise ReadError("the grid has no rows")
    if len(items) > MAX_SIDE:
        raise ReadError(f"a board has 1 to {MAX_SIDE} cells a side, not {len(items)} rows")
    rows = [_row(item, len(items)) for item in items]
    spelled = all(isinstance(item, str) for item in items)
    return split_compact(rows) if spelled and is_compact(rows) else rows


def _row(item: object, height: int) -> Row:
    if isinstance(item, str):
        return Row(None, plain(item).split())
    cells = _items(item, "a row is a string or a list of cells")
    require_size(height, len(cells))
    # Unlike a typed 0, the number 0 is a matrix's own way to say empty, whatever stands beside it.
    return Row(None, ["" if is_whole(cell) and not cell else _cell(cell) for cell in cells])


def _items(value: Any, expected: str) -> Sequence[Any]:
    if type(value) is list:
        return value
    if len(shape := getattr(value, "shape", ())) == 2:
        require_size(*shape)  # before a huge array is copied
    if hasattr(value, "to_numpy"):
        value = value.astype(object).where(value.notna(), None).to_numpy()
    if shape and hasattr(value, "tolist"):
        value = value.tolist()
    if not isinstance(value, list | tuple):
        raise ReadError(f"{expected}, not {'null' if value is None else type(value).__name__}")
    return value


def _cell(value: Any) -> str:
    """A value as a grid would spell it. None and NaN are empty cells."""
    if isinstance(value, str):
        return plain(value).strip()
    if getattr(value, "shape", None) == ():
        value = value.tolist()
    if value is None or (isinstance(value, float) and value != value):
        return ""
    if is_whole(value) or (isinstance(value, float) and value.is_integer()):
        limit = 10**MAX_DIGITS  # Python refuses to spell out the very largest numbers
        return str(max(-limit, min(int(value), limit)))
    return str(value) if isinstance(value, bool | float) else f"a {type(value).__name__}"
