"""A report as text: how columns and values read, and the opening that a terminal shows."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import inf
from numbers import Real
from textwrap import TextWrapper
from typing import Any

import pandas as pd

from nurikave.kinds import KINDS
from nurikave.wording import printable

_HEADINGS = {
    "par2_seconds": "PAR-2",
    "median_seconds": "Median",
    "median_cpu_seconds": "Median CPU",
    "speed_up": "Speed-up",
    "speed_up_low": "95% from",
    "speed_up_high": "to",
    "p_value": "p",
    "par2_conflicts": "PAR-2 conflicts",
    "shared_seconds": "PAR-2, shared",
    "shared_conflicts": "PAR-2, shared",
    "best_single": "Best single",
    "single_solved": "Its solved",
    "single_seconds": "Its PAR-2",
    "single_conflicts": "Its PAR-2",
    "fastest": "Fastest on",
    "smallest": "From (cells)",
    "largest": "To (cells)",
    "rho_time": "Time",
    "rho_conflicts": "Conflicts",
    "rho_time_same_size": "Time, same size",
    "rho_conflicts_same_size": "Conflicts, same size",
    "pysat": "PySAT",
    "ortools": "OR-Tools",
    "nurikave": "nurikave",
}
_COUNTS = "variables", "conflicts"  # medians of them may end in .5
_END_OF_INTERVAL = re.compile(r"(exponent|rho_\w+)_(low|high)")  # shown in its estimate's cell
MISSING = "–"
_BULLET = TextWrapper(100, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False)


@dataclass(frozen=True)
class Worded:
    headings: list[str]
    numeric: list[bool]
    rows: list[list[str]]


def worded(table: pd.DataFrame) -> Worded:
    names = [str(name) for name in table if not _END_OF_INTERVAL.fullmatch(str(name))]
    columns = [_column(table, name) for name in names]
    return Worded(
        [_HEADINGS.get(name, name.capitalize()) for name in names],
        [pd.api.types.is_numeric_dtype(table[name]) for name in names],
        [list(row) for row in zip(*columns, strict=True)],
    )


def _column(table: pd.DataFrame, name: str) -> list[str]:
    if not _END_OF_INTERVAL.fullmatch(f"{name}_low"):
        return [_cell(name, value) for value in table[name]]
    return [
        MISSING if pd.isna(value) else f"{decimal(value)} ({decimal(low)} to {decimal(high)})"
        for value, low, high in table[[name, f"{name}_low", f"{name}_high"]].to_numpy()
    ]


def decimal(value: float, places: int = 2) -> str:
    """Never a zero with a sign. The end of an interval may be open."""
    if abs(value) == inf:
        return "∞" if value > 0 else "-∞"
    return f"{round(value, places) + 0.0:.{places}f}"


def duration(seconds: float) -> str:
    """To three figures."""
    value, unit = (seconds * 1000, "ms") if seconds < 0.9995 else (seconds, "s")
    return f"{value:,.{0 if value >= 99.95 else 1 if value >= 9.995 else 2}f} {unit}"


def factor(ratio: float) -> str:
    """The end of an interval may be open."""
    if ratio in (0, inf):
        return "∞" if ratio else "0"
    return f"{ratio:,.0f}×" if ratio >= 99.5 else f"{ratio:#.{3 if ratio >= 1 else 2}g}×"


def probability(p_value: float) -> str:
    return "<0.001" if p_value < 0.001 else f"{p_value:.3f}"


def kind_title(kind: str) -> str:
    return kind.capitalize() if kind in KINDS else kind


def _cell(column: str, value: Any) -> str:
    if pd.isna(value):
        return "" if column in ("note", "problems") else MISSING
    if not isinstance(value, Real):
        return printable(kind_title(value) if column == "kind" else str(value))
    amount = float(value)
    if column.endswith("_seconds"):
        return duration(amount)
    if column == "share":
        return f"{amount:.0%}" if amount == 0 or amount >= 0.005 else "<1%"
    if column.startswith("speed_up"):
        return factor(amount)
    if column == "p_value":
        return probability(amount)
    if column == "score":
        return f"{amount:.2f}"
    is_whole = column.endswith(_COUNTS) or amount.is_integer() or abs(amount) >= 1000
    return f"{amount:,.0f}" if is_whole else f"{amount:g}"


def digest(findings: Iterable[str], tables: Mapping[str, pd.DataFrame]) -> str:
    lines = [_BULLET.fill(printable(finding)) for finding in findings]
    if (table := tables.get("kinds", tables.get("summary"))) is not None:
        lines += ["", *_aligned(table)]
    return "\n".join(lines)


def _aligned(table: pd.DataFrame) -> list[str]:
    words = worded(table)
    rows = [words.headings, *words.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.rjust(width) if is_number else cell.ljust(width)
            for cell, width, is_number in zip(row, widths, words.numeric, strict=True)
        )
        for row in rows
    ]
