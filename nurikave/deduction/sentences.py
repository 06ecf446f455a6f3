"""The sentence for a step, from its cells and its facts alone. web/engine/sentences.ts agrees."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeAlias

from nurikave.board import Cell
from nurikave.locales import DEFAULT_LANGUAGE, Phrase, catalogue_of

Cells: TypeAlias = Sequence[Cell]
Facts: TypeAlias = Mapping[str, Any]


def reason(
    technique: str, wall: Cells, open_: Cells, facts: Facts, language: str = DEFAULT_LANGUAGE
) -> Phrase:
    told = {"breaks": facts} if technique == "contradiction" else facts
    return Phrase(f"reason-{technique}", {"wall": wall, "open": open_, **told}, language)


@cache
def technique_label(technique: str, language: str) -> str:
    """What stands before a step's reason."""
    say = catalogue_of(language).say
    return say("technique-label", name=technique, title=say(f"technique-{technique}"))
