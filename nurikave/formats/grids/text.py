"""Grids in text and CSV. Rows that could as well be something else are refused."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from nurikave.board import Cell, Clue
from nurikave.errors import InputError
from nurikave.formats.cells import (
    Row,
    clues_of,
    clues_within,
    is_clue_list,
    is_empty_mark,
    refuse_unknown_for_empty,
    size_of,
)
from nurikave.formats.cursor import Cursor
from nurikave.formats.grids.blocks import Block, blocks_of
from nurikave.formats.grids.headers import board_of, header_length
from nurikave.formats.grids.lines import FACT, Line, Role
from nurikave.formats.grids.separators import separator_of, width_of
from nurikave.formats.parsed import Extent, Found, Parsed, ReadError, attempt
from nurikave.formats.reading_options import ReadingOptions
from nurikave.formats.sizes import are_one_board
from nurikave.formats.titles import label_of
from nurikave.puzzle import Puzzle

_AS_CLUE_LIST = (
    "give --clue-list row,col,value (in the numbers' order) and --origin 0 or 1, "
    "and --size unless the size is above them"
)
_FRAMED = re.compile(r" *\|.*\|")
_LONGEST_LONE_ROW = 8  # a longer one may be a whole board on one line


def read(cursor: Cursor) -> Iterator[Found]:
    """Each grid waits for the next, which may show that they are the pieces of one."""
    earlier: Block | None = None
    waiting: Found | None = None
    for block in _with_headers(blocks_of(cursor)):
        found = attempt(block.lines[0].number, _parsed, block, cursor.options)
        if earlier and waiting and _may_be_one(earlier, block, waiting, found, cursor.options):
            found = _parting(earlier, block)
        elif waiting:
            yield waiting
        earlier, waiting = block, found
    if waiting:
        yield waiting


def write_text(puzzle: Puzzle) -> str:
    rows = [row.split() for row in puzzle.grid]
    width = max(len(cell) for row in rows for cell in row)
    lines = [" ".join(cell.rjust(width) for cell in row) for row in rows]
    return "\n".join([label_of(puzzle), *lines, ""])


def write_csv(puzzle: Puzzle) -> str:
    # The label starts with #, and is quoted, so that a spreadsheet never takes an id for a formula.
    label = '"' + label_of(puzzle).replace('"', '""') + '"'
    empty = "" if puzzle.cols > 1 else "."  # a blank line would end the grid
    rows = [row.replace(" ", ",").replace(".", empty) for row in puzzle.grid]
    return "\n".join([label, *rows, ""])


def doubt_about(rows: Sequence[Row], is_spaced: bool = False) -> str | None:
    """What else rows of no stated size could be. `is_spaced`: spaces part their cells."""
    cells = [cell for row in rows for cell in row.cells]
    clues = [cell for cell in cells if cell and not is_empty_mark(cell)]
    if len(cells) == 1:
        return "a lone cell could be a stray number, or part of a grid with blanks for empty cells"
    if len(cells) == len(rows):
        return f"these {len(rows)} lines could be one column, or a larger board with a cell a line"
    if is_clue_list(rows):
        return f"these lines could be a list of clues: {_AS_CLUE_LIST}"
    if len(clues) == len(cells):
        return "no cell here is empty, so blanks may stand for empty cells: write a . in each"
    is_plain_row = is_spaced and clues and "0" not in cells and len(cells) <= _LONGEST_LONE_ROW
    if len(rows) == 1 and not is_plain_row:
        return "a lone row could be a stray line, or a larger board on one line"
    return None


def _parsed(block: Block, options: ReadingOptions) -> Parsed:
    lines, title, _ = block
    try:
        rows, is_stated = board_of(lines, title.size)
        size = None if is_stated else options.size
        clues = clues_within(rows, size) if size else {}
        if not size:
            size, clues = size_of(rows), clues_of(rows)
        if not title.kind:
            refuse_unknown_for_empty(clues)
    except ReadError as fault:
        raise ReadError(_explained(fault, lines), fault.line, title.id) from None
    extent = Extent.SHOWN
    if not (is_stated or options.size):
        separator = separator_of(lines)
        is_spaced = separator is None and " " in lines[-1].text.strip()
        doubt = None if options.is_one_puzzle else doubt_about(rows, is_spaced)
        if doubt := (lines[-1].had_blanks and _doubt_about_blanks(clues)) or doubt:
            raise ReadError(
                f"{doubt}. If it is a board, give its size, as --size {size[0]}x{size[1]}"
            )
        is_framed = separator == "|" and all(
            _FRAMED.fullmatch(line.text) for line in _rows_of(block)
        )
        if not is_framed and (lines[-1].had_blanks or any("" in row.cells for row in rows)):
            extent = Extent.OPEN
    return Parsed(*size, clues, title.kind, title.genre, extent, title.id)


def _explained(fault: ReadError, lines: Sequence[Line]) -> str:
    """Why lines are no grid, and what they may be instead."""
    if any(FACT.search(line.text) for line in lines):
        return f"these are ASP facts, a list of clues whose order is not stated: {_AS_CLUE_LIST}"
    rows = [Row(None, re.findall(r"[^\s,;:()\[\]]+", line.text)) for line in lines]
    listed = rows[sum(len(row.cells) < 3 for row in rows[:2]) :]  # past a size and a count
    if len(rows[-1].cells) == 3 and is_clue_list(listed):
        return f"this looks like a list of clues: {_AS_CLUE_LIST}. As a grid: {fault}"
    is_wordy = fault.line == lines[0].number and re.search(r"[^\W\d]{4}", lines[0].text)
    return f"{fault}. If this line is a title, start it with #" if is_wordy else str(fault)


def _doubt_about_blanks(clues: dict[Cell, Clue]) -> str | None:
    """Of a board whose blanks were read as empty cells, one character a cell."""
    if any((row, col + 1) in clues for row, col in clues):
        return "blanks stand for empty cells, and two digits may be one clue: write a . in each"
    if len({col % 2 for _, col in clues}) == 1:  # so a cell may be two characters wide
        return "blanks stand for empty cells, and may part cells too: write a . in each"
    return None


def _with_headers(blocks: Iterable[Block]) -> Iterator[Block]:
    """A size or a number that stands by itself goes with the grid below it."""
    header: Block | None = None
    for block in blocks:
        if header and not block.title.is_sure and _width(block) > 2:
            title = header.title._replace(genre=block.title.genre)
            block = header._replace(lines=[*header.lines, *block.lines], title=title)
        elif header:
            yield header
        is_bare = header_length(block.lines) == len(block.lines) and not block.title.size
        header = block if is_bare and (not separator_of(block.lines) or _width(block) < 3) else None
        if not header:
            yield block
    if header:
        yield header


def _may_be_one(
    upper: Block, lower: Block, above: Found, below: Found, options: ReadingOptions
) -> bool:
    """Whether a blank line, a rule or a remark may have parted one grid in two."""
    if lower.title.is_sure or (width := _width(upper)) != _width(lower):
        return False
    if lower.is_glued:
        return not (upper.title.line and len(upper.lines) == len(lower.lines))
    if _has_own_size(lower) or upper.title.size or _has_own_size(upper):
        return False
    # Boards of one file are mostly alike, and not much wider than they are tall.
    low, high = sorted(len(_rows_of(block)) for block in (upper, lower))
    is_flat = width >= 3 and (2 * low <= width if low == high else low < 0.7 * width)
    if is_flat and not (options.size or lower.title.line or upper.lines[-1].role is Role.RULE):
        return True
    if isinstance(above, Parsed) and isinstance(below, Parsed):
        with suppress(InputError):  # a kind in doubt is told of later
            gap = lower.lines[0].number - upper.lines[-1].number - 1
            return are_one_board(above.puzzle(options.kind), below.puzzle(options.kind), gap)
    return False


def _parting(upper: Block, lower: Block) -> ReadError:
    if lower.is_glued:
        return ReadError(
            "this line could be inside one grid or between two: "
            "remove it, or put a blank line above it",
            lower.title.line or lower.lines[0].number,
        )
    return ReadError(
        f"these rows could be one grid or a puzzle each, parted at line {lower.lines[0].number - 1}"
        ": remove the lines between them, or give each a numbered title",
        upper.lines[0].number,
    )


def _has_own_size(block: Block) -> bool:
    is_narrow = len(re.findall(r"\d+|[,;\t](?!\d)", block.lines[0].text)) <= 2
    return bool(header_length(block.lines)) and is_narrow and _width(block) > 2


def _rows_of(block: Block) -> list[Line]:
    return [line for line in block.lines if line.role is Role.ROW]


def _width(block: Block) -> int:
    return width_of(_rows_of(block)[-1])
