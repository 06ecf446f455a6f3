"""The XML files of PencilBox and LEGUP."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from nurikave.board import Cell, Clue, cell_name
from nurikave.formats.cursor import Cursor
from nurikave.formats.parsed import (
    MAX_DEPTH,
    MAX_TEXT,
    TOO_DEEP,
    TOO_LONG,
    Found,
    Parsed,
    ReadError,
    attempt,
    quoted,
    stated_kind,
    stated_size,
    whole_number,
)

_ROOT = re.compile(r"<([\w.]{0,40}legup|puzzle)[\s>]", re.IGNORECASE)
_PENCILBOX_UNKNOWN = -3


def read(cursor: Cursor) -> Iterator[Found]:
    first = cursor.number
    while cursor.waiting <= MAX_TEXT and cursor.fill():
        pass
    text = cursor.buffer[cursor.position : cursor.position + MAX_TEXT + 1]
    root = _ROOT.search(text)
    end = root and re.search(rf"</{re.escape(root[1])}\s*>", text)
    if end:
        text = text[: end.end()]
        cursor.move_to(cursor.position + len(text))
    else:
        cursor.skip(re.compile(".+", re.DOTALL))
    yield attempt(first, _decode, text, first)


def _decode(text: str, first: int) -> Parsed:
    root = _parse(text, first)
    if root.tag == "legup":
        return _legup(_only(root, "puzzle"))
    if root.tag == "puzzle":
        return _pencilbox(root)
    raise ReadError(f"this XML starts with {quoted(root.tag)}: it is neither PencilBox nor LEGUP")


def _parse(text: str, first: int) -> Element:
    """The tree, with its names in lower case."""
    if len(text) > MAX_TEXT:
        raise ReadError(TOO_LONG)
    text = re.sub(r"(?i)^<\?xml[^>\n]*\?>", "", text.lstrip())  # XML allows it in lower case only
    try:
        root: Element = fromstring(text, forbid_dtd=True)
    except DefusedXmlException:
        raise ReadError("XML with a DOCTYPE is refused: entities are never expanded") from None
    except ParseError as error:
        cause = f"this is not valid XML: {ErrorString(error.code)}"
        raise ReadError(cause, first + error.position[0] - 1) from None
    except ValueError:
        raise ReadError("this is not valid XML: it holds characters that are not text") from None
    level = [root]
    for _ in range(MAX_DEPTH):
        for element in level:
            element.tag = re.split("[}.]", element.tag)[-1].lower()  # without namespace or package
            element.attrib = {name.lower(): value for name, value in element.items()}
        level = [child for element in level for child in element]
    if level:
        raise ReadError(TOO_DEEP)
    return root


def _pencilbox(puzzle: Element) -> Parsed:
    kind = stated_kind(name) if (name := puzzle.get("type")) else None
    header = _only(puzzle, "size")
    size = stated_size(header.get("row"), header.get("col"))
    numbers = _by_cell(
        ((_number(cell, "r") - 1, _number(cell, "c") - 1), _number(cell, "n"))
        for cell in _children(_only(puzzle, "board"), "number")
    )
    clues: dict[Cell, Clue] = {}
    for cell, number in numbers.items():
        if number < _PENCILBOX_UNKNOWN:
            raise ReadError(f"{cell_name(cell)} holds {number}, which means nothing in PencilBox")
        if number > 0 or number == _PENCILBOX_UNKNOWN:
            clues[cell] = number if number > 0 else None
    _require_on_board(numbers, size)
    return Parsed(*size, clues, kind)


def _legup(puzzle: Element) -> Parsed:
    kind = stated_kind(name) if (name := puzzle.get("name")) else None
    board = _only(puzzle, "board")
    side = board.get("size")
    size = stated_size(board.get("height", side), board.get("width", side))
    numbers = _by_cell(
        ((_number(cell, "y"), _number(cell, "x")), _number(cell, "value"))
        for cells in board.findall("cells") or [board]
        for cell in _children(cells, "cell")
    )
    _require_on_board(numbers, size)
    return Parsed(*size, {cell: number for cell, number in numbers.items() if number > 0}, kind)


def _only(parent: Element, tag: str) -> Element:
    found = parent.findall(tag)
    if len(found) != 1:
        raise ReadError(f"<{parent.tag}> needs one <{tag}>, and has {len(found)}")
    return found[0]


def _children(parent: Element, tag: str) -> list[Element]:
    for child in parent:
        if child.tag != tag:
            raise ReadError(f"the board holds {quoted(child.tag)}, which may change the rules")
    return list(parent)


def _number(element: Element, name: str) -> int:
    return whole_number(element.get(name), f"the {name} of a <{element.tag}>")


def _by_cell(entries: Iterable[tuple[Cell, int]]) -> dict[Cell, int]:
    numbers: dict[Cell, int] = {}
    for cell, number in entries:
        if numbers.setdefault(cell, number) != number:
            raise ReadError(f"{cell_name(cell)} is given twice, as {numbers[cell]} and {number}")
    return numbers


def _require_on_board(cells: Iterable[Cell], size: tuple[int, int]) -> None:
    for row, col in cells:
        if not (0 <= row < size[0] and 0 <= col < size[1]):
            raise ReadError(f"{cell_name((row, col))} is outside the {size[0]}×{size[1]} board")
