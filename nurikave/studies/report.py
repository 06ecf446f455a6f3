"""What a benchmark or a cross-check found, as sentences, tables and figures."""

import os
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

import pandas as pd

from nurikave.files import PathLike, write_text
from nurikave.studies.arguments import make_folder, output_path
from nurikave.studies.reporting.findings import findings_of
from nurikave.studies.reporting.study import Study
from nurikave.studies.reporting.tables import tables_of
from nurikave.studies.reporting.terminal import digest
from nurikave.studies.rows import Row, read_rows, require_row

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Report(Mapping[str, "pd.DataFrame | Figure"]):
    """Tables and figures by name. Those that the rows hold no data for are left out."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self._study = Study(rows)

    @cached_property
    def findings(self) -> tuple[str, ...]:
        return tuple(finding.text for finding in findings_of(self._study, self._tables))

    @property
    def tables(self) -> Mapping[str, pd.DataFrame]:
        return MappingProxyType(self._tables)

    @property
    def figures(self) -> Mapping[str, "Figure"]:
        return MappingProxyType(self._figures)

    def __getitem__(self, name: str) -> "pd.DataFrame | Figure":
        return self._tables[name] if name in self._tables else self._figures[name]

    def __iter__(self) -> Iterator[str]:
        return iter([*self._tables, *self._figures])

    def __len__(self) -> int:
        return len(self._tables) + len(self._figures)

    def __str__(self) -> str:
        return digest(self.findings, self._tables)

    def __repr__(self) -> str:
        return f"<Report: {', '.join(self)}>"

    def _repr_html_(self) -> str:
        from nurikave.studies.reporting.page import overview

        return overview(self._study, self._tables, list(self._figures))

    @cached_property
    def _tables(self) -> dict[str, pd.DataFrame]:
        return tables_of(self._study)

    @cached_property
    def _figures(self) -> dict[str, "Figure"]:
        from nurikave.studies.reporting.figures import figures_of

        return figures_of(self._study, self._tables)


def report(
    rows: pd.DataFrame | PathLike | Iterable[pd.DataFrame | PathLike | Mapping[str, Any]],
    *,
    out: PathLike | None = None,
    assets: PathLike | None = None,
) -> Report:
    """The `findings`, pandas `tables` and matplotlib `figures` of a benchmark or a cross-check.

    `rows` is its DataFrame or its file, or several. `out` also writes one self-contained
    page. `assets` is a folder for the figures as PDF and the tables as CSV and LaTeX.

    >>> row = {"id": "a", "kind": "cave", "method": "auto", "timeout": 10, "seconds": 1}
    >>> rows = [row | {"verdict": "unique"}, row | {"id": "b", "verdict": "unknown"}]
    >>> report(rows)["summary"][["solved", "par2_seconds"]].values.tolist()
    [[1.0, 10.5]]
    """
    result = Report(_rows_in(rows))
    out = None if out is None else output_path("out", out)
    assets = None if assets is None else output_path("assets", assets)
    if out is not None:
        from nurikave.studies.reporting.page import page

        write_text(out, page(result._study, result.tables, result.figures))
    if assets is not None:
        from nurikave.studies.reporting.assets import save_assets

        make_folder(assets)
        save_assets(assets, result.tables, result.figures)
    return result


def _rows_in(source: object) -> Iterator[Row]:
    is_one = isinstance(source, str | pd.DataFrame | Mapping) or not isinstance(source, Iterable)
    parts: Any = [source] if is_one else source
    for position, part in enumerate(parts, 1):
        if isinstance(part, str | os.PathLike):
            yield from read_rows(part)
        elif isinstance(part, pd.DataFrame):
            plain = part.astype(object).where(part.notna(), None).to_dict("records")
            yield from (require_row(row, f"row {n}") for n, row in enumerate(plain, 1))
        else:
            yield require_row(part, f"row {position}")
