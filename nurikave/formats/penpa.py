"""Penpa links: a drawing, which is a puzzle of ours only if it is numbers on a plain rectangle."""

import base64
import json
import re
import zlib
from html import escape
from itertools import accumulate, pairwise, product
from typing import Any
from urllib.parse import unquote

from nurikave.board import WALL, Cell, Clue, Shading, cell_name, clue_text
from nurikave.formats.cells import number_in, plain
from nurikave.formats.parsed import (
    MAX_TEXT,
    TOO_LONG,
    Genre,
    Parsed,
    ReadError,
    quoted,
    stated_size,
)
from nurikave.formats.titles import genre_in
from nurikave.kinds import ANY_KIND_TITLE, KIND_NAMES, KINDS, Kind
from nurikave.locales import DEFAULT_LANGUAGE, catalogue_of, languages
from nurikave.puzzle import Puzzle
from nurikave.wording import printable

_HEADER, _MARGINS, _QUESTION, _CELLS, _TAGS = 0, 1, 3, 5, 17  # lines of the unpacked text
_VIEW, _DIAGONALS, _TITLE, _RULES = slice(4, 7), slice(11, 15), 15, 18  # fields of the header
_STANDARD_DIGITS = str.maketrans("-_ ", "+/+")  # Penpa writes those, and other programs change them
_PADDING = 2  # cells around the canvas, which are numbered too
_NUMBERS = ("zN", "number")
_HISTORY = ("zR", "zU", "z8", "command_redo", "command_undo", "command_replay")
_DRAWINGS = {
    "zS": "shaded cells",
    "z1": "corner numbers",
    "zY": "symbols",
    "zL": "lines",
    "zE": "edges",
    "zW": "walls",
    "zC": "cages",
    "z6": "cages",
    "z4": "erased grid lines",
}
_CENTRED = ("1", "5", "6", "10")  # a number's sizes; other modes are arrows, Tapa clues or text
_PLAIN_TAGS = ("puzzlehunt", "noconflict", "non-alphanumeric", "classic")
_CHANGED_RULES = r"\b(variant|variation|additionally|in addition|(extra|additional) rules?)\b"

_SITE = "https://swaroopg92.github.io/penpa-edit/"
_CELL_PIXELS = 38
_LONGEST_NAME = 400
# Penpa looks into each of these, so they must be there even when empty.
_LAYERS = (
    "{zR:{z_:[]},zU:{z_:[]},z8:{z_:[]},zS:{},zN:%s,z1:{},zY:{},zF:{},z2:{},zT:[],z3:[],zD:[],"
    "z0:[],z5:[],zL:{},zE:{},zW:{},zC:{},z4:{},z6:[],z7:[]}"
)


def decode(link: str) -> Parsed:
    lines = dict(enumerate(_unpack(link).split("\n")))
    header = lines[_HEADER].split(",")
    if header[0] != "square":
        raise ReadError(f"the Penpa board is {quoted(header[0])}, not a square grid")
    if len(header) < 3 or _QUESTION not in lines:
        raise ReadError("the Penpa link is damaged: it holds no board")
    if "1" in header[_DIAGONALS]:
        raise ReadError("the Penpa board has Sudoku lines, which change the rules")
    kind, genre = _kind(dict(enumerate(header)), lines.get(_TAGS, ""))
    cells = _as_shown(_cells(header, lines), *header[_VIEW])
    last_row, last_col = max(cells.values())
    clues = _clues(_value(lines[_QUESTION], dict), cells)
    return Parsed(last_row + 1, last_col + 1, clues, kind, genre)


