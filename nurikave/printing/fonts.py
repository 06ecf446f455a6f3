"""Fonts for a PDF: DejaVu Sans, which matplotlib ships, and the system's for other scripts."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import matplotlib
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

_BUNDLED = Path(matplotlib.get_data_path(), "fonts", "ttf")
REGULAR, BOLD = _BUNDLED / "DejaVuSans.ttf", _BUNDLED / "DejaVuSans-Bold.ttf"


class Coverage(NamedTuple):
    fallbacks: list[Path]
    missing: set[str]  # the characters that no font has


def cover(text: str) -> Coverage:
    """The further fonts that this text needs."""
    missing = set(text) - (_characters(REGULAR) & _characters(BOLD))
    fallbacks = []
    for path in _system_fonts() if missing else ():
        if found := missing & _characters(path):
            fallbacks.append(path)
            missing -= found
        if not missing:
            break
    return Coverage(fallbacks, missing)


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
