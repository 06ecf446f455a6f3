"""Every sentence that a player reads, for Python and the pages alike: a Fluent file a language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nurikave.errors import InputError, LimitError, MemoryLimitError

if TYPE_CHECKING:
    from nurikave.locales.catalogue import Catalogue

DEFAULT_LANGUAGE = "en"
_FOLDER = Path(__file__).parent


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in _FOLDER.glob("*.ftl")))


def require_language(language: object) -> str:
    if language != DEFAULT_LANGUAGE and language not in languages():
        raise InputError(f"unknown language {language!r}: use {', '.join(languages())}")
    return str(language)


@cache
def catalogue_of(language: str) -> "Catalogue":
    from nurikave.locales.catalogue import Catalogue  # Fluent is slow to import

    file = _FOLDER / f"{require_language(language)}.ftl"
    return Catalogue(language, file.read_text(encoding="utf-8"))


def limit_facts(limit: LimitError) -> dict[str, str]:
    return {
        "cause": "memory" if isinstance(limit, MemoryLimitError) else "time",
        "error": str(limit),
    }


@dataclass(frozen=True)
class Phrase:
    """A message with its facts. No catalogue is loaded until its words are read."""

    message: str
    facts: Mapping[str, Any] = field(default_factory=dict)
    language: str = DEFAULT_LANGUAGE

    def __str__(self) -> str:
        return catalogue_of(self.language).say(self.message, **self.facts)


def worded() -> Any:
    """For a field of a dataclass that is given a `Phrase`, and reads as its words."""
    return _Worded()


class _Worded:
    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, instance: object, phrase: Phrase | str) -> None:
        vars(instance)[self._name] = phrase

    def __get__(self, instance: object, owner: type | None = None) -> str:
        if instance is None:
            raise AttributeError(self._name)  # so the field has no default
        return str(vars(instance)[self._name])
