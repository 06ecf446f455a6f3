"""Checking what callers pass to a study."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from nurikave.errors import InputError


def require_names(what: str, given: Any) -> list[str]:
    """Some names, or one."""
    names = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not names or not all(isinstance(name, str) for name in names):
        raise InputError(f"{what} are given as one or more names, not {given!r}")
    return names


def output_path(what: str, given: object) -> Path:
    """Where a study is to write. The folder that holds it is made."""
    if not isinstance(given, str | os.PathLike):
        raise InputError(f"{what} is a path, not {type(given).__name__}")
    if given == "-":
        raise InputError(f"{what} cannot go to standard output: give a path")
    path = Path(given)
    make_folder(path.parent)
    return path


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the folder {folder}: {error.strerror}") from error
