"""Puzzles on one SVG sheet."""

from collections.abc import Sequence
from html import escape
from unicodedata import east_asian_width

from nurikave.formats.writing_options import Options
from nurikave.locales import catalogue_of
from nurikave.printing.cards import Box
from nurikave.printing.entries import entries_for
from nurikave.printing.sheet import Sheet
from nurikave.puzzle import Puzzle
from nurikave.wording import printable

# Of the type size. The viewer chooses the font, so these are guesses.
_LETTER_WIDTH, _BOLD_LETTER_WIDTH = 0.45, 0.6


def svg_sheet(puzzles: Sequence[Puzzle], options: Options) -> bytes:
    sheet, canvas, entries = Sheet(puzzles), _SvgCanvas(), entries_for(puzzles, options)
    sheet.draw(canvas, entries)
    count = catalogue_of(options.language).say("puzzle-count", count=len(entries))
    title = entries[0].name if len(entries) == 1 else count
    return canvas.document(title, options.language, sheet.width, sheet.height).encode()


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
        shown = _shortened(text, room / size / (_BOLD_LETTER_WIDTH if bold else _LETTER_WIDTH))
        tooltip = f"<title>{escape(text)}</title>" if shown != text else ""
        weight = ' font-weight="bold"' if bold else ""
        self._text(escape(shown) + tooltip, x, y, size, f'fill="{colour}"{weight}')

    def document(self, title: str, language: str, width: float, height: float) -> str:
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
            f'viewBox="0 0 {width:.0f} {height:.0f}" font-family="Helvetica, Arial, sans-serif" '
            f'xml:lang="{language}">',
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
