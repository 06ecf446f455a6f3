"""The options that an outside method declares."""

import re
from collections.abc import Iterable, Mapping
from math import isfinite
from typing import NamedTuple, TypeAlias

from nurikave.backends.solvers import parsed_value
from nurikave.errors import InputError
from nurikave.plain_data import json_value

Value: TypeAlias = str | int | float | bool


class OwnOption(NamedTuple):
    key: str
    value: Value
    choices: tuple[Value, ...]  # empty if it takes any value of that type


def declared(options: Mapping[str, Iterable[Value] | Value]) -> tuple[OwnOption, ...]:
    if not isinstance(options, Mapping):
        raise InputError(f"options are such as {{'order': ['rows', 'spiral']}}, not {options!r}")
    return tuple(_declared(key, given) for key, given in options.items())


def changed(options: tuple[OwnOption, ...], settings: Mapping[str, str]) -> tuple[OwnOption, ...]:
    by_key = {option.key: option for option in options}
    for key, text in settings.items():
        if key not in by_key:
            raise InputError(f"there is no option {key!r}: use {', '.join(by_key)}")
        by_key[key] = by_key[key]._replace(value=_value(by_key[key], text))
    return tuple(by_key.values())


def _declared(key: str, given: Iterable[Value] | Value) -> OwnOption:
    if not isinstance(key, str) or not re.fullmatch(r"[a-z][a-z0-9_]*", key):
        raise InputError(f"an option's key is a Python name in lower case, not {key!r}")
    listed = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else None
    values = json_value([given] if listed is None else listed)
    if not values or not all(map(_can_be_named, values)):
        raise InputError(
            f"the values of {key} are numbers, truth values, or texts with no space, comma or =, "
            f"not {given!r}"
        )
    return OwnOption(key, values[0], () if listed is None else tuple(values))


def _can_be_named(value: object) -> bool:
    return isinstance(value, Value) and bool(re.fullmatch(r"[^\s,=]+", str(value)))


def _value(option: OwnOption, text: str) -> Value:
    if not option.choices:
        if isinstance(option.value, str):
            return text
        value: Value = (number := parsed_value(option.key, text, type(option.value)))
        if not isfinite(number):
            raise InputError(f"{option.key} is a finite number, not {text!r}")
        return value
    spelled = {str(choice): choice for choice in option.choices}
    if text in spelled:
        return spelled[text]
    for choice in option.choices:
        if _stands_for(text, choice):
            return choice
    raise InputError(f"{option.key} is one of {', '.join(spelled)}, not {text!r}")


def _stands_for(text: str, choice: Value) -> bool:
    if isinstance(choice, str):
        return text.lower() == choice.lower()
    try:
        return bool(parsed_value("", text, type(choice)) == choice)
    except InputError:
        return False
