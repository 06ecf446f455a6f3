"""A player's marks, as people save them."""

import json
import re
import unicodedata

from nurikave.board import OPEN, UNDECIDED, Shading
from nurikave.errors import InputError

_DRAWN_CELL = re.compile(r"#+|\d+|[._?]")  # walls are drawn as wide as the widest clue


def parse_marks(text: str) -> Shading:
    """Marks from a line a row, from a JSON list of rows, or from a JSON object with `marks`.

    Cells may be spaced out, as in the boards that the commands draw: there a clue is an open
    cell, and ``_`` an undecided one.

    >>> parse_marks("12 ## _\\n . ?  #")
    ('.#?', '.?#')
    """
    text = unicodedata.normalize("NFKC", text).strip()
    is_json = re.match(r'\{|\[\s*["\[\]]', text)
    lines = _json_rows(text) if is_json else text.splitlines()
    rows = [cells for line in lines if (cells := re.findall(r"[^\s,;\[\]]+", line))]
    if all(len(row) > 1 and all(map(_DRAWN_CELL.fullmatch, row)) for row in rows):
        rows = [[cell[0] for cell in row] for row in rows]
    return tuple(re.sub(r"\d", OPEN, "".join(row)).replace("_", UNDECIDED) for row in rows)


def _json_rows(text: str) -> list[str]:
    try:
        rows = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"the marks are not valid JSON: {error}") from None
    if isinstance(rows, dict):
        rows = rows.get("marks")
    if isinstance(rows, list):
        rows = [" ".join(map(str, row)) if isinstance(row, list) else row for row in rows]
        if all(isinstance(row, str) for row in rows):
            return rows
    raise InputError('marks in JSON are a list of rows, or an object that has one as "marks"')
