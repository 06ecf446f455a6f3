"""The rows that `bench` and `crosscheck` write, and reading them back."""

import json
import math
from collections.abc import Iterator, Mapping
from numbers import Real
from typing import Any, TypeAlias

from nurikave.errors import InputError
from nurikave.files.output import PathLike
from nurikave.plain_data import json_object, json_value
from nurikave.puzzle import Puzzle
from nurikave.studies.answers import Answer

Row: TypeAlias = dict[str, Any]

FORMAT = 1
VERDICTS = ("unique", "multiple", "none", "unknown")
NO_GRADE: Row = dict.fromkeys(("tier", "score", "what_ifs", "techniques", "grader"))

_ROW_START = b'{"format": '


def puzzle_fields(puzzle: Puzzle) -> Row:
    fields = puzzle.fields
    name = "note" if "note" in fields else "notes"
    note = None if json_value(fields.get(name)) is None else fields[name]
    return {
        "rows": puzzle.rows,
        "cols": puzzle.cols,
        "cells": puzzle.rows * puzzle.cols,
        "clues": len(puzzle.clues),
        "rating": number(fields.get("rating")),
        "family": family if isinstance(family := fields.get("family"), str) else None,
        "note": None if note is None else str(note),
        "grid": list(puzzle.grid),
    }


def grade_fields(engine: Answer) -> Row:
    """The engine's own grade, never the record's. A solve that was cut short has none."""
    grade = engine.grade
    if grade is None or grade.outcome not in ("solved", "stuck"):
        return dict(NO_GRADE)
    return {
        "tier": grade.tier,
        "score": grade.score,
        "what_ifs": grade.what_ifs,
        "techniques": dict(grade.techniques),
        "grader": grade.grader,
    }


def number(value: object) -> float | None:
    """A finite number, also if it was saved as text; None for anything else."""
    if isinstance(value, bool) or not isinstance(value, Real | str):
        return None
    try:
        return float(value) if math.isfinite(float(value)) else None
    except (ValueError, OverflowError):
        return None


def is_crosscheck_row(row: Mapping[str, Any]) -> bool:
    return isinstance(row.get("verdicts"), Mapping)


def outcome_of(check: Mapping[str, Any]) -> str:
    """Of a cross-check's row. Undecided is a null `ok`, or in a DataFrame a false one with a
    reason and no problem."""
    if check.get("ok"):
        return "passed"
    is_open = check.get("ok") is None or (check.get("reason") and not check.get("problems"))
    return "undecided" if is_open else "failed"


def require_row(row: object, place: str) -> Row:
    """A row of a benchmark or of a cross-check, the line of an unreadable puzzle included."""
    if not isinstance(row, Mapping):
        raise InputError(f"{place}: a row is a JSON object, not {type(row).__name__}")
    row = json_object(row)
    if (number(row.get("format")) or FORMAT) > FORMAT:
        raise InputError(
            f"{place}: the row has format {row['format']}, and this release reads format "
            f"{FORMAT}: update nurikave"
        )
    if "id" in row and (is_crosscheck_row(row) or is_unreadable_row(row)):
        return row
    needed = "id", "kind", "method", "verdict", "seconds", "timeout"
    if missing := [name for name in needed if name not in row]:
        raise InputError(
            f"{place}: this is not a row from bench or crosscheck: it has no {', '.join(missing)}"
        )
    if row["verdict"] not in VERDICTS:
        raise InputError(f"{place}: the verdict is none of {', '.join(VERDICTS)}")
    for name in ("timeout",) if row["verdict"] == "unknown" else ("timeout", "seconds"):
        if (value := number(row[name])) is None or value < 0:
            raise InputError(f"{place}: {name} is {row[name]!r}, not a number of seconds")
    return row


def is_unreadable_row(row: Mapping[str, Any]) -> bool:
    lacks_result = not isinstance(row.get("verdict"), str) and not is_crosscheck_row(row)
    return lacks_result and isinstance(row.get("error"), str)


def read_rows(path: PathLike) -> Iterator[Row]:
    """The rows of a file, but for a last line that a kill has torn."""
    damage, count = None, 0
    for line_number, line in _lines(path):
        if damage:
            raise damage
        place = f"{path}, line {line_number}"
        try:
            value = json.loads(line)
        except (ValueError, RecursionError):
            damage = InputError(f"{place}: this is not a row from bench or crosscheck: not JSON")
            start = b"{" if count else _ROW_START
            if not start.startswith(line.rstrip(b"\0")[: len(start)]):  # then it is no torn row
                raise damage from None
        else:
            count += 1
            yield require_row(value, place)


def _lines(path: PathLike) -> Iterator[tuple[int, bytes]]:
    try:
        with open(path, "rb") as file:
            # Windows' shells save redirected output as UTF-16.
            is_wide = file.peek(2)[:2] in (b"\xff\xfe", b"\xfe\xff")
            lines = (
                file.read().decode("utf-16", "replace").encode().split(b"\n") if is_wide else file
            )
            yield from ((n, line) for n, line in enumerate(lines, 1) if line.strip())
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
