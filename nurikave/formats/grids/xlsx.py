"""Excel workbooks. A sheet, or each bordered board in it, is read as tab-separated text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any, NamedTuple

from nurikave.board import Cell
from nurikave.errors import InputError, MissingExtraError
from nurikave.extras import require_extra
from nurikave.formats.cells import is_cell, is_empty_mark, plain
from nurikave.formats.cursor import Cursor
from nurikave.formats.detection import read_text
from nurikave.formats.grids.headers import are_labels
from nurikave.formats.parsed import MAX_TEXT, TOO_LONG, Extent, Found, Parsed, ReadError
from nurikave.formats.reading_options import ReadingOptions
from nurikave.formats.sizes import is_sound
from nurikave.formats.titles import Heading, genre_in
from nurikave.puzzle import MAX_SIDE

_MAX_WORKBOOK = 16 * MAX_TEXT
_MAX_ROWS, _MAX_COLS, _MAX_CELLS = 20_000, 2 * MAX_SIDE, 200_000
_TOO_LARGE = f"a sheet reaches too far for boards of at most {MAX_SIDE} cells a side"
_SIDES = {"left": (0, -1), "right": (0, 1), "top": (-1, 0), "bottom": (1, 0)}
_MOST_NOTES = 2  # numbers beside a bordered board, such as its own number


class Sheet(NamedTuple):
    name: str
    texts: dict[Cell, str]  # of the cells that are not blank
    borders: set[frozenset[Cell]]  # each between two cells
    rows: range  # as far as the sheet was ever used
    cols: range


class _Box(NamedTuple):
    rows: range
    cols: range

    def distance(self, cell: Cell) -> int:
        return sum(max(side[0] - at, at - side[-1], 0) for side, at in zip(self, cell, strict=True))


def sheets_in(chunks: Iterable[bytes]) -> list[Sheet]:
    data = io.BytesIO()
    for chunk in chunks:
        if data.tell() + data.write(chunk) > _MAX_WORKBOOK:
            raise ReadError("a workbook may not pass 16 MB")
    try:
        _require_harmless(zipfile.ZipFile(data))
        require_extra("xlsx", "openpyxl", "reading an Excel workbook")
        with warnings.catch_warnings(action="ignore"):
            return _load(data)
    except (ReadError, MissingExtraError):
        raise
    except Exception as error:  # zipfile and openpyxl raise errors of every sort on a damaged file
        raise ReadError(f"the workbook is damaged: {str(error)[:100]}") from error


def read(sheet: Sheet, options: ReadingOptions) -> Iterator[Found]:
    heading = Heading(genre_in(sheet.name))
    if boxes := _bordered_boards(sheet):
        yield from _read_bordered(sheet, boxes, heading, options._replace(size=None))
    elif sheet.texts:
        whole = _Box(range(sheet.rows.stop), range(sheet.cols.stop))
        is_placed = options.size or sheet.rows[0] == sheet.cols[0] == 0
        empty = "." if len(whole.cols) == 1 and any(map(is_cell, sheet.texts.values())) else ""
        for found in _read_box(sheet, whole, empty, heading, options):
            if isinstance(found, Parsed) and not found.clues:
                continue  # the blank rows of a sheet of notes
            if isinstance(found, Parsed) and found.extent is Extent.OPEN and not is_placed:
                found = ReadError(
                    "nothing shows where the board starts: put a border round it, or . in its "
                    "empty cells; or, if it starts at A1, give --size"
                )
            yield found


def _read_box(
    sheet: Sheet, box: _Box, empty: str, heading: Heading, options: ReadingOptions
) -> Iterator[Found]:
    rows = ([sheet.texts.get((row, col), "") for col in box.cols] for row in box.rows)
    lines = ((text or empty * all(map(is_cell, row)) for text in row) for row in rows)
    cursor = Cursor(("\t".join(line) + "\n" for line in lines), options)
    cursor.number, cursor.heading = box.rows[0] + 1, heading
    return read_text(cursor)


def _read_bordered(
    sheet: Sheet, boxes: list[_Box], heading: Heading, options: ReadingOptions
) -> Iterator[Found]:
    """Words outside the borders are the title of the nearest board that does not end above them."""
    around: dict[_Box, dict[Cell, str]] = {box: {} for box in boxes}
    for cell, text in sheet.texts.items():
        is_word = not is_cell(text)
        box = min(boxes, key=lambda box: (is_word and box.rows[-1] < cell[0], box.distance(cell)))
        if box.distance(cell):
            around[box][cell] = text
    for box, texts in around.items():
        heading.lines += [(row + 1, text) for (row, _), text in texts.items() if not is_cell(text)]
        inside = (sheet.texts.get(cell, "") for cell in product(*box))
        for found in _read_box(
            sheet, box, next(filter(is_empty_mark, inside), "."), heading, options
        ):
            yield _unless_clues_outside(found, box, texts, options)


def _unless_clues_outside(
    found: Found, box: _Box, around: dict[Cell, str], options: ReadingOptions
) -> Found:
    """Labels and a note or two may stand outside, but a number at the border may be a clue."""
    if isinstance(found, ReadError):
        return found
    numbers = {cell: text for cell, text in around.items() if is_cell(text)}
    above, beside = product([box.rows[0] - 1], box.cols), product(box.rows, [box.cols[0] - 1])
    for cells in list(above), list(beside):
        if are_labels([numbers.get(cell, "") for cell in cells]):
            numbers = {cell: text for cell, text in numbers.items() if cell not in cells}
    try:
        is_touched = 1 in map(box.distance, numbers)
        is_doubted = is_touched and is_sound(found.puzzle(options.kind)) is False
    except InputError:  # a kind in doubt is told of later
        return found
    if len(numbers) <= _MOST_NOTES and not is_doubted:
        return found
    return ReadError(
        "the numbers outside the border could be clues: remove them, or draw the border round them",
        min(numbers)[0] + 1,
    )


def _bordered_boards(sheet: Sheet) -> list[_Box]:
    """The rectangles that borders close in, if they hold clues. A pandas header is none."""
    area = set(product(range(-1, sheet.rows.stop + 1), range(-1, sheet.cols.stop + 1)))
    enclosed = area - _joined((-1, -1), area, sheet.borders) if sheet.borders else set()
    boxes = []
    while enclosed:
        cells = _joined(start := min(enclosed), enclosed, set())
        enclosed -= cells
        top = {cell for cell in cells if cell[0] == start[0]}
        words = [sheet.texts[cell] for cell in top if cell in sheet.texts]
        if words and all(len(text) > 3 and not is_cell(text) for text in words):  # a boxed title
            cells = cells - top or cells
        box = _Box(*(range(min(side), max(side) + 1) for side in zip(*cells, strict=True)))
        texts = [sheet.texts[cell] for cell in cells if cell in sheet.texts]
        is_board = 2 * sum(map(is_cell, texts)) > len(texts) and min(map(len, box)) > 1
        if is_board and len(cells) == len(box.rows) * len(box.cols):
            boxes.append(box)
    return boxes


def _joined(start: Cell, area: set[Cell], borders: set[frozenset[Cell]]) -> set[Cell]:
    found, waiting = {start}, [start]
    for row, col in waiting:
        for step in _SIDES.values():
            near = row + step[0], col + step[1]
            if near in area and near not in found and frozenset([(row, col), near]) not in borders:
                found.add(near)
                waiting.append(near)
    return found


def _require_harmless(archive: zipfile.ZipFile) -> None:
    parts = archive.infolist()
    if not any(part.filename.startswith("xl/") for part in parts):
        raise ReadError("this is a zip archive but not an xlsx workbook: unpack it, or save as CSV")
    if any(part.file_size > MAX_TEXT for part in parts):
        raise ReadError(f"{TOO_LONG}, also after unpacking")
    if sum(part.file_size for part in parts) > _MAX_WORKBOOK:
        raise ReadError("a workbook may not pass 16 MB, also after unpacking")
    for part in parts:
        with archive.open(part) as file:
            if b"<!DOCTYPE" in file.read(MAX_TEXT + 1).replace(b"\0", b""):
                raise ReadError("XML with a DOCTYPE is refused: entities are never expanded")


def _load(data: io.BytesIO) -> list[Sheet]:
    from openpyxl import load_workbook

    shown, typed = (
        load_workbook(data, read_only=True, data_only=only, keep_links=False)
        for only in (True, False)
    )
    return [
        _sheet(values, formulas)
        for values, formulas in zip(shown.worksheets, typed.worksheets, strict=True)
        if values.sheet_state == "visible"
    ]


def _sheet(values: Any, formulas: Any) -> Sheet:
    # The stated range counts empty cells that were once used, but some programs state too little.
    top, left = (values.min_row or 1) - 1, (values.min_column or 1) - 1
    height, width = values.max_row or 1, values.max_column or 1
    values.reset_dimensions()
    formulas.reset_dimensions()
    texts, borders = {}, set()
    for row, cells in enumerate(zip(values.iter_rows(), formulas.iter_rows(), strict=True)):
        height, width = max(height, row + 1), max(width, len(cells[0]))
        if height > _MAX_ROWS or width > _MAX_COLS or height * width > _MAX_CELLS:
            raise ReadError(_TOO_LARGE)
        for col, (shown, typed) in enumerate(zip(*cells, strict=False)):
            if text := _text_of(shown, typed):
                texts[row, col] = text
            for name, (down, across) in _SIDES.items():
                if getattr(getattr(shown.border, name, None), "style", None):
                    borders.add(frozenset([(row, col), (row + down, col + across)]))
    return Sheet(values.title, texts, borders, range(top, height), range(left, width))


def _text_of(shown: Any, typed: Any) -> str:
    if shown.value is None:
        is_unsaved = typed.data_type == "f" and shown.data_type == "n"  # a formula's result
        return "#FORMULA!" if is_unsaved else ""
    return re.sub(r"\s+", " ", plain(str(shown.value))).strip()
