"""The files of the puzz.link editor: ``pzprv3``, the kind, rows, columns, then the clues."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from nurikave.formats import puzzlink
from nurikave.formats.cells import Row, marked_clues
from nurikave.formats.cursor import Cursor
from nurikave.formats.parsed import Found, Parsed, ReadError, attempt, stated_kind, stated_size
from nurikave.kinds import CAVE, Kind
from nurikave.puzzle import MAX_SIDE, Puzzle

_VARIANT = "the file says that the rules are changed: a variant"
_HEADER_LINES = 4
_MARKS_IN_DIGITS = {CAVE: {"0", "1", "2", "-1"}}  # for cells, and then for the lines between them
_NOTES = re.compile(r"info:|history:|https?://|<\w")


def read(cursor: Cursor) -> Iterator[Found]:
    first = cursor.number
    lines = [cursor.take() or ""]
    if is_variant := lines[0].lstrip("> ").startswith("v:") and "/" not in lines[0]:
        lines = [cursor.take() or ""]
    if "/" in lines[0] and not is_variant:
        yield attempt(first, decode, lines[0].split("/"))
        return
    while (line := cursor.peek()) is not None and _belongs(line := line.lstrip("> "), lines):
        cursor.take()
        lines.append(line)  # without an email's quoting
        cursor.require_within_limits()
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
    _require_only_marks(body[size[0] :], size, kind)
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
    if not lines[-1].strip():
        return line.lstrip().startswith(("info:", "history:")) or _lacks_rows(lines)
    if re.match(r"\s*https?://", line):  # old files end with their own link
        return _is_own_link(line, lines)
    return not re.match(r"#+ *[^\W\d]|//", line)


def _is_own_link(link: str, lines: Sequence[str]) -> bool:
    boards = attempt(None, puzzlink.decode, link.strip()), attempt(None, decode, lines)
    return boards[0] == boards[1]


def _lacks_rows(lines: Sequence[str]) -> bool:
    filled = [line.strip() for line in lines[: 3 * MAX_SIDE] if line.strip()]
    height = filled[2] if len(filled) > 2 else "1"
    return height.isdecimal() and len(height) <= 3 and len(filled) < _HEADER_LINES + int(height)


def _require_only_marks(rest: Sequence[Row], size: tuple[int, int], kind: Kind) -> None:
    """Whole blocks of a player's marks may follow the clues, and then the editor's notes."""
    block = list(takewhile(lambda row: not _NOTES.match(row.cells[0]), rest))
    cells = {cell for row in block for cell in row.cells}
    are_marks = cells <= {".", "#", "+"} or cells <= _MARKS_IN_DIGITS.get(kind, set())
    is_whole = len(block) in (size[0], 3 * size[0] - 1, 3 * size[0] + 1)
    if block and not (are_marks and is_whole):
        raise ReadError(
            f"the header says {size[0]}×{size[1]}, but more lines follow, which are no whole "
            "block of a player's marks",
            block[0].line,
        )
