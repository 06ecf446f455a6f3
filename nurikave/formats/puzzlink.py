"""Links of puzz.link, pzv.jp and their mirrors: ``?KIND/COLUMNS/ROWS/BODY``."""

import re

from nurikave.board import Cell, Clue, cell_name
from nurikave.errors import InputError
from nurikave.formats.parsed import Parsed, ReadError, quoted, stated_kind, stated_size
from nurikave.puzzle import Puzzle

# A clue's prefix, how many hex digits follow it, and what is added to them.
_NUMBERS = {
    "": (1, 0),
    "-": (2, 0),
    "+": (3, 0),
    "=": (3, 4096),
    "@": (3, 8192),
    "%": (3, 8192),  # as it was written until 2022
    "*": (4, 12240),
    "$": (5, 77776),
}
_SKIPS = "ghijklmnopqrstuvwxyz"
_TOKEN = re.compile(
    "|".join(f"{re.escape(sign)}[0-9a-f]{{{size}}}" for sign, (size, _) in _NUMBERS.items()) + "|."
)


def decode(link: str) -> Parsed:
    if "/" not in link.partition("?")[2] and "%2f" in link.lower():
        link = _unquote(link)
    if re.search(r"(?i)[?&](v:[\w-]*/)?pzprv3", link):
        return decode_file(link)
    query = _query(link.lower())
    if re.search(r"[?&]variant=(?!(false|0)?(&|$))", link.lower()):
        raise ReadError("the link's variant= says that the rules are changed")
    name, *parts = query.split("/")
    if not name or name.isdecimal():
        raise ReadError("the link names no kind: expected KIND/COLUMNS/ROWS/BODY")
    kind = stated_kind(re.sub(r"_(edit|play|test)$|^m\+", "", name))
    if parts and _unquote(parts[0]).startswith("v:"):
        raise ReadError("the link's v: flag says that the rules are changed: a variant")
    if parts and parts[0].isalpha():
        raise ReadError(f"the link has the flag {quoted(parts[0])}, which may change the rules")
    if len(parts) < 2:
        raise ReadError("the link ends before the board's size: expected KIND/COLUMNS/ROWS/BODY")
    rows, cols = stated_size(parts[1], parts[0])
    body, *rest = parts[2:] or [""]
    if extra := [part for part in rest if part.strip(".!?:*_") and part[0] != "@"]:
        raise ReadError(f"the link goes on after its clues, with {quoted(extra[0])}")
    try:
        return Parsed(rows, cols, _clues(body, rows, cols), kind)
    except ReadError:
        if "%" not in body:
            raise
        return Parsed(rows, cols, _clues(_unquote(body), rows, cols), kind)  # a mailer's escapes


def decode_file(link: str) -> Parsed:
    """A link that holds a whole pzprv3 file, with / between its lines."""
    from nurikave.formats import pzprv3

    parameters, mark, file = re.split(r"(?i)((?:v(?::|%3A)[\w-]*/)?pzprv3)", link, maxsplit=1)
    lines = _unquote(mark + file).split("/")
    return pzprv3.decode(["v:"] if "variant=" in parameters.lower() else lines)


def write(puzzle: Puzzle) -> str:
    body, next_index = "", 0
    for (row, col), clue in puzzle.clues.items():
        index = row * puzzle.cols + col
        body += _skip_text(index - next_index) + _clue_text(clue, (row, col))
        next_index = index + 1
    body += _skip_text(puzzle.rows * puzzle.cols - next_index)
    end = "/" if body.endswith(".") else ""  # or a chat would take it for a full stop
    return f"https://puzz.link/p?{puzzle.kind}/{puzzle.cols}/{puzzle.rows}/{body}{end}\n"


def _query(link: str) -> str:
    """From the kind on, without the parameters that editors and trackers add."""
    if kanpen := re.search(r"(?<!\w)(\w+)\.html\?pzpr=/?(.*)", link):
        return f"{kanpen[1]}/{kanpen[2]}"
    address, mark, query = link.rstrip("?").partition("?")
    parameters = (query if mark else address).partition("#")[0].split("&")
    return next((part for part in parameters if not re.match(r"\w+=", part)), "")


def _clues(body: str, rows: int, cols: int) -> dict[Cell, Clue]:
    clues: dict[Cell, Clue] = {}
    index, cells = 0, rows * cols
    for match in _TOKEN.finditer(body):
        token = match[0]
        if index == cells and not body[match.start() :].strip(".!?:*_"):
            break  # the punctuation of the sentence around the link
        if token in _SKIPS:
            index += _SKIPS.index(token) + 1
        else:
            cell = divmod(index, cols)
            clues[cell] = _clue(token, cell)
            index += 1
        if index > cells:
            raise ReadError(f"the link holds more than the {cells} cells of a {rows}×{cols} board")
    if 0 < index < cells:
        raise ReadError(f"the link is cut short: it holds {index} of the board's {cells} cells")
    return clues


def _clue(token: str, cell: Cell) -> Clue:
    if token == ".":
        return None
    if len(token) == 1 and token not in "0123456789abcdef":
        raise ReadError(f"the link is damaged: {token!r} at {cell_name(cell)} gives no clue")
    sign, digits = ("", token) if len(token) == 1 else (token[0], token[1:])
    return int(digits, 16) + _NUMBERS[sign][1]


def _clue_text(clue: Clue, cell: Cell) -> str:
    if clue is None:
        return "."
    for sign, (size, offset) in _NUMBERS.items():
        if clue - offset < 16**size:
            return f"{sign}{clue - offset:0{size}x}"
    raise InputError(f"the clue at {cell_name(cell)} is too large for a link")


def _skip_text(cells: int) -> str:
    full, rest = divmod(cells, len(_SKIPS))
    return _SKIPS[-1] * full + (_SKIPS[rest - 1] if rest else "")


def _unquote(text: str) -> str:
    return re.sub(r"%([0-7][0-9a-fA-F])", lambda escape: chr(int(escape[1], 16)), text)