def encode(
    puzzle: Puzzle,
    title: str,
    author: str,
    solution: Shading | None,
    language: str = DEFAULT_LANGUAGE,
) -> str:
    """A link that opens in solver mode. With a solution, Penpa checks the solver's shading."""
    width = puzzle.cols + 2 * _PADDING
    keys = {
        (row, col): (row + _PADDING) * width + col + _PADDING
        for row in range(puzzle.rows)
        for col in range(puzzle.cols)
    }
    numbers = {keys[cell]: [clue_text(clue), 1, "1"] for cell, clue in puzzle.clues.items()}
    lines = [
        _header(puzzle, title, author, language),
        "[0,0,0,0]",  # margins
        '["1","2","1"]~zS~["",1]',  # a plain grid in a frame, and the tool that shades dark grey
        _LAYERS % _compact(numbers),
        "",  # the solver's marks
        _compact([after - before for before, after in pairwise([0, *keys.values()])]),
        "[]",  # no tool is hidden
        _compact({"sol_surface": solution is not None}),  # other marks are then only notes
        '"x"',  # no running clock
        '"x"',  # not a contest
        "[3,1,4]",  # the version of Penpa whose links these follow
        "",  # the tools' settings stay Penpa's own
        '"x"',  # and so does the theme
        "0",  # no custom colours, so their two layers are blank
        _LAYERS % "{}",
        "x",
        "{}",  # no other form of answer counts
        _compact([puzzle.kind]),
        "false",  # no message of our own for the solver
    ]
    link = f"{_SITE}#m=solve&p=" + _pack("\n".join(lines))
    if solution is None:
        return link
    # Penpa compares this as text with its own: shaded cells sorted as text, and five other lists.
    walls = sorted(str(key) for (row, col), key in keys.items() if solution[row][col] == WALL)
    return f"{link}&a={_pack(_compact([walls, [], [], [], [], []]))}"


def _header(puzzle: Puzzle, title: str, author: str, language: str) -> str:
    rows, cols = puzzle.rows, puzzle.cols
    height, width = rows + 2 * _PADDING, cols + 2 * _PADDING
    # Penpa numbers all cells, and then each one's lower right corner, lower edge and right edge.
    block = {(1, 1): 0, (0, 0): 1, (0, 1): 2, (1, 0): 3}[rows % 2, cols % 2]
    centre = (block * height + (height - 1) // 2) * width + (width - 1) // 2
    canvas = f"{(cols + 1) * _CELL_PIXELS},{(rows + 1) * _CELL_PIXELS},{centre},{centre}"
    rules = _rules(puzzle.kind, language, has_unknown_clue=None in puzzle.clues.values())
    words = f"Title: {_as_text(title)},Author: {_as_text(author)},,{_as_text(rules)}"
    return f"square,{cols},{rows},{_CELL_PIXELS},0,1,1,{canvas},0,0,0,0,{words},OFF,false"


def _rules(kind: Kind, language: str, has_unknown_clue: bool) -> str:
    catalogue = catalogue_of(language)
    unknown = catalogue.say("unknown-clue-rule") if has_unknown_clue else None
    return catalogue.paragraph(catalogue.say("rules", kind=kind), unknown)


def _are_our_rules(rules: str) -> bool:
    """As `_kind` reads them, with no commas."""
    choices = product(KINDS, languages(), (False, True))
    return any(rules.rstrip() == _rules(*choice).replace(",", " ") for choice in choices)


def _as_text(words: str) -> str:
    """Penpa spells out a z and what follows, takes %2C for a comma, and shows the rest as HTML."""
    html = escape(printable(words[:_LONGEST_NAME]), quote=False).replace("%2C", "&#37;2C")
    return re.sub("z(?=[A-Z0-9_])", "zZ", html).replace(",", "%2C")


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _pack(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(), 9, -zlib.MAX_WBITS)).decode()


def _unpack(link: str) -> str:
    payload = re.search(r"[?#&]p=([^&#]*)", link, re.IGNORECASE)
    if payload is None:
        raise ReadError("the Penpa link holds no puzzle: it has no p=")
    digits = unquote(payload[1]).rstrip(".!?=").translate(_STANDARD_DIGITS)
    unpacker = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        data = unpacker.decompress(
            base64.b64decode(digits + "=" * (-len(digits) % 4)), MAX_TEXT + 1
        )
    except (ValueError, zlib.error):
        raise ReadError("the Penpa link is damaged or cut short: it does not unpack") from None
    if len(data) > MAX_TEXT:
        raise ReadError(f"{TOO_LONG}, also after unpacking")
    if not unpacker.eof:
        raise ReadError("the Penpa link is cut short")
    return data.decode("utf-8", "replace")


def _value(line: str, expected: type) -> Any:
    """A line's JSON, in which Penpa shortens common words to a bare z and one character."""

    def spell(match: re.Match[str]) -> str:
        return "null" if match[0] == "zO" else f'"{match[0]}"' if match[0][0] == "z" else match[0]

    try:
        value = json.loads(re.sub(r'"(?:[^"\\]|\\.)*+"?|z\w', spell, line))
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, expected):
        raise ReadError(f"the Penpa link is damaged at {quoted(line)}")
    return value


