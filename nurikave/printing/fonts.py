"""Fonts for a PDF or PNG: DejaVu Sans from matplotlib, and the system's for other scripts."""

import logging
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import matplotlib
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from nurikave.errors import NurikaveError
from nurikave.locales import catalogue_of
from nurikave.wording import listing, printable

_BUNDLED = Path(matplotlib.get_data_path(), "fonts", "ttf")
REGULAR, BOLD = _BUNDLED / "DejaVuSans.ttf", _BUNDLED / "DejaVuSans-Bold.ttf"
_LONGEST_TEXT = 400
_MOST_SHRUNK = 0.72  # a label that is still too long is cut short


class Coverage(NamedTuple):
    fallbacks: dict[str, Path]  # the font for each character that DejaVu Sans lacks
    missing: set[str]  # the characters that no font has

    def drawable(self, text: str) -> str:
        text = printable(text[:_LONGEST_TEXT])
        return "".join("\N{WHITE SQUARE}" if char in self.missing else char for char in text)


def cover(text: str, language: str) -> Coverage:
    """The further fonts for a language and a user's text. It warns of what none has."""
    bundled = _characters(REGULAR) & _characters(BOLD)
    fallbacks = _cover_language(language, bundled)
    missing = set(printable(text)) - bundled - fallbacks.keys()
    for path in _system_fonts() if missing else ():
        fallbacks |= dict.fromkeys(missing & _characters(path), path)
        missing -= fallbacks.keys()
        if not missing:
            break
    if missing:
        logging.getLogger("nurikave").warning(
            "nurikave: no installed font has %s, so a box stands for each", listing(sorted(missing))
        )
    return Coverage(fallbacks, missing)


def shrunk(size: float, width: float, room: float) -> float:
    """The type size for a label that would have this width."""
    return size if width <= room else size * max(_MOST_SHRUNK, 0.99 * room / width)


def shortened(text: str, room: float, width_of: Callable[[str], float]) -> str:
    while len(text) > 1 and (width := width_of(text)) > room:
        text = text[: min(len(text) - 2, int(len(text) * room / width))] + "…"
    return text


def _cover_language(language: str, bundled: set[str]) -> dict[str, Path]:
    """One font has all the letters of the catalogue that are not bundled."""
    catalogue = catalogue_of(language)
    wanted = catalogue.characters - bundled
    if not (letters := set(filter(str.isalpha, wanted))):
        return {}
    # Chinese and Japanese draw the same characters differently, so the catalogue names its fonts.
    preferred = catalogue.say("print-fonts").split(", ")

    def rank(path: Path) -> int:
        ranks = (at for at, name in enumerate(preferred) if path.name.startswith(name))
        return next(ranks, len(preferred))

    for path in sorted(_system_fonts(), key=rank):
        if letters <= (drawn := _characters(path)):
            return dict.fromkeys(wanted & drawn, path)
    raise NurikaveError(
        f"no installed font can write the language {language!r}: install one, such as "
        f"{preferred[0]} (Debian has it among the packages fonts-noto-*), or write svg"
    )


def _system_fonts() -> Iterable[Path]:
    """Plain sans-serif faces first."""
    from matplotlib.font_manager import findSystemFonts

    def oddness(path: Path) -> tuple[bool, bool, int, Path]:
        name = path.stem.lower()
        return "sans" not in name, "regular" not in name, len(name), path

    return [REGULAR, *sorted(map(Path, findSystemFonts()), key=oddness)]


def _characters(path: Path) -> set[str]:
    """What a font can draw in outline, if its licence lets a document carry it."""
    try:
        with TTFont(path, lazy=True, fontNumber=0) as font:
            usable = ("glyf" in font or "CFF " in font) and not font["OS/2"].fsType & 2
            return set(map(chr, font.getBestCmap())) if usable else set()
    except Exception:  # a system has all sorts of fonts, and a damaged one is only of no use
        return set()
