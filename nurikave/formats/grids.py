"""Grids as people type them and spreadsheets save them, with titles and size headers."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from nurikave.formats.cells import size_of
from nurikave.formats.cursor import Cursor
from nurikave.formats.doubts import (
    AS_CLUE_LIST,
    blank_margin,
    doubt_about,
    doubt_about_blanks,
    ends_as_clue_list,
    question_mark_warning,
)
from nurikave.formats.grid_blocks import Block, read_blocks
from nurikave.formats.grid_headers import board_of, header_length
from nurikave.formats.grid_separators import separator_of, split_rows
from nurikave.formats.parsed import Found, Parsed, ReadError, attempt
from nurikave.formats.titles import Heading, label_of
from nurikave.puzzle import MAX_SIDE, Puzzle


def read(
    cursor: Cursor, heading: Heading, starts_other: Callable[[str], object]
) -> Iterator[Found]:
    for group in _groups(read_blocks(cursor, heading, starts_other)):
        if isinstance(group, ReadError):
            yield group
        elif doubt := _doubt_about(group):
            yield doubt
        else:
            yield from (
                attempt(block.lines[0].number, _parsed, block, cursor.options.is_one_puzzle)
                for block in group
            )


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
    if block.title.line or _has_own_size(block) or _is_whole(earlier):
        return False
    # Boards of one file are mostly alike, and not much wider than they are tall.
    (low, high), width = sorted(map(_height, (earlier, block))), _width(block)
    return width >= 3 and (2 * low <= width if low == high else low < 0.7 * width)


def _has_own_size(block: Block) -> bool:
    return bool(header_length(block.lines)) and _width(block) > 2 >= _width(block, row=0)


def _is_whole(block: Block) -> bool:
    """A frame or a stated size shows where it ends, and any that lacks rows is refused for that."""
    return bool(block.title.size) or block.lines[-1].is_rule or _has_own_size(block)


def _height(block: Block) -> int:
    return sum(not line.is_rule for line in block.lines)


def _doubt_about(group: Sequence[Block]) -> ReadError | None:
    for block in group[1:]:
        if block.glued:
            return ReadError(
                "this line could be inside one grid or between two: "
                "remove it, or put a blank line above it",
                block.title.line or block.lines[0].number,
            )
    if len(group) > 1:
        gap = group[1].lines[0].number - 1
        return ReadError(
            f"these rows could be one grid or a puzzle each, parted at line {gap}: "
            "remove the lines between them, or give each a title",
            group[0].lines[0].number,
        )
    return None


def _width(block: Block, row: int = -1) -> int:
    lines = [line for line in block.lines if not line.is_rule]
    try:
        return len(split_rows([lines[row]])[0].cells)
    except ReadError:
        return 0


def _parsed(block: Block, is_meant: bool) -> Parsed:
    if block.mention.refusal:
        raise ReadError(block.mention.refusal)
    try:
        rows, clues, is_stated = board_of(block.lines, block.title.size)
    except ReadError as fault:
        cause = str(fault)
        if ends_as_clue_list([line.text for line in block.lines]):
            cause = f"this looks like a list of clues: {AS_CLUE_LIST}. As a grid: {cause}"
        elif fault.line == block.lines[0].number and re.search(r"[^\W\d]{4}", block.lines[0].text):
            cause += ". If this line is a title, start it with #"
        raise ReadError(cause, fault.line, block.title.id) from None
    height, width = size_of(rows)
    warning, margin = question_mark_warning(rows), None
    if not is_stated:
        is_spaced = separator_of(block.lines) is None and " " in block.lines[-1].text.strip()
        doubt = None if is_meant else doubt_about(rows, is_spaced)
        if block.had_blanks:
            warning = f"each blank is read as an empty cell, which makes the board {height}×{width}"
            doubt = doubt_about_blanks(clues, height, width) or doubt
        if doubt:
            remedy = f"If the board is {height}×{width}, put {height}x{width} above it"
            raise ReadError(f"{doubt}. {remedy}")
        margin = blank_margin(rows)
    kind, hinted, _ = block.mention
    return Parsed(
        height,
        width,
        clues,
        kind,
        block.title.id,
        hinted=hinted,
        warning=warning,
        blank_margin=margin,
    )
