"""Cutting a text into blocks of lines, each of which should be one grid."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from nurikave.formats.cells import is_empty_mark
from nurikave.formats.cursor import Cursor
from nurikave.formats.grids.lines import Line, Role, lines_of
from nurikave.formats.grids.separators import separator_of, width_of
from nurikave.formats.titles import Title, title_of

_TWO_NUMBERS = re.compile(r" *(\d{1,9}) +(\d{1,9})")


class Block(NamedTuple):
    lines: Sequence[Line]
    title: Title
    is_glued: bool  # only text parts it from the block before, and no blank line


def blocks_of(cursor: Cursor) -> Iterator[Block]:
    """Those up to the first line of another format. The text after the last is left as a title."""
    is_glued = False
    for is_grid, group in groupby(
        lines_of(cursor), lambda line: line.role in (Role.ROW, Role.RULE)
    ):
        run = list(group)
        if is_grid and not _is_stray(run, cursor):
            for index, lines in enumerate(_grids_in(run)):
                yield Block(lines, cursor.heading.take_title(), is_glued and not index)
                cursor.start_puzzle()
                is_glued = True
            continue
        for line in run:
            if line.role is Role.TEXT:
                cursor.heading.lines.append((line.number, line.text))
            else:
                is_glued = False


def _is_stray(run: list[Line], cursor: Cursor) -> bool:
    """A blank line with a tab in it, or an empty row above the first link of a table."""
    if len(run) > 1 or run[0].text.strip(" \t,;") or title_of(cursor.heading.lines).size:
        return False
    is_above_other = cursor.number == run[0].number + 1 and cursor.peek() is not None
    return is_above_other or run[0].text.strip(" ") == "\t"


def _grids_in(run: list[Line]) -> Iterator[list[Line]]:
    """A run of lines, cut where a rule or a size stands between two grids."""
    separator = separator_of(run)
    if separator == "|":
        yield from _boxes_in(run)
        return
    padding = "" if separator == "\t" else " \t"
    if separator and _marks_every_empty_cell(run, separator):
        padding = f" \t{separator}"  # so a line of nothing but separators is no row
    # Among compact rows that write - or _ for empty cells, ----- is an empty row.
    words = (line.text.strip() for line in run if line.role is Role.ROW)
    marks = {mark for word in words if not re.search(r"[\s,;]", word) for mark in word}

    def is_gap(line: Line) -> bool:
        if line.role is Role.RULE:
            return len(drawn := set(line.text.strip())) > 1 or not drawn <= marks
        return bool(padding) and not line.text.strip(padding)

    for gap, lines in groupby(run, is_gap):
        if not gap:
            yield from _parted_at_sizes([line._replace(role=Role.ROW) for line in lines])


def _parted_at_sizes(lines: list[Line]) -> Iterator[list[Line]]:
    """A contest's input has a size above each grid, no gap between them, and 0 0 at the end."""
    start = 0
    while size := _TWO_NUMBERS.fullmatch(lines[start].text):
        end = start + 1 + int(size[1])
        is_next = end < len(lines) and _TWO_NUMBERS.fullmatch(lines[end].text)
        if not is_next or not width_of(lines[end - 1]) == int(size[2]) != 2:
            break
        yield lines[start:end]
        start = end
    if not (start and [line.text.split() for line in lines[start:]] == [["0", "0"]]):
        yield lines[start:]


def _marks_every_empty_cell(run: Sequence[Line], separator: str) -> bool:
    rows = (line.text.strip(f" {separator}") for line in run if line.role is Role.ROW)
    cells = [cell.strip() for row in rows if row for cell in row.split(separator)]
    return all(cells) and 2 * sum(map(is_empty_mark, cells)) > len(cells)


def _boxes_in(run: list[Line]) -> list[list[Line]]:
    boxes: list[list[Line]] = [[]]
    for line in run:
        if line.role is Role.RULE and boxes[-1] and boxes[-1][-1].role is Role.RULE:
            boxes.append([])
        if line.text.strip():
            boxes[-1].append(line)
    return [box for box in boxes if any(line.role is Role.ROW for line in box)]
