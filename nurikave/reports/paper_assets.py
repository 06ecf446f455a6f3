"""Figures as PDF, and tables as CSV and LaTeX, ready for a paper."""

import csv
import io
import re
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from nurikave.errors import naming_errors
from nurikave.files.output import Output
from nurikave.reports.figures import FIGURES
from nurikave.reports.tables import TABLES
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
    files: dict[str, str | bytes] = {f"{name}.pdf": _pdf(each) for name, each in figures.items()}
    for name, table in tables.items():
        files[f"{name}.csv"] = table.map(_inert).to_csv(
            index=False, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC
        )
        files[f"{name}.tex"] = _latex(table)
    was_ours = _holds_assets(folder)
    with ExitStack() as stack:  # if one is refused, none is replaced
        for name, data in files.items():
            stack.enter_context(Output(folder / name)).write(data)
    if was_ours:  # an earlier study's would pass for this one's
        names = [f"{name}.pdf" for name in FIGURES]
        names += [f"{name}.{suffix}" for name in TABLES for suffix in ("csv", "tex")]
        for name in names - files.keys():
            with naming_errors(str(folder / name)):
                (folder / name).unlink(missing_ok=True)


def _holds_assets(folder: Path) -> bool:
    """Every report has a table of puzzles."""
    try:
        with (folder / "puzzles.tex").open("rb") as file:
            return b"\\toprule\nId & Kind" in file.read(200).replace(b"\r", b"")
    except OSError:
        return False


def _pdf(figure: Figure) -> bytes:
    data = io.BytesIO()
    figure.savefig(data, format="pdf", dpi=300, metadata={"CreationDate": None})
    return data.getvalue()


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