def _kind(header: dict[int, str], tag_line: str) -> tuple[Kind | None, Genre]:
    title, rules = (
        re.sub("%2[C-F]", " ", header.get(field, "")).replace("zZ", "z")
        for field in (_TITLE, _RULES)
    )
    tags = {tag.lower().replace("zz", "z") for tag in re.findall(r'"([^"]*)"', tag_line)}
    tags = tags.difference(_PLAIN_TAGS) if tag_line.startswith("[") else set()
    if others := sorted(tags - KIND_NAMES.keys()):
        raise ReadError(f"the Penpa link is tagged {quoted(others[0])}, not plain {ANY_KIND_TITLE}")
    if changed := re.search(_CHANGED_RULES, rules, re.IGNORECASE):
        raise ReadError(f"the Penpa link's rules say {changed[0]!r}, so they seem to be changed")
    kinds = {KIND_NAMES[tag] for tag in tags}
    named = genre_in(title.removeprefix("Title:"))
    is_other = named.variant or (named.stated | named.mentioned) - kinds
    if tags and is_other and _are_our_rules(rules):
        named = Genre()  # the link says in full what it is, so its title is only a name
    genre = named | Genre(frozenset(kinds))
    return next(iter(kinds), None), genre if tags else genre | genre_in(rules)


def _as_shown(cells: dict[str, Cell], angle: str = "0", *mirrors: str) -> dict[str, Cell]:
    """Penpa turns a board clockwise, and then mirrors it left to right and top to bottom."""
    if angle not in ("0", "90", "180", "270"):
        raise ReadError(f"the Penpa board is turned by {quoted(angle)} degrees: set it upright")
    for _ in range(int(angle) // 90):
        last_row, _ = max(cells.values())
        cells = {key: (col, last_row - row) for key, (row, col) in cells.items()}
    (last_row, last_col), across, down = max(cells.values()), mirrors[:1], mirrors[1:]
    return {
        key: (last_row - row if "-1" in down else row, last_col - col if "-1" in across else col)
        for key, (row, col) in cells.items()
    }


def _cells(header: list[str], lines: dict[int, str]) -> dict[str, Cell]:
    """The board's cells by Penpa's numbers for them."""
    margins = _value(lines[_MARGINS], list) or [0, 0, 0, 0]
    if len(margins) != 4 or not all(type(margin) is int and margin >= 0 for margin in margins):
        raise ReadError("the Penpa link is damaged in its margins")
    top, bottom, left, right = margins
    height, width = stated_size(header[2], header[1])
    rows, cols = stated_size(str(height - top - bottom), str(width - left - right))
    cells = {
        (row + top + _PADDING) * (width + 2 * _PADDING) + col + left + _PADDING: (row, col)
        for row in range(rows)
        for col in range(cols)
    }
    steps = _value(lines[_CELLS], list) if lines.get(_CELLS, "").startswith("[") else []
    if steps and not (all(type(s) is int for s in steps) and set(accumulate(steps)) == set(cells)):
        raise ReadError("the Penpa board is not a plain rectangle: cells are added or removed")
    return {str(key): cell for key, cell in cells.items()}


def _clues(question: dict[str, Any], cells: dict[str, Cell]) -> dict[Cell, Clue]:
    for name, drawn in question.items():
        if drawn and name not in _NUMBERS + _HISTORY:
            drawing = _DRAWINGS.get(name, "more than numbers")
            raise ReadError(f"the Penpa board has {drawing}, which may change the rules")
    numbers = next((question[name] for name in _NUMBERS if name in question), None)
    if not isinstance(numbers, dict):
        raise ReadError("the Penpa link is damaged: it has no layer of numbers")
    clues: dict[Cell, Clue] = {}
    for key, entry in numbers.items():
        if not (isinstance(entry, list) and len(entry) >= 3):
            raise ReadError("the Penpa link is damaged in its numbers")
        text = plain(str(entry[0])).strip() if isinstance(entry[0], str | int) else "a list"
        if not text:
            continue
        if key not in cells:
            raise ReadError(f"the Penpa board has {quoted(text)} outside its cells")
        if entry[2] not in _CENTRED or not (text == "?" or number_in(text)):
            raise ReadError(f"{cell_name(cells[key])} holds {quoted(text)}, not a plain clue")
        clues[cells[key]] = number_in(text)
    return clues
