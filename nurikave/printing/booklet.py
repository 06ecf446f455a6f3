"""A PDF booklet: several puzzles a page with their grades, and the solutions at the back."""

import math
from collections.abc import Sequence
from contextlib import nullcontext
from typing import TYPE_CHECKING, NamedTuple

from nurikave.extras import require_extra
from nurikave.formats.writing_options import Options
from nurikave.kinds import KINDS, Kind
from nurikave.locales import catalogue_of
from nurikave.printing.cards import INK, LINE, MUTED, Box, CardStyle, draw_card
from nurikave.printing.entries import Entry, entries_for, users_text
from nurikave.puzzle import Puzzle

if TYPE_CHECKING:
    from nurikave.printing.pdf_canvas import PdfCanvas


class _Section(NamedTuple):
    message: str  # for its name
    solved: bool
    style: CardStyle
    smallest_cell: float  # that a page may shrink to, unless the user says how many it holds
    counts: tuple[int, ...]  # of cards on a page, best first


_PUZZLES = _Section("print-puzzles", False, CardStyle(10.5, 40), 18.5, (6, 5, 4, 3, 2))
_SOLUTIONS = _Section("print-solutions", True, CardStyle(8, 17), 9.5, (20, 12, 9, 6, 4, 2))
_RULES_SIZE = 10
_WORTH_A_CHANGE = 1.15  # how much larger its cells must get for a board to be turned or moved on


def booklet_pdf(puzzles: Sequence[Puzzle], options: Options) -> bytes:
    require_extra("pdf", "fpdf", "a PDF booklet")
    from nurikave.printing import fonts
    from nurikave.printing.pdf_canvas import PdfCanvas

    catalogue = catalogue_of(options.language)
    kinds = [kind for kind in KINDS if any(puzzle.kind == kind for puzzle in puzzles)]
    title = options.title or catalogue.listing([catalogue.say("kind", kind=k) for k in kinds])
    coverage = fonts.cover(title + users_text(puzzles), options.language)
    entries = entries_for(puzzles, options)
    canvas = PdfCanvas(options.page_size, title, options.language, coverage)
    booklet = _Booklet(canvas, options, title, entries)
    style = _PUZZLES.style._replace(has_authors=any(entry.author for entry in entries))
    below = booklet.add_opening(kinds)
    booklet.add_section(_PUZZLES._replace(style=style), options.per_page, below)
    if not options.no_solutions and any(entry.solution for entry in entries):
        booklet.add_page(_SOLUTIONS)
        booklet.add_section(_SOLUTIONS, None, below=booklet.body.y)
    return canvas.document()


