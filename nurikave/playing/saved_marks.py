"""A player's marks, as people save them."""

import json
import re
import unicodedata

from nurikave.errors import InputError
from nurikave.puzzle import OPEN, UNDECIDED, WALL, Shading


def parse_marks(text: str) -> Shading:
    """Marks from a line a row, from a JSON list of rows, or from a JSON object with `marks`.

    Cells may be spaced out, as in the boards that the commands draw: there a clue is an open
    cell, and ``_`` an undecided one.

    >>> parse_marks("12 ## _\\n . ?  #")
    ('.#?', '.?#')
    """
    text = unicodedata.normalize("NFKC", text).strip()
    is_json = re.match(r'\{|\[\s*["\[\]]', text)
    return tuple(
        _row(line) for line in (_json_rows(text) if is_json else text.splitlines()) if line.strip()
    )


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


def _row(line: str) -> str:
    cells = re.findall(r"[^\s,;\[\]]+", line)
    if len(cells) > 1:  # only a spaced-out cell can be wider than one character
        cells = [re.sub("^#+$", WALL, re.sub(r"^[1-9]\d+$", OPEN, cell)) for cell in cells]
    return re.sub("[1-9]", OPEN, "".join(cells)).replace("_", UNDECIDED)
