"""The kinds of puzzle: their names, and the way to their parts."""

from functools import cache
from importlib import import_module
from typing import Any, TypeAlias

from nurikave.errors import InputError

Kind: TypeAlias = str  # one of KINDS

KINDS = NURIKABE, CAVE = "nurikabe", "cave"
KIND_NAMES = {NURIKABE: NURIKABE, CAVE: CAVE, "corral": CAVE, "bag": CAVE}
JAPANESE_NAMES = {"ぬりかべ": NURIKABE, "ヌリカベ": NURIKABE, "バッグ": CAVE}  # read in titles only
WITH_OPTIONAL_CLUES = (CAVE,)  # a solution stays one when a clue is taken away

ANY_KIND = " or ".join(KINDS)  # for messages
ANY_KIND_TITLE = " or ".join(kind.capitalize() for kind in KINDS)


def kind_named(name: object) -> Kind:
    """The kind that a name means, in any letter case."""
    kind = KIND_NAMES.get(name.strip().lower()) if isinstance(name, str) else None
    if kind is None:
        aliases = ", ".join(alias for alias in KIND_NAMES if alias not in KINDS)
        raise InputError(f"unknown kind {name!r}: use {ANY_KIND} (also {aliases})")
    return kind


def parts_in(*packages: str) -> tuple[str, ...]:
    """The names of all kinds' modules in these packages, for a worker to import beforehand."""
    return tuple(f"nurikave.{package}.{kind}" for package in packages for kind in KINDS)


@cache
def part_of(kind: Kind, package: str) -> Any:
    """The module in which a package deals with this kind, such as ``referee/cave.py``.

    The families of proof share no logic, so no one module can hold all of a kind.
    """
    return import_module(f"nurikave.{package}.{kind}")
