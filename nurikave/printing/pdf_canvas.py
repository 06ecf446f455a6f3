"""Drawing on PDF pages, with fpdf2."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from fpdf import FPDF

from nurikave.printing import fonts
from nurikave.printing.cards import Box
from nurikave.wording import printable, wrapped

_FAMILY = "dejavu"
_LINE_SPACING = 1.3


class PdfCanvas:
    def __init__(
        self, size: tuple[float, float], title: str, language: str, coverage: fonts.Coverage
    ) -> None:
        self._pdf = pdf = FPDF(unit="pt", format=size)
        pdf.set_auto_page_break(False)
        pdf.alias_nb_pages("")  # or "{nb}" in a title would become the page count
        pdf.set_margin(0)
        pdf.c_margin = 0
        pdf.set_title(printable(title))
        pdf.set_lang(language)
        pdf.set_creator("nurikave")
        pdf.add_font(_FAMILY, "", fonts.REGULAR)
        pdf.add_font(_FAMILY, "B", fonts.BOLD)
        self._coverage = coverage
        fallbacks = dict.fromkeys(self._coverage.fallbacks.values())
        for number, path in enumerate(fallbacks):
            pdf.add_font(f"fallback{number}", "", path)
        pdf.set_fallback_fonts([f"fallback{n}" for n in range(len(fallbacks))], exact_match=False)
        self._can_shape = find_spec("uharfbuzz") is not None

    def new_page(self) -> int:
        self._pdf.add_page()
        return self._pdf.page

    def bookmark(self, name: str) -> None:
        self._pdf.set_y(0)
        self._pdf.start_section(name)

    @contextmanager
    def sideways(self, box: Box) -> Iterator[Box]:
        """Gives a box to draw in, which lands on `box` with its top at the left."""
        foot = box.y + box.height
        with self._pdf.rotation(90, box.x, foot):
            yield Box(box.x, foot, box.height, box.width)

    def fill(self, box: Box, colour: str) -> None:
        self._pdf.set_fill_color(colour)
        self._pdf.rect(*box, style="F")

    def outline(self, box: Box, colour: str, weight: float) -> None:
        self._pdf.set_draw_color(colour)
        self._pdf.set_line_width(weight)
        self._pdf.rect(*box)

    def centred(self, text: str, x: float, y: float, size: float, colour: str) -> None:
        text = self._prepare(text, size, colour, bold=False)
        self._pdf.text(x - self._pdf.get_string_width(text) / 2, y, text)

    def label(
        self, text: str, x: float, y: float, size: float, colour: str, room: float, bold: bool
    ) -> None:
        text = self._prepare(text, size, colour, bold)
        size = fonts.shrunk(size, self._pdf.get_string_width(text), room)
        self._pdf.set_font_size(size)
        self._pdf.set_xy(x, y - 0.8 * size)
        self._pdf.cell(room, size, self._shortened(text, room))

    def paragraph(
        self,
        text: str,
        x: float,
        top: float,
        size: float,
        colour: str,
        room: float,
        *,
        bold: bool = False,
        most_lines: int = 9,
    ) -> float:
        """Wrapped text. Gives the height at which it ends."""
        text = self._shortened(self._prepare(text, size, colour, bold), (most_lines - 0.2) * room)
        self._pdf.set_xy(x, top)
        lines = "\n".join(wrapped(text, room, self._pdf.get_string_width))
        self._pdf.multi_cell(room, _LINE_SPACING * size, lines, align="L")
        return self._pdf.y

    def document(self) -> bytes:
        return bytes(self._pdf.output())

    def _prepare(self, text: str, size: float, colour: str, bold: bool) -> str:
        text = self._coverage.drawable(text)
        self._pdf.set_font(_FAMILY, "B" if bold else "", size)
        self._pdf.set_text_color(colour)
        # Shaping joins Arabic and turns Hebrew round. Latin is left without its ligatures.
        self._pdf.set_text_shaping(self._can_shape and max(text, default="") >= "\u0590")
        return text

    def _shortened(self, text: str, room: float) -> str:
        return fonts.shortened(text, room, self._pdf.get_string_width)
