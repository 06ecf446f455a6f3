"""A draft's record, brought up to date with its mended clues.

Another program's record has its board and solution in fields of its own, from which that program
loads them. They are written back there, in the shape that they had.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from nurikave.board import OPEN, WALL, Shading, clue_text
from nurikave.errors import InputError
from nurikave.fixing.changes import in_words
from nurikave.formats import penpa, puzzlink
from nurikave.formats.reading import parse
from nurikave.plain_data import copied, json_value
from nurikave.puzzle import TIERS, Puzzle, require_shading

# What a record says about its old clues, which is not true of new ones.
_GRADE = ("tier", "score", "what_ifs", "grader", "crosscheck_problems")
_RECIPE = ("level", "seed", "settings", "generator")
_OF_THE_PAST = re.compile("source|original|previous|^old", re.IGNORECASE)
_SOLUTION = re.compile("solution|answer", re.IGNORECASE)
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
    updated, is_changed = {}, draft != fixed
    for name, value in fields.items():
        if _OF_THE_PAST.search(str(name)):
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
            updated[name] = _solution_like(str(name), value, draft, fixed.solution) or value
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


def _solution_like(name: str, old: object, draft: Puzzle, solution: Shading) -> object:
    """If the field holds a solution, in any two symbols: the new one in those. Otherwise None."""
    symbol = re.compile(r"[^\s,;/|]")
    cells = _cells_in(old, symbol) if isinstance(old, str | list) else []
    if (
        len(cells) != draft.rows * draft.cols
        or len(symbols := list(dict.fromkeys(map(repr, cells)))) != 2
    ):
        return None
    by_symbol = dict(zip(map(repr, cells), cells, strict=True))
    on_clues = Counter(repr(cells[row * draft.cols + col]) for row, col in draft.clues)
    symbols.sort(key=lambda each: (-on_clues[each], by_symbol[each] in (WALL, 1, "1")))
    was = "".join(OPEN if repr(cell) == symbols[0] else WALL for cell in cells)
    is_claimed = was == "".join(intended_solution(draft) or ()) or old == copied(
        draft.fields.get("solution")
    )
    if not (is_claimed or _SOLUTION.search(name)):
        return None
    return _with_cells(old, symbol, [by_symbol[symbols[c == WALL]] for c in "".join(solution)])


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
