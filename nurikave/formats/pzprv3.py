"""The files of the puzz.link editor: ``pzprv3``, the kind, rows, columns, then the clues."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from nurikave.formats.cells import Row, marked_clues
from nurikave.formats.cursor import Cursor
from nurikave.formats.parsed import (
    MAX_LINES,
    MAX_TEXT,
    TOO_MANY_LINES,
    Found,
    Parsed,
    ReadError,
    attempt,
    stated_kind,
    stated_size,
)
from nurikave.kinds import CAVE, Kind
from nurikave.puzzle import MAX_SIDE, Puzzle

_VARIANT = "the file says that the rules are changed: a variant"
_HEADER_LINES = 4
_MARKS_IN_DIGITS = {CAVE: {"0", "1", "2"}}
_CELLS = re.compile(r"[-+#.\d\s]+")


def read(cursor: Cursor) -> Iterator[Found]:
    first, start = cursor.number, cursor.passed
    lines = [cursor.take() or ""]
    if is_variant := lines[0].lstrip("> ").startswith("v:") and "/" not in lines[0]:
        lines = [cursor.take() or ""]
    if "/" in lines[0] and not is_variant:
        yield attempt(first, decode, lines[0].split("/"))
        return
    while (line := cursor.peek()) is not None and _belongs(line := line.lstrip("> "), lines):
        cursor.take()
        lines.append(line)  # without an email's quoting
        if cursor.passed - start > MAX_TEXT or len(lines) > MAX_LINES:
            cursor.skip_past("\n\n")
            yield ReadError(TOO_MANY_LINES, first)
            return
    yield ReadError(_VARIANT, first) if is_variant else attempt(first, decode, lines, first)


def decode(lines: Sequence[str], first: int | None = None) -> Parsed:
    if lines[0].lstrip("> ").startswith("v:"):
        raise ReadError(_VARIANT)
    filled = [
        Row(first and first + offset, line.split())
        for offset, line in enumerate(lines)
        if line.strip()
    ]
    if len(filled) < _HEADER_LINES:
        raise ReadError("a pzprv3 file starts with pzprv3, the kind, the rows and the columns")
    name, height, width = (" ".join(row.cells) for row in filled[1:_HEADER_LINES])
    kind, size = stated_kind(name), stated_size(height, width)
    if re.search(r'"variant"\s*:\s*(?!null|false)\S', "".join(lines)):
        raise ReadError(_VARIANT)
    body = filled[_HEADER_LINES:]
    _refuse_further_clues(body[size[0] :], size, kind)
    rows = [
        Row(row.line, ["?" if cell == "-" else cell for cell in row.cells])
        for row in body[: size[0]]
    ]
    return Parsed(*size, marked_clues(rows, size), kind)


def write(puzzle: Puzzle) -> str:
    rows = "".join(row.replace("?", "-") + " \n" for row in puzzle.grid)
    return f"pzprv3\n{puzzle.kind}\n{puzzle.rows}\n{puzzle.cols}\n{rows}"


def _belongs(line: str, lines: Sequence[str]) -> bool:
    """Whether the line goes on with the file that has these lines so far."""
    if line.strip().lower().startswith(("pzprv3", "v:", "```")):
        return False
    if not line.strip() or len(lines) < _HEADER_LINES:
        return True
    if lines[-1].strip():  # old files end with their own link, but any other is a further puzzle
        return not re.match(r"\s*https://", line)
    return line.lstrip().startswith(("info:", "history:")) or _lacks_rows(lines)


def _lacks_rows(lines: Sequence[str]) -> bool:
    filled = [line.strip() for line in lines[: 3 * MAX_SIDE] if line.strip()]
    height = filled[2] if len(filled) > 2 else "1"
    return height.isdecimal() and len(height) <= 3 and len(filled) < _HEADER_LINES + int(height)


def _refuse_further_clues(rest: Sequence[Row], size: tuple[int, int], kind: Kind) -> None:
    """Blocks of marks may follow the clues. More clues show that the header is wrong."""
    block = list(takewhile(lambda row: _CELLS.fullmatch("".join(row.cells)), rest))
    cells = {cell for row in block[: size[0]] for cell in row.cells}
    marks = cells <= {".", "#", "+"} or cells <= _MARKS_IN_DIGITS.get(kind, set())
    if block and not (marks and len(block) >= size[0]):
        raise ReadError(
            f"the header says {size[0]}×{size[1]}, but the grid has more rows", block[0].line
        )
