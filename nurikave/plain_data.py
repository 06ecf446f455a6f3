"""Plain data: containers that cannot be changed, and values as JSON can hold them."""

import json
from collections.abc import Mapping
from math import isfinite
from types import MappingProxyType
from typing import Any, NoReturn

from nurikave.errors import InputError


class FrozenDict(dict[str, Any]):
    """A dict that cannot be changed, and that pickle and json take as any other."""

    def _refuse(self, *arguments: object, **options: object) -> NoReturn:
        raise TypeError("a result cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (dict(self),)


def read_only(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return tuple(map(read_only, value))
    if isinstance(value, dict):
        return MappingProxyType({key: read_only(item) for key, item in value.items()})
    return value


def copied(value: Any) -> Any:
    """A copy in lists and dicts, with every other value as it is."""
    if isinstance(value, str | int):
        return value
    if isinstance(value, list | tuple):
        return list(map(copied, value))
    if isinstance(value, Mapping):
        return {key: copied(item) for key, item in value.items()}
    return value


def json_value(value: Any) -> Any:
    """A copy in JSON's own types. NaN, infinity and pandas' missing values become None.

    What has no such form, such as a set, is left as it is.
    """
    if value is None or type(value) in (str, int, bool):
        return value
    if isinstance(value, list | tuple):
        return list(map(json_value, value))
    if isinstance(value, Mapping):
        return json_object(value)
    if isinstance(value, float):
        return float(value) if isfinite(value) else None
    if isinstance(value, str):
        return str.__str__(value)
    if type(value).__name__ in ("NAType", "NaTType"):  # by name, so as not to import pandas
        return None
    if hasattr(value, "total_seconds"):
        return value.total_seconds()
    if hasattr(value, "isoformat"):
        return value.isoformat()
    return _from_numpy(value) if hasattr(value, "tolist") else value


def json_object(fields: Mapping[Any, Any]) -> dict[str, Any]:
    return {json_value(k) if hasattr(k, "item") else k: json_value(v) for k, v in fields.items()}


def json_line(fields: Mapping[str, Any]) -> str:
    try:
        return json.dumps(json_object(fields), default=_no_json) + "\n"
    except (TypeError, ValueError) as error:
        raise InputError(f"its record cannot be written as JSON: {error}") from error


def _from_numpy(value: Any) -> Any:
    """Some sorts of value have no `tolist` that gives their like."""
    match getattr(getattr(value, "dtype", None), "kind", None):
        case "f":  # which may be wider than Python's
            value = value.astype(float)
        case "M" | "m" as sort:  # a time or a duration, which may be finer than Python's
            value = value.astype(f"{sort}8[us]")
    return json_value(value.tolist())


def _no_json(value: object) -> NoReturn:
    raise TypeError(f"a field holds a {type(value).__name__}")


def field_at(record: Any, name: str) -> Any:
    """A field's value, where ``a.b`` may be field b of field a. None if there is none."""
    if not isinstance(record, Mapping):
        return None
    if name in record:
        return record[name]
    outer, dot, inner = name.partition(".")
    return field_at(record.get(outer), inner) if dot else None
