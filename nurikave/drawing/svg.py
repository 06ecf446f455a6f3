"""Boards as SVG, for notebooks, pages and reports."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from html import escape

from nurikave.board import OPEN, UNDECIDED, WALL, Cell, CluedBoard, clue_text
from nurikave.drawing.heat import Heat
from nurikave.wording import columns_of, printable, wrapped

_CELL = 28
_MARGIN = 8
_RULER = 14
_LINE_HEIGHT = 17
_LETTER_WIDTH = 7.2
_CAPTION_LETTERS = 44
_INK, _WALL, _GRID, _MUTED = "#1c2330", "#343d4d", "#aab2bf", "#5d6778"
_HIGHLIGHT, _SUPPORT, _SUPPOSED, _WRONG = "#e8590c", "#1c7ed6", "#c05cf5", "#e03131"
_HEAT, _DARK_PERCENT = "#0b4f9e", 68


@dataclass(frozen=True)
class Panel:
    """One board. Highlighted cells get a solid frame, and supporting cells a dashed one."""

    puzzle: CluedBoard
    marks: Sequence[str] | None = None
    highlight: Collection[Cell] = ()
    support: Collection[Cell] = ()
    rulers: bool = False  # row and column numbers, for finding a cell such as R3C5
    supposed: Collection[Cell] | None = None  # ringed. With any or none, open cells keep their dots
    wrong: Collection[Cell] = ()  # crossed out
    heat: Heat | None = None  # each cell is as dark as it is often wall


def draw_svg(puzzle: CluedBoard, marks: Sequence[str] | None = None, caption: str = "") -> str:
    return draw_panels([Panel(puzzle, marks)], caption)


def draw_panels(panels: Sequence[Panel], caption: str = "", *, label: str = "") -> str:
    """Boards in a row, above a caption. A screen reader says the label, or else the caption."""
    parts = []
    width = height = _MARGIN
    for panel in panels:
        inset = _RULER * panel.rulers
        origin = f"translate({width + inset} {_MARGIN + inset})"
        parts.append(f'<g transform="{origin}">{"".join(_shapes(panel))}</g>')
        width += inset + panel.puzzle.cols * _CELL + 2 * _MARGIN
        height = max(height, inset + panel.puzzle.rows * _CELL + 2 * _MARGIN)
    width -= _MARGIN
    letters = max(_CAPTION_LETTERS, int((width - 2 * _MARGIN) / _LETTER_WIDTH))
    for line in wrapped(printable(caption), letters, columns_of):
        height += _LINE_HEIGHT
        width = max(width, 2 * _MARGIN + int(columns_of(line) * _LETTER_WIDTH))
        parts.append(
            f'<text x="{_MARGIN}" y="{height - _MARGIN}" font-size="13" text-anchor="start">'
            f"{escape(line)}</text>"
        )
    first = panels[0].puzzle
    label = escape(printable(label or caption) or f"{first.kind}, {first.rows} by {first.cols}")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="{label}" fill="{_INK}" '
        f'font-family="Helvetica, Arial, sans-serif" text-anchor="middle">'
        f'<rect width="{width}" height="{height}" rx="4" fill="#fff"/>{"".join(parts)}</svg>'
    )


def _shapes(panel: Panel) -> Iterator[str]:
    puzzle = panel.puzzle
    width, height = puzzle.cols * _CELL, puzzle.rows * _CELL
    yield from _marks(puzzle, panel.marks or (), has_dots=panel.supposed is not None)
    if panel.heat:
        yield from _heat_map(puzzle, panel.heat)
    lines = [f"M0 {y}h{width}" for y in range(_CELL, height, _CELL)]
    lines += [f"M{x} 0v{height}" for x in range(_CELL, width, _CELL)]
    yield f'<path d="{"".join(lines)}" stroke="{_GRID}" stroke-width=".7"/>'
    yield f'<rect width="{width}" height="{height}" fill="none" stroke="{_INK}" stroke-width="2"/>'
    yield _frames(panel.support, f'stroke="{_SUPPORT}" stroke-width="2" stroke-dasharray="4 2"')
    yield _frames(panel.highlight, f'stroke="{_HIGHLIGHT}" stroke-width="3"')
    for row, col in panel.supposed or ():
        ring = f'r="9" fill="none" stroke="{_SUPPOSED}" stroke-width="3"'
        yield f'<circle cx="{_mid(col)}" cy="{_mid(row)}" {ring}/>'
    for row, col in panel.wrong:
        cross = f"M{_mid(col) - 7} {_mid(row) - 7}l14 14m0 -14l-14 14"
        yield f'<path d="{cross}" stroke="{_WRONG}" stroke-width="2.5"/>'
    for (row, col), clue in puzzle.clues.items():
        text = clue_text(clue)
        size = min(16, 38 // len(text))
        on_wall = panel.marks and panel.marks[row][col] == WALL
        style = f'font-size="{size}"' + (' fill="#fff"' if on_wall else "")
        yield f'<text x="{_mid(col)}" y="{_mid(row) + size * 3 // 8}" {style}>{text}</text>'
    if panel.rulers:
        across = (f'<text x="{_mid(n)}" y="-6">{n + 1}</text>' for n in range(puzzle.cols))
        down = (f'<text x="-11" y="{_mid(n) + 4}">{n + 1}</text>' for n in range(puzzle.rows))
        yield f'<g font-size="10" fill="{_MUTED}">{"".join([*across, *down])}</g>'


def _marks(puzzle: CluedBoard, marks: Sequence[str], *, has_dots: bool) -> Iterator[str]:
    walls = "".join(
        f"M{run.start() * _CELL} {row * _CELL}H{run.end() * _CELL}v{_CELL}H{run.start() * _CELL}z"
        for row, line in enumerate(marks)
        for run in re.finditer(f"{WALL}+", line)
    )
    yield f'<path d="{walls}" fill="{_WALL}"/>'
    if has_dots or any(
        UNDECIDED in line for line in marks
    ):  # dots tell open cells from undecided ones
        dots = "".join(
            f"M{_mid(col)} {_mid(row)}h0"
            for row, line in enumerate(marks)
            for col, mark in enumerate(line)
            if mark == OPEN and (row, col) not in puzzle.clues
        )
        yield f'<path d="{dots}" stroke="{_MUTED}" stroke-width="6" stroke-linecap="round"/>'


def _heat_map(puzzle: CluedBoard, heat: Heat) -> Iterator[str]:
    """A cell that is the same in all solutions is drawn as in one. The others get a percentage."""
    percents = [[heat.percent(r, c) for c in range(puzzle.cols)] for r in range(puzzle.rows)]
    settled = {0: OPEN, 100: WALL}
    marks = ["".join(settled.get(percent, UNDECIDED) for percent in line) for line in percents]
    yield from _marks(puzzle, marks, has_dots=False)
    for row, line in enumerate(percents):
        for col, percent in enumerate(line):
            if percent not in settled:
                square = f"M{col * _CELL} {row * _CELL}h{_CELL}v{_CELL}h-{_CELL}z"
                yield f'<path d="{square}" fill="{_HEAT}" fill-opacity="{percent / 100}"/>'
                style = f'font-size="10" fill="{"#fff" if percent > _DARK_PERCENT else _INK}"'
                yield f'<text x="{_mid(col)}" y="{_mid(row) + 4}" {style}>{percent}%</text>'


def _frames(cells: Collection[Cell], style: str) -> str:
    side = _CELL - 6
    path = "".join(f"M{c * _CELL + 3} {r * _CELL + 3}h{side}v{side}h-{side}z" for r, c in cells)
    return f'<path d="{path}" fill="none" {style}/>' if path else ""


def _mid(position: int) -> int:
    return position * _CELL + _CELL // 2
