"""Checking the plain values that callers pass."""

from collections.abc import Iterable
from numbers import Integral
from typing import Any

from nurikave.errors import InputError


def is_whole(value: object) -> bool:
    """Whether this is an integer, NumPy's included and truth values not."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def require_positive(name: str, number: int) -> int:
    if not is_whole(number) or number < 1:
        raise InputError(f"{name} is a whole number from 1, not {number!r}")
    return int(number)


def require_names(what: str, given: Any) -> list[str]:
    """Some names, or one."""
    names = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not names or not all(isinstance(name, str) for name in names):
        raise InputError(f"{what} are given as one or more names, not {given!r}")
    return names


def settings_in(text: str) -> dict[str, str]:
    """The pairs of ``KEY=VALUE,KEY=VALUE``, with the keys in lower case."""
    settings = {}
    for pair in text.split(","):
        key, _, value = (part.strip() for part in pair.partition("="))
        if not (key and value):
            raise InputError(f"expected KEY=VALUE, with commas between, not {pair.strip()!r}")
        if key.lower() in settings:
            raise InputError(f"{key} is given twice")
        settings[key.lower()] = value
    return settings
