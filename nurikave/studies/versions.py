"""Telling whether a method is still the one that made a row."""

import dis
import re
from collections.abc import Iterator
from functools import partial
from hashlib import blake2b
from pathlib import PurePath
from types import CellType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any, NamedTuple

import nurikave
from nurikave.solving.methods import Method, connectivities_of, hooks_of, users_functions

# These give the same on another day, but for the names below, which bring something in.
_LIBRARIES = {
    *("builtins", "collections", "functools", "heapq", "itertools", "math", "operator", "time"),
    *("os", "pathlib", "signal", "_functools", "_heapq", "_operator"),
    *("networkx", "nurikave", "ortools", "pysat"),
}
_BRINGS_IN = re.compile(
    r"(fd|p)?open|(read|load|exec|spawn|posix_spawn|environ|getenv).*|.*from_?f(ile|p)"
    r"|.*(glob|dir)|walk|l?stat|system|input|eval|globals|__import__",
    re.IGNORECASE,
)
_OF_EVERY_CLASS = "__dict__", "__weakref__", "__module__", "__firstlineno__"


class Version(NamedTuple):
    text: str
    is_certain: bool = True  # that an equal text means the same method


def version_of(method: Method) -> Version:
    """The release, and for a user's code its stated version, or a digest of all that it uses."""
    if not users_functions(method):
        return Version(nurikave.__version__)
    code: list[object] = [
        each.version or (each.source, each.cuts) for each in connectivities_of(method)
    ]
    code += [each.version or (each.function, each.is_propagator) for each in hooks_of(method)]
    stated = method.version() if callable(method.version) else method.version
    if stated and not method.backend:
        return Version(f"{nurikave.__version__}+{stated}")
    parts = list(_parts([method.backend, stated or (method.function, method.cuts), code], []))
    digest = blake2b(repr(parts).encode(), digest_size=4).hexdigest()
    return Version(f"{nurikave.__version__}+{digest}", None not in parts)


def _parts(value: object, within: list[object]) -> Iterator[str | None]:
    """What a value is made of. None stands for a part that might change unseen."""
    inner: list[object] = []
    if depths := [depth for depth, outer in enumerate(within) if outer is value]:
        yield f"itself at {depths}"
    elif value is None or isinstance(value, int | float | str | bytes | range | PurePath):
        yield repr(value)
    elif type(value) in (list, tuple, dict, set, frozenset):
        inner = _members(value)
        yield f"{type(value).__name__} of {len(inner)}"
    elif isinstance(value, MethodType):
        inner = [value.__self__, value.__func__]
    elif isinstance(value, partial):
        inner = [value.func, value.args, value.keywords]
    elif isinstance(value, ModuleType):
        yield _library(value.__name__)
    elif isinstance(value, CodeType):
        yield from _names_in(value)
        inner = [value.co_code, value.co_consts]
    elif hasattr(value, "cache_info"):
        inner = [getattr(value, "__wrapped__", object())]
    elif (name := getattr(value, "__qualname__", "")) and _library(value.__module__ or ""):
        yield None if _BRINGS_IN.fullmatch(name) else f"{value.__module__}.{name}"
    elif isinstance(value, FunctionType):
        yield name
        inner = _used_by(value)
    elif type(value) is type:  # such as a propagator
        yield name
        own = {key: each for key, each in vars(value).items() if key not in _OF_EVERY_CLASS}
        inner = [value.__bases__, own]
    else:
        yield None
    for each in inner:
        yield from _parts(each, [*within, value])


def _members(container: Any) -> list[object]:
    if isinstance(container, set | frozenset):
        return sorted(container, key=repr)
    return list(container.items() if isinstance(container, dict) else container)


def _library(module: str) -> str | None:
    return module if module.partition(".")[0] in _LIBRARIES else None


def _names_in(code: CodeType) -> Iterator[str | None]:
    instructions = list(dis.get_instructions(code))
    keywords = [name for each in code.co_consts if isinstance(each, tuple) for name in each]
    for name in map(str, (*code.co_names, *keywords)):
        yield None if _BRINGS_IN.fullmatch(name) else name
    yield from (_library(each.argval) for each in instructions if each.opname == "IMPORT_NAME")


def _used_by(function: FunctionType) -> list[object]:
    named = function.__globals__
    return [
        function.__code__,
        function.__defaults__,
        function.__kwdefaults__,
        vars(function),
        [cell.cell_contents for cell in function.__closure__ or () if cell != CellType()],
        [named[name] for name in sorted(set(_globals_in(function.__code__))) if name in named],
    ]


def _globals_in(code: CodeType) -> Iterator[str]:
    for instruction in dis.get_instructions(code):
        if instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield instruction.argval
        elif isinstance(instruction.argval, CodeType):
            yield from _globals_in(instruction.argval)
