"""The sheet as a PNG picture, drawn by matplotlib's Agg."""

# mypy: allow-untyped-calls

import io
import math
from collections.abc import Sequence
from itertools import groupby

from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.image import imsave
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from nurikave.errors import InputError
from nurikave.formats.writing_options import Options
from nurikave.printing import fonts
from nurikave.printing.cards import Box
from nurikave.printing.entries import entries_for, users_text
from nurikave.printing.sheet import Sheet
from nurikave.puzzle import Puzzle

MOST_PIXELS = 64_000_000  # 256 MB while it is drawn, and room for the largest board
_SIZE_STEP = 0.25
_SCALE = 2  # pixels a point, so that a grid's line is one whole pixel


def png_sheet(puzzles: Sequence[Puzzle], options: Options) -> bytes:
    sheet = Sheet(puzzles)
    width, height = math.ceil(_SCALE * sheet.width), math.ceil(_SCALE * sheet.height)
    if width * height > MOST_PIXELS:
        raise InputError(
            f"the picture would be {width:,}×{height:,} pixels, and the limit is "
            f"{MOST_PIXELS:,} in all: take fewer puzzles, or write svg or pdf"
        )
    coverage = fonts.cover(users_text(puzzles), options.language)
    entries = entries_for(puzzles, options)
    canvas = _PngCanvas(width, height, coverage)
    sheet.draw(canvas, entries)
    return canvas.document()


class _PngCanvas:
    """It uses no figure, whose looks a user's matplotlib settings would change."""

    def __init__(self, width: int, height: int, coverage: fonts.Coverage) -> None:
        self._agg = RendererAgg(width, height, dpi=72 * _SCALE)
        self._to_pixels = Affine2D().scale(_SCALE, -_SCALE).translate(0, height)
        self._coverage = coverage
        self.fill(Box(0, 0, width / _SCALE, height / _SCALE), "#fff")

    def fill(self, box: Box, colour: str) -> None:
        pen = self._agg.new_gc()
        pen.set_linewidth(0)
        shape = Affine2D().scale(box.width, box.height).translate(box.x, box.y) + self._to_pixels
        self._agg.draw_path(pen, Path.unit_rectangle(), shape, to_rgba(colour))

    def outline(self, box: Box, colour: str, weight: float) -> None:
        x, y = box.x - weight / 2, box.y - weight / 2
        for across, down in (0, 0), (box.width, box.height):
            self.fill(Box(x, y + down, box.width + weight, weight), colour)
            self.fill(Box(x + across, y, weight, box.height + weight), colour)

    def centred(self, text: str, x: float, y: float, size: float, colour: str) -> None:
        self._write(text, x - self._width(text, size, bold=False) / 2, y, size, colour, bold=False)

    def label(
        self, text: str, x: float, y: float, size: float, colour: str, room: float, bold: bool
    ) -> None:
        text = self._coverage.drawable(text)
        smallest = fonts.shrunk(size, math.inf, room)
        # Letters are whole pixels wide, so a width does not shrink in step with the size.
        while size > smallest and self._width(text, size, bold) > room:
            size = max(smallest, size - _SIZE_STEP)
        text = fonts.shortened(text, room, lambda part: self._width(part, size, bold))
        self._write(text, x, y, size, colour, bold)

    def document(self) -> bytes:
        file = io.BytesIO()
        pixels, made_by = self._agg.buffer_rgba(), {"Software": "nurikave"}
        imsave(file, pixels, format="png", origin="upper", dpi=96 * _SCALE, metadata=made_by)
        return file.getvalue()

    def _write(self, text: str, x: float, y: float, size: float, colour: str, bold: bool) -> None:
        pen = self._agg.new_gc()
        pen.set_foreground(colour)
        for run, font in self._runs(text, size, bold):
            self._agg.draw_text(pen, _SCALE * x, _SCALE * y, run, font, angle=0)
            x += self._run_width(run, font)

    def _width(self, text: str, size: float, bold: bool) -> float:
        return sum(self._run_width(*run) for run in self._runs(text, size, bold))

    def _run_width(self, run: str, font: FontProperties) -> float:
        width, _, _ = self._agg.get_text_width_height_descent(run, font, ismath=False)
        return float(width) / _SCALE

    def _runs(self, text: str, size: float, bold: bool) -> list[tuple[str, FontProperties]]:
        """The text in pieces that one font can draw."""
        usual, fallbacks = fonts.BOLD if bold else fonts.REGULAR, self._coverage.fallbacks
        return [
            ("".join(run), FontProperties(fname=path, size=size))
            for path, run in groupby(text, lambda char: fallbacks.get(char, usual))
        ]