class _Booklet:
    def __init__(
        self, canvas: "PdfCanvas", options: Options, title: str, entries: list[Entry]
    ) -> None:
        self.canvas, self.title, self.entries = canvas, title, entries
        self.say = catalogue_of(options.language).say
        width, height = options.page_size
        self.margin = margin = 0.075 * min(width, height)
        self.body = Box(margin, 1.5 * margin, width - 2 * margin, height - 2.75 * margin)

    def add_opening(self, kinds: Sequence[Kind]) -> float:
        """Start the first page with the title and the rules, and say where they end."""
        canvas, (x, _, width, height) = self.canvas, self.body
        self._add_numbered_page()
        size = max(min(width, height) / 24, 1.3 * _RULES_SIZE)
        y = canvas.paragraph(self.title, x, self.margin, size, INK, width, bold=True, most_lines=2)
        y += 4
        rules = [self.say("print-rules", kind=kind) for kind in kinds]
        if any(None in entry.puzzle.clues.values() for entry in self.entries):
            rules.append(self.say("unknown-clue-rule"))
        for rule in rules:
            y = canvas.paragraph(rule, x, y, _RULES_SIZE, INK, width) + 4
        canvas.fill(Box(x, y + 4, width, 0.5), LINE)
        return y + 16

    def add_page(self, section: _Section) -> None:
        canvas, (x, _, width, _) = self.canvas, self.body
        self._add_numbered_page()
        heading = f"{self.say(section.message)} · {self.title}"
        canvas.label(heading, x, self.margin, 9, MUTED, width, bold=False)
        canvas.fill(Box(x, self.margin + 6, width, 0.5), LINE)

    def add_section(self, section: _Section, per_page: int | None, below: float) -> None:
        """Lay out its cards, starting on the page that is open, under `below`."""
        # A draft has no solution to show, and the others keep their numbers.
        numbers = [n for n, e in enumerate(self.entries, 1) if e.solution or not section.solved]
        entries = [self.entries[number - 1] for number in numbers]
        name = self.say(section.message)
        self.canvas.bookmark(self.say("print-bookmark", section=name, count=len(entries)))
        area = self.body._replace(y=below, height=self.body.y + self.body.height - below)
        counts = [min(count, len(entries)) for count in (*section.counts, 1)]
        counts = [per_page] if per_page else counts
        done = 0
        while done < len(entries):
            waiting = entries[done:]
            if done or (area != self.body and self._is_cramped(waiting, area, section, counts)):
                self.add_page(section)
                area = self.body
            boxes, style = _lay_out(waiting, area, section, counts)
            for box, entry in zip(boxes, waiting, strict=False):
                heading = f"{numbers[done]}. {entry.name}" if entry.has_name else str(numbers[done])
                upright, turned = _cell_sides(entry.puzzle, box, style)
                is_small = upright < min(_PUZZLES.smallest_cell, turned / _WORTH_A_CHANGE)
                is_turned = is_small and len(boxes) == 1
                with self.canvas.sideways(box) if is_turned else nullcontext(box) as room:
                    draw_card(self.canvas, entry, heading, room, style, solved=section.solved)
                done += 1

    def _is_cramped(
        self, waiting: Sequence[Entry], area: Box, section: _Section, counts: Sequence[int]
    ) -> bool:
        """Whether the first board is too small in this area, and clearly larger on a new page."""

        def cell_in(area: Box) -> float:
            (box, *others), style = _lay_out(waiting, area, section, counts)
            upright, turned = _cell_sides(waiting[0].puzzle, box, style)
            return upright if others else max(upright, turned)

        if area.height < self.body.height / 3:
            return True
        enough = min(section.smallest_cell, cell_in(self.body) / _WORTH_A_CHANGE)
        return counts[-1] == 1 and cell_in(area) < enough

    def _add_numbered_page(self) -> None:
        x, y, width, height = self.body
        number = self.canvas.new_page()
        self.canvas.centred(str(number), x + width / 2, y + height + self.margin / 2, 8.5, MUTED)


def _cell_sides(puzzle: Puzzle, box: Box, style: CardStyle) -> tuple[float, float]:
    """With the card upright in the box, and on its side."""
    upright = style.cell_side(puzzle, box.width, box.height)
    return upright, style.cell_side(puzzle, box.height, box.width)


def _lay_out(
    waiting: Sequence[Entry], area: Box, section: _Section, counts: Sequence[int]
) -> tuple[list[Box], CardStyle]:
    """The boxes of the next page: the first of `counts` that leaves the cells large enough."""

    def smallest_cell(count: int, across: int) -> float:
        (box, *_), style = _boxes(area, count, across, section.style)
        return min(style.cell_side(e.puzzle, box.width, box.height) for e in waiting[:count])

    for count in counts:
        # Of the grids with the largest cells, the one with the fewest gaps, and then the widest.
        side, _, across = max(
            (smallest_cell(count, n), -(-count % n), n) for n in range(1, count + 1)
        )
        if side >= section.smallest_cell:
            break
    return _boxes(area, count, across, section.style)


def _boxes(area: Box, count: int, across: int, style: CardStyle) -> tuple[list[Box], CardStyle]:
    down = math.ceil(count / across)
    gap = area.width / 9 / max(across, down, 2)
    width = (area.width - gap * (across - 1)) / across
    height = (area.height - gap * (down - 1)) / down
    boxes = [
        Box(area.x + col * (width + gap), area.y + row * (height + gap), width, height)
        for row, col in (divmod(place, across) for place in range(count))
    ]
    return boxes, style._replace(type_size=min(style.type_size, width / 15, height / 12))
