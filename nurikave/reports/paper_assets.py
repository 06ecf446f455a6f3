"""Figures as PDF, and tables as CSV and LaTeX, ready for a paper."""

import io
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from nurikave.formats.output import Output
from nurikave.reports.text import MISSING, worded
from nurikave.wording import printable

_FORMULA_STARTS = tuple("=+-@＝＋－＠")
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
        MISSING: "--",
    }
)


def save_assets(
    folder: Path, tables: Mapping[str, pd.DataFrame], figures: Mapping[str, Figure]
) -> None:
    files: dict[str, str | bytes] = {f"{name}.pdf": _pdf(each) for name, each in figures.items()}
    for name, table in tables.items():
        files[f"{name}.csv"] = table.map(_inert).to_csv(index=False, lineterminator="\n")
        files[f"{name}.tex"] = _latex(table)
    with ExitStack() as stack:  # if one is refused, none is replaced
        for name, data in files.items():
            stack.enter_context(Output(folder / name)).write(data)


def _pdf(figure: Figure) -> bytes:
    data = io.BytesIO()
    figure.savefig(data, format="pdf", dpi=300, metadata={"CreationDate": None})
    return data.getvalue()


def _inert(value: object) -> object:
    """Text that a spreadsheet will not run as a formula."""
    if not isinstance(value, str):
        return value
    shown = printable(value)
    return f"'{shown}" if shown.lstrip().startswith(_FORMULA_STARTS) else shown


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
