"""Excel workbooks. Each sheet is read as the tab-separated text that it would save as."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from nurikave.errors import MissingExtraError
from nurikave.extras import require_extra
from nurikave.formats.cells import is_cell, is_empty_mark, plain
from nurikave.formats.cursor import Cursor
from nurikave.formats.detection import read_text
from nurikave.formats.parsed import MAX_TEXT, TOO_LONG, Found, ReadError
from nurikave.formats.reading_options import ReadingOptions
from nurikave.formats.titles import Heading, Mention, mention_in
from nurikave.puzzle import MAX_SIDE

_MAX_WORKBOOK = 16 * MAX_TEXT
_MAX_ROWS, _MAX_COLS, _MAX_CELLS = 20_000, 2 * MAX_SIDE, 200_000
_TOO_LARGE = f"a sheet reaches too far for boards of at most {MAX_SIDE} cells a side"


class _Cell(NamedTuple):
    text: str = ""
    left: bool = False  # whether it has a border there
    right: bool = False


class Sheet(NamedTuple):
    name: str
    rows: list[list[_Cell]]
    starts_at_corner: bool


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
    heading = Heading(mention_in(sheet.name) or Mention())
    try:
        yield from read_text(Cursor([_text_of(sheet)], options), heading)
    except ReadError as fault:
        yield fault


def _text_of(sheet: Sheet) -> str:
    """The sheet's lines. Borders, or else marks in the empty cells, show where a board ends."""
    texts = [[cell.text for cell in row] for row in sheet.rows]
    spans = [_bordered_span(row) for row in sheet.rows]
    boards = [row[span] if span else [] for row, span in zip(texts, spans, strict=True)]
    if any(spans) and _count_clues(boards) == _count_clues(filter(_is_board_row, texts)):
        empty = _empty_mark(boards)
        lines = [
            "\t".join(text or empty for text in board) or " ".join(filter(None, row))
            for board, row in zip(boards, texts, strict=True)
        ]
    elif _marks_every_cell(texts):
        lines = ["\t".join(filter(None, row)) for row in texts]
    elif sheet.starts_at_corner or not _count_clues(texts):
        lines = ["\t".join(row) if len(row) > 1 else "".join(row) or "." for row in texts]
    else:
        raise ReadError(
            "nothing shows where the board starts: put a border round it, or . in its empty cells"
        )
    return "\n".join(lines if _count_clues(texts) or any(spans) else map(" ".join, texts))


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
    at_corner = (values.min_row, values.min_column) == (1, 1)
    height, width = values.max_row or 0, values.max_column or 0
    values.reset_dimensions()
    formulas.reset_dimensions()
    rows = []
    for shown, typed in zip(values.iter_rows(), formulas.iter_rows(), strict=True):
        rows.append(list(map(_cell, shown, typed)))
        height, width = max(height, len(rows)), max(width, len(shown))
        if height > _MAX_ROWS or width > _MAX_COLS or height * width > _MAX_CELLS:
            raise ReadError(_TOO_LARGE)
    rows += [[] for _ in range(height - len(rows) if rows else 0)]
    return Sheet(values.title, [row + [_Cell()] * (width - len(row)) for row in rows], at_corner)


def _cell(shown: Any, typed: Any) -> _Cell:
    value = shown.value
    if value is None and typed.data_type == "f" and shown.data_type == "n":
        value = "#FORMULA!"  # its result was never saved
    text = "" if value is None else re.sub(r"\s+", " ", plain(str(value)[:200])).strip()
    sides = [getattr(shown.border, side, None) for side in ("left", "right")]
    return _Cell(text, *(bool(side and side.style) for side in sides))


def _bordered_span(row: Sequence[_Cell]) -> slice | None:
    lefts = [index for index, cell in enumerate(row) if cell.left]
    rights = [index for index, cell in enumerate(row) if cell.right]
    return slice(lefts[0], rights[-1] + 1) if lefts and rights else None


def _is_board_row(row: Sequence[str]) -> bool:
    return all(map(is_cell, row))


def _count_clues(rows: Iterable[Sequence[str]]) -> int:
    return sum(bool(text) and is_cell(text) for row in rows for text in row)


def _empty_mark(rows: Iterable[Sequence[str]]) -> str:
    return next((text for row in rows for text in row if is_empty_mark(text)), ".")


def _marks_every_cell(rows: Sequence[Sequence[str]]) -> bool:
    """Whether the empty cells are marked, so that blank ones lie outside the board."""
    rows = [row for row in rows if any(row) and _is_board_row(row)]
    starts = {next(index for index, text in enumerate(row) if text) for row in rows}
    solid = all("\t\t" not in "\t".join(row).strip("\t") for row in rows)
    return solid and len(starts) == 1 and any(is_empty_mark(text) for row in rows for text in row)
