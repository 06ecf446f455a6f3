"""Grids as people type them and spreadsheets save them, with titles and size headers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from nurikave.formats.cursor import Cursor
from nurikave.formats.grid_blocks import Block, read_blocks
from nurikave.formats.grid_headers import board_of, header_length
from nurikave.formats.grid_separators import split_rows
from nurikave.formats.parsed import Found, Parsed, ReadError, attempt
from nurikave.formats.titles import Heading, label_of
from nurikave.puzzle import MAX_SIDE, Puzzle

_FEWEST_SPREAD_ROWS, _NARROWEST_SPREAD_ROW = 3, 4


def read(
    cursor: Cursor, heading: Heading, starts_other: Callable[[str], object]
) -> Iterator[Found]:
    for group in _groups(read_blocks(cursor, heading, starts_other)):
        if isinstance(group, ReadError):
            yield group
        elif doubt := _doubt_about(group):
            yield doubt
        else:
            yield from (attempt(block.lines[0].number, _parsed, block) for block in group)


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


def _groups(blocks: Iterable[Block | ReadError]) -> Iterator[list[Block] | ReadError]:
    """Blocks, gathered where they might be the pieces of one grid."""
    group: list[Block] = []
    for block in blocks:
        if group and isinstance(block, Block):
            if _is_header_of(group[-1], block):
                header = group.pop()
                block = replace(header, lines=[*header.lines, *block.lines], mention=block.mention)
            if not group or (len(group) < MAX_SIDE and _may_continue(group[-1], block)):
                group.append(block)
                continue
        if group:
            yield group
        group = [block] if isinstance(block, Block) else []
        if isinstance(block, ReadError):
            yield block
    if group:
        yield group


def _is_header_of(header: Block, block: Block) -> bool:
    is_bare = header_length(header.lines) == len(header.lines) and _width(header) <= 2
    return is_bare and not (header.title.size or block.title.sure) and _width(block) > 2


def _may_continue(earlier: Block, block: Block) -> bool:
    if block.title.sure or _width(earlier) != _width(block):
        return False
    if block.glued:
        return not (earlier.title.line and len(earlier.lines) == len(block.lines))
    return len(earlier.lines) == len(block.lines) == 1 and block.title.line is None


def _doubt_about(group: Sequence[Block]) -> ReadError | None:
    for block in group[1:]:
        if block.glued:
            return ReadError(
                "this line could be inside one grid or between two: "
                "remove it, or put a blank line above it",
                block.title.line or block.lines[0].number,
            )
    if len(group) >= _FEWEST_SPREAD_ROWS and _width(group[0]) >= _NARROWEST_SPREAD_ROW:
        return ReadError(
            "these rows could be one grid or a puzzle each: "
            "remove the lines between them, or give each a title",
            group[0].lines[0].number,
        )
    return None


def _width(block: Block) -> int:
    last = [line for line in block.lines if not line.is_rule][-1:]
    try:
        return len(split_rows(last)[0].cells)
    except ReadError:
        return 0


def _parsed(block: Block) -> Parsed:
    if block.mention.refusal:
        raise ReadError(block.mention.refusal)
    try:
        size, clues = board_of(block.lines, block.title.size)
    except ReadError as fault:
        raise ReadError(str(fault), fault.line, block.title.id) from None
    return Parsed(*size, clues, block.mention.kind, block.title.id, hinted=block.mention.hinted)
