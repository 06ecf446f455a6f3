"""Figures as PDF, and tables as CSV and LaTeX, ready for a paper."""

import csv
import io
import re
from collections.abc import Mapping
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from nurikave.files.output_folder import write_folder
from nurikave.reports.text import MISSING, worded
from nurikave.wording import printable

# Where ; is the separator, a cell can start after one, even within quotes.
_BEFORE_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[-=+@＝＋－＠])""")
_LATEX = str.maketrans(
    {
        **{special: f"\\{special}" for special in "&%$#_{}"},
        **{opener: f"{{{opener}}}" for opener in "[*"},  # else \\ takes them as its argument
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "×": r"$\times$",
        "∞": r"$\infty$",
        MISSING: "--",
    }
)


def save_assets(
    folder: Path, tables: Mapping[str, pd.DataFrame], figures: Mapping[str, Figure]
) -> None:
    files = {f"{name}.pdf": _pdf(each) for name, each in figures.items()}
    for name, table in tables.items():
        files[f"{name}.csv"] = _csv(table).encode(errors="backslashreplace")
        files[f"{name}.tex"] = _latex(table).encode(errors="backslashreplace")
    write_folder(folder, files)


def _pdf(figure: Figure) -> bytes:
    data = io.BytesIO()
    figure.savefig(data, format="pdf", dpi=300, metadata={"CreationDate": None})
    return data.getvalue()


def _csv(table: pd.DataFrame) -> str:
    return table.map(_inert).to_csv(index=False, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)


def _inert(value: object) -> object:
    """Text that a spreadsheet will not run as a formula."""
    return _BEFORE_FORMULA.sub(r"\1'", printable(value)) if isinstance(value, str) else value


def _latex(table: pd.DataFrame) -> str:
    """A tabular for the booktabs package."""
    words = worded(table)
    head, *body = (
        " & ".join(cell.translate(_LATEX) for cell in row) + r" \\"
        for row in [words.headings, *words.rows]
    )
    columns = "".join("r" if is_number else "l" for is_number in words.numeric)
    lines = rf"\begin{{tabular}}{{{columns}}}", r"\toprule", head, r"\midrule", *body
    return "\n".join([*lines, r"\bottomrule", r"\end{tabular}", ""])
