"""Puzzles on one SVG sheet."""

import math
from collections.abc import Sequence
from html import escape
from unicodedata import east_asian_width

from nurikave.playing.vetting import vet
from nurikave.printing.cards import Box, CardStyle, draw_card
from nurikave.puzzle import Puzzle
from nurikave.wording import plural, printable

_STYLE = CardStyle(type_size=13, largest_cell=30)
_GAP = 24
_NARROWEST_CARD = 210
_MOST_ACROSS = 4
_LETTER_WIDTH = 0.6  # of the type size. The viewer chooses the font, so this is a guess


def svg_sheet(puzzles: Sequence[Puzzle], *, timeout: float, jobs: int | None) -> str:
    """Each puzzle, unsolved, under its name and its grade."""
    entries = vet(puzzles, timeout=timeout, jobs=jobs)
    across = min(_MOST_ACROSS, math.ceil(math.sqrt(len(entries))))
    width = max(_NARROWEST_CARD, *(puzzle.cols * _STYLE.largest_cell for puzzle in puzzles))
    canvas, top = _SvgCanvas(), float(_GAP)
    for first in range(0, len(entries), across):
        row = entries[first : first + across]
        height = _STYLE.caption_height + _STYLE.largest_cell * max(e.puzzle.rows for e in row)
        for place, entry in enumerate(row):
            box = Box(_GAP + place * (width + _GAP), top, width, height)
            draw_card(canvas, entry, entry.name, box, _STYLE)
        top += height + _GAP
    title = entries[0].name if len(entries) == 1 else plural(len(entries), "puzzle")
    return canvas.document(title, _GAP + across * (width + _GAP), top)


class _SvgCanvas:
    def __init__(self) -> None:
        self._shapes: list[str] = []

    def fill(self, box: Box, colour: str) -> None:
        self._shapes.append(f'<rect {_placed(box)} fill="{colour}"/>')

    def outline(self, box: Box, colour: str, weight: float) -> None:
        pen = f'fill="none" stroke="{colour}" stroke-width="{weight:g}"'
        self._shapes.append(f"<rect {_placed(box)} {pen}/>")

    def centred(self, text: str, x: float, y: float, size: float, colour: str) -> None:
        self._text(escape(text), x, y, size, f'fill="{colour}" text-anchor="middle"')

    def label(
        self, text: str, x: float, y: float, size: float, colour: str, room: float, bold: bool
    ) -> None:
        text = printable(text)
        shown = _shortened(text, room / size / _LETTER_WIDTH if bold else math.inf)
        tooltip = f"<title>{escape(text)}</title>" if shown != text else ""
        weight = ' font-weight="bold"' if bold else ""
        self._text(escape(shown) + tooltip, x, y, size, f'fill="{colour}"{weight}')

    def document(self, title: str, width: float, height: float) -> str:
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
            f'viewBox="0 0 {width:.0f} {height:.0f}" font-family="Helvetica, Arial, sans-serif">',
            f"<title>{escape(printable(title))}</title>",
            '<rect width="100%" height="100%" fill="#fff"/>',
            *self._shapes,
            "</svg>\n",
        ]
        return "\n".join(lines)

    def _text(self, markup: str, x: float, y: float, size: float, style: str) -> None:
        place = f'x="{x:.2f}" y="{y:.2f}" font-size="{size:.2f}"'
        self._shapes.append(f"<text {place} {style}>{markup}</text>")


def _placed(box: Box) -> str:
    return " ".join(f'{name}="{value:.2f}"' for name, value in box._asdict().items())


def _shortened(text: str, letters: float) -> str:
    for length, char in enumerate(text):
        letters -= 1.7 if east_asian_width(char) in "WF" else 1
        if letters < 0:
            return f"{text[: length - 1]}…"
    return text
