"""A report's opening as plain text."""

from collections.abc import Iterable, Mapping
from textwrap import TextWrapper

import pandas as pd

from nurikave.drawing.text import printable
from nurikave.studies.reporting.wording import worded

_BULLET = TextWrapper(100, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False)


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
