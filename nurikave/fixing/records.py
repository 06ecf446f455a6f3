"""A draft's record, brought up to date with its mended clues.

Another program's record has its board and solution in fields of its own, from which that program
loads them. They are written back there, in the shape that they had.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from nurikave.board import OPEN, WALL, Shading, clue_text, rows_of
from nurikave.errors import InputError
from nurikave.fixing.changes import in_words
from nurikave.formats import penpa, puzzlink
from nurikave.formats.reading import parse
from nurikave.plain_data import copied, json_value
from nurikave.puzzle import TIERS, Puzzle, require_shading

# What a record says about its old clues, which is not true of new ones.
_GRADE = ("tier", "score", "what_ifs", "grader", "crosscheck_problems")
_RECIPE = ("level", "seed", "settings", "generator")
_OF_THE_PAST = ("source", "original")  # a link there tells where the draft came from
_SOLUTION = re.compile("solution|answer", re.IGNORECASE)
_OPEN = (0, "0", OPEN, "", None)
_CELL_IN_TEXT = re.compile(r"\d+|[-._?]")


def recorded(draft: Puzzle, fixed: Puzzle) -> Puzzle:
    """`fixed`, which has its solution and perhaps its grade, with the draft's id and fields."""
    changes = in_words(draft.clues, fixed.clues)
    fields = copied(draft.fields)
    has_solution = json_value(fields.get("solution")) is not None
    # In another program's record, a level is a place in its game.
    recipe = _RECIPE if "generator" in fields else ("seed",)
    dropped = ("warning", "option", *(recipe if changes else ()))
    fields = _updated({k: v for k, v in fields.items() if k not in dropped}, draft, fixed)
    if has_solution and intended_solution(draft) != fixed.solution:
        fields["warning"] = "The solution in the record " + (
            "could not be kept." if changes else "is not the puzzle's one solution."
        )
    fields |= {**fixed.fields, "solution": list(fixed.solution), "changes": changes}
    return Puzzle(draft.kind, draft.rows, draft.cols, fixed.clues, draft.id, fields)


def intended_solution(puzzle: Puzzle) -> Shading | None:
    try:
        return require_shading(puzzle, puzzle.fields.get("solution"))
    except InputError:
        return None


def _updated(fields: Mapping[str, Any], draft: Puzzle, fixed: Puzzle) -> dict[str, Any]:
    """The fields at any depth. A grade that is no longer known is left out."""
    updated: dict[str, Any] = {}
    is_changed = draft != fixed
    for name, value in fields.items():
        if name in _OF_THE_PAST and isinstance(value, str):
            updated[name] = value
        elif is_changed and isinstance(value, str) and _is_tier(str(name), value):
            updated |= {name: fixed.tier} if "tier" in fixed.fields else {}
        elif is_changed and name in _GRADE:
            updated |= {name: fixed.fields[name]} if name in fixed.fields else {}
        elif _is_board(value, draft):
            updated[name] = _board_like(value, draft, fixed)
        elif isinstance(value, Mapping):
            updated[name] = _updated(value, draft, fixed)
        else:
            updated[name] = _solution_like(str(name), value, draft, fixed) or value
    return updated


def _is_tier(name: str, value: str) -> bool:
    return value.lower() in TIERS and bool(re.search("tier|difficulty|level|grade", name.lower()))


def _is_board(value: object, puzzle: Puzzle) -> bool:
    with suppress(InputError):
        record = {"rows": puzzle.rows, "cols": puzzle.cols, "grid": value}
        return isinstance(value, str | list) and parse(record, kind=puzzle.kind) == puzzle
    return False


