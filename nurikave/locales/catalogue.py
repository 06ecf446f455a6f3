"""One language's messages, and how facts become their arguments. web/shared/catalogue.ts agrees."""

import re
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from threading import Lock
from typing import Any, TypeGuard

from fluent.runtime import FluentBundle, resolver
from fluent.runtime.types import FluentInt, FluentType
from fluent.syntax import FluentParser

from nurikave.board import Cell, cell_name

_ENTRY = re.compile(r"^([\w-]+) *=.*(?:\n+[ }].*)*", re.MULTILINE)
_REFERENCE = re.compile(r"[{(,]\s*([\w-]+)")
_MOST_LISTED = 8
_TOO_LONG = 10**20  # Fluent cannot format every such number, so it goes in as its digits

# Fluent guards against catalogues that blow up, but a true sentence may name hundreds of cells.
resolver.MAX_PART_LENGTH = sys.maxsize


class Catalogue:
    def __init__(self, language: str, source: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], _FUNCTIONS, use_isolating=False)
        self._entries = {entry[1]: entry[0] for entry in _ENTRY.finditer(source)}
        self._parsed: set[str] = set()
        self._parsing = Lock()
        self._pattern = cache(self._find_pattern)
        self._remembered = lru_cache(maxsize=4096)(self.say)

    @property
    def characters(self) -> set[str]:
        """All that its messages are written with."""
        return set("".join(self._entries.values())) - {"\n"}

    def say(self, message: str, /, **facts: Any) -> str:
        """It raises if the message or one of its facts is missing."""
        arguments = {name: self._argument(name, fact) for name, fact in facts.items()}
        words, errors = self._bundle.format_pattern(self._pattern(message), arguments)
        if errors:
            raise errors[0]
        return str(words)

    def listing(self, items: Sequence[str]) -> str:
        """Such as "a, b and c". A long list ends in how many more there are."""
        say = self._remembered
        if len(items) < 3:
            return say("list-pair").join(items)
        shown = items[: min(len(items), _MOST_LISTED) - 1]
        count = len(items) - len(shown)
        last = say("list-more", count=count) if count > 1 else items[-1]
        return say("list-comma").join(shown) + say("list-last") + last

    def paragraph(self, *sentences: str | None) -> str:
        """One after another, without those that are missing."""
        return self.say("paragraph", sentences=list(filter(None, sentences)))

    def _find_pattern(self, message: str) -> resolver.Pattern:
        with self._parsing:
            self._parse(message)
        pattern = self._bundle.get_message(message).value
        assert pattern
        return pattern

    def _parse(self, name: str) -> None:
        """An entry, and any that it may refer to. The whole file would take 0.1 s."""
        if name in self._entries and name not in self._parsed:
            self._parsed.add(name)
            self._bundle.add_resource(FluentParser(with_spans=False).parse(self._entries[name]))
            for other in _REFERENCE.findall(self._entries[name]):
                self._parse(other)

    def _argument(self, name: str, fact: Any) -> object:
        if isinstance(fact, int) and fact < _TOO_LONG:
            return _yes_or_no(fact) if isinstance(fact, bool) else _plain_number(fact)
        if isinstance(fact, tuple | list) and not _is_cell(fact):
            return _List(fact, self, partial(self._words, name))
        return self._words(name, fact)

    def _words(self, name: str, fact: Any) -> str:
        """A group of cells, or of facts, is told by the message for the fact that holds it."""
        match fact:
            case tuple() | list():
                return cell_name(fact) if _is_cell(fact) else self.say(f"fact-{name}", cells=fact)
            case {"cell": (row, col), "number": number}:  # a clue, which is named again and again
                return self._remembered(f"fact-{name}", cell=(row, col), number=number)
            case {"fault": fault}:
                return self.say(f"fault-{fault}", **fact)
            case Mapping():
                return self.say(f"fact-{name}", **fact)
        return "none" if fact is None else str(fact)


class _List(FluentType):
    """Its items are put into words only if a message asks for them."""

    def __init__(
        self, items: Sequence[Any], catalogue: Catalogue, words_for: Callable[[Any], str]
    ) -> None:
        self.items, self._catalogue, self.words_for = items, catalogue, words_for

    def format(self, locale: object) -> str:
        return self._catalogue.listing(list(map(self.words_for, self.items)))


def _is_cell(fact: Sequence[Any]) -> TypeGuard[Cell]:
    return bool(fact) and isinstance(fact[0], int)


@cache
def _plain_number(number: int) -> FluentInt:
    return FluentInt(number, useGrouping=False)


def _yes_or_no(is_so: bool) -> str:
    return "yes" if is_so else "no"


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "COUNT": lambda *lists: _plain_number(sum(len(each.items) for each in lists)),
    "EXCEEDS": lambda each, most: _yes_or_no(len(each.items) > most),
    "FIRST": lambda each: each.words_for(each.items[0]),
    "JOIN": lambda each, between: between.join(map(each.words_for, each.items)),
    "CAPITALISED": lambda words: words[:1].upper() + words[1:],
}
