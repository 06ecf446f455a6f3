"""The kinds of puzzle: their names, their rules, and the way to their parts."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, NoReturn, Self

from nurikave.errors import InputError


class Kind(str):
    """A kind is also its name, so that ``puzzle.kind == "cave"``.

    It is no dataclass, since pandas would then take it apart.
    """

    name: str
    aliases: tuple[str, ...]
    japanese_names: tuple[str, ...]  # read in titles only
    rules: str
    clues_are_optional: bool  # a solution stays one when a clue is taken away

    def __new__(cls, name: str, **facts: object) -> Self:
        kind = super().__new__(cls, name)
        vars(kind).update(facts, name=name)
        return kind

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a kind cannot be changed")

    def __reduce__(self) -> tuple[Callable[[str], "Kind"], tuple[str]]:
        return kind_named, (self.name,)

    def part(self, package: str) -> Any:
        """The module in which a package deals with this kind, such as ``referee/cave.py``.

        The families of proof share no logic, so no one module can hold all of a kind.
        """
        return _part(package, self)


NURIKABE = Kind(
    "nurikabe",
    aliases=(),
    japanese_names=("ぬりかべ", "ヌリカベ"),
    rules="Shade cells as wall so that each number lies in its own island of that many cells. "
    "Islands touch only at corners. All wall joins up, and no 2×2 block is all wall.",
    clues_are_optional=False,
)
CAVE = Kind(
    "cave",
    aliases=("corral", "bag"),
    japanese_names=("バッグ",),
    rules="Shade cells as wall so that the rest form one connected cave and all wall is joined to "
    "the edge. A number counts the cave cells that it sees up, down, left and right, and itself.",
    clues_are_optional=True,
)
KINDS: tuple[Kind, ...] = (NURIKABE, CAVE)
UNKNOWN_CLUE_RULE = "A ? stands for any number."

KIND_NAMES = {name: kind for kind in KINDS for name in (kind.name, *kind.aliases)}
ANY_KIND = " or ".join(KINDS)  # for messages
ANY_KIND_TITLE = " or ".join(kind.capitalize() for kind in KINDS)


def kind_named(name: object) -> Kind:
    """The kind that a name means, in any letter case."""
    kind = KIND_NAMES.get(name.strip().lower()) if isinstance(name, str) else None
    if kind is None:
        aliases = ", ".join(alias for known in KINDS for alias in known.aliases)
        raise InputError(f"unknown kind {name!r}: use {ANY_KIND} (also {aliases})")
    return kind


def parts_in(*packages: str) -> tuple[str, ...]:
    """The names of all kinds' modules in these packages, for a worker to import beforehand."""
    return tuple(f"nurikave.{package}.{kind}" for package in packages for kind in KINDS)


@cache
def _part(package: str, kind: Kind) -> Any:
    return import_module(f"nurikave.{package}.{kind}")