def _board_like(old: Any, draft: Puzzle, fixed: Puzzle) -> Any:
    """The first of these that reads back as the mended board."""
    if draft == fixed:
        return old
    new = [fixed.clues.get((r, c), 0) for r in range(fixed.rows) for c in range(fixed.cols)]
    was = [draft.clues.get((r, c), 0) for r in range(fixed.rows) for c in range(fixed.cols)]
    forms: list[Any] = []
    for pattern in _CELL_IN_TEXT, re.compile(r"[-\d._?]"), re.compile(r"(?m)(?<![^,;\t\n])[\d?]*"):
        if len(cells := _cells_in(old, pattern)[-len(new) :]) == len(new):
            empty = next((cell for cell, clue in zip(cells, was, strict=True) if clue == 0), 0)
            is_text = any(isinstance(c, str) and c.isdecimal() for c in cells)
            spelled = [empty if n == 0 else clue_text(n) if is_text or not n else n for n in new]
            forms.append(_with_cells(old, pattern, spelled))
    link = puzzlink.write(fixed).strip()
    if isinstance(old, str) and "p=" in old:
        forms = [penpa.encode(fixed, "", "", fixed.solution)]
    elif isinstance(old, str) and (head := re.match(r"\S*?[a-z]/\d+/\d+/", old)):
        forms = [head[0] + link.split("/", 6)[-1], link]
    plain = list(fixed.grid) if isinstance(old, list) else link if "://" in old else str(fixed)
    return next((form for form in forms if _is_board(form, fixed)), plain)


def _solution_like(name: str, old: object, draft: Puzzle, fixed: Puzzle) -> object:
    """If the field holds a solution: the new one, in the same symbols. Otherwise None."""
    symbol, cols = re.compile(r"[^\s,;/|]"), draft.cols
    cells = _cells_in(old, symbol) if isinstance(old, str | list) else []
    if len(cells) != draft.rows * cols or any(isinstance(cell, Mapping) for cell in cells):
        return None
    on_clues = [cells[row * cols + col] for row, col in draft.clues]
    shows_clues = list(map(str, on_clues)) == list(map(clue_text, draft.clues.values()))
    shows_clues = shows_clues and not set(draft.clues.values()) <= {1}
    others = [cell for n, cell in enumerate(cells) if divmod(n, cols) not in draft.clues]
    symbols = list(dict.fromkeys(others if shows_clues else cells))
    if len(symbols) != 2:
        return None
    open_, wall = sorted(
        symbols, key=lambda s: (-on_clues.count(s) * (not shows_clues), s not in _OPEN)
    )
    was = "".join(WALL if cell == wall else OPEN for cell in cells)
    claim = draft.fields.get("solution")
    if not (_SOLUTION.search(name) or old == copied(claim) or rows_of(was, cols) == claim):
        return None
    new = [wall if cell == WALL else open_ for cell in "".join(fixed.solution)]
    for (row, col), clue in fixed.clues.items() if shows_clues else ():
        new[row * cols + col] = clue if clue and isinstance(on_clues[0], int) else clue_text(clue)
    return _with_cells(old, symbol, new)


def _cells_in(value: object, pattern: re.Pattern[str], is_row: bool = False) -> list[Any]:
    """In reading order. A string is a row or a board, unless it stands in a row of cells."""
    if isinstance(value, list):
        return [cell for item in value for cell in _cells_in(item, pattern, _are_cells(value))]
    return pattern.findall(value) if isinstance(value, str) and not is_row else [value]


def _with_cells(value: object, pattern: re.Pattern[str], cells: Sequence[object]) -> Any:
    """`value` with these as its last cells. Any before them are a header."""
    given = _cells_in(value, pattern)
    waiting = iter([*given[: len(given) - len(cells)], *cells])

    def rewritten(item: object, is_row: bool) -> Any:
        if isinstance(item, list):
            return [rewritten(each, _are_cells(item)) for each in item]
        if isinstance(item, str) and not is_row:
            return pattern.sub(lambda _: str(next(waiting)), item)
        return next(waiting)

    return rewritten(value, is_row=False)


def _are_cells(items: list[Any]) -> bool:
    return any(not isinstance(item, str) or len(item) < 2 for item in items)
