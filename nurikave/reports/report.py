"""What a benchmark or a cross-check found, as sentences, tables and figures."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import nullcontext
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

import pandas as pd

from nurikave.files.output import Output, PathLike, require_path
from nurikave.formats.contents import PAGE
from nurikave.reports.findings import findings_of
from nurikave.reports.public_rows import PublicRows
from nurikave.reports.standings import standing_of_kinds
from nurikave.reports.study import Study
from nurikave.reports.tables import tables_of
from nurikave.reports.text import digest
from nurikave.studies.rows import Row, read_rows, require_row

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Report(Mapping[str, "pd.DataFrame | Figure"]):
    """Tables and figures by name. Those that the rows hold no data for are left out.

    Attributes
    ----------
    findings
        What was found, a sentence or two each.
    leaders
        For each kind, the best method and those that the rows cannot tell from it.
    tables
        pandas DataFrames by name.
    figures
        matplotlib Figures by name.

    Examples
    --------
    >>> row = {"id": "a", "kind": "cave", "method": "auto", "timeout": 10, "seconds": 1}
    >>> nk.report([row | {"verdict": "unique"}]).findings[0]
    'The rows hold 1 run on 1 puzzle: 1 unique.'
    """

    def __init__(self, study: Study) -> None:
        self._study = study

    @cached_property
    def leaders(self) -> dict[str, list[str]]:
        return {str(kind): each.leaders for kind, each in standing_of_kinds(self._study).items()}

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
        from nurikave.reports.page import overview

        return overview(self._study, self._tables, list(self._figures))

    @cached_property
    def _tables(self) -> dict[str, pd.DataFrame]:
        return tables_of(self._study)

    @cached_property
    def _figures(self) -> dict[str, "Figure"]:
        from nurikave.reports.figures import figures_of

        return figures_of(self._study, self._tables)


def report(
    rows: pd.DataFrame | PathLike | Iterable[pd.DataFrame | PathLike | Mapping[str, Any]],
    *,
    out: PathLike | None = None,
    assets: PathLike | None = None,
    baseline: str | None = None,
    metric: str | None = None,
) -> Report:
    """Turn the rows of a benchmark or a cross-check into findings, tables and figures.

    Parameters
    ----------
    rows
        Its DataFrame or its file, or several.
    out
        Also write one self-contained page here.
    assets
        A folder for the figures as PDF, and the tables as CSV and LaTeX.
    baseline
        The method that each other is compared with. Without one, the best is compared with each.
    metric
        What is compared: ``seconds``, ``cpu``, ``solve`` (without building) or ``conflicts``.
        By default it is ``seconds``, unless all runs had a limit on CPU time or on conflicts.

    Returns
    -------
    Report
        Its tables and figures are made when they are first asked for.

    Raises
    ------
    InputError
        If there are no rows, a row is not from `bench` or `crosscheck`, the rows lack the baseline
        or the metric, or a file cannot be written.

    Examples
    --------
    >>> row = {"id": "a", "kind": "cave", "method": "auto", "timeout": 10, "seconds": 1}
    >>> rows = [row | {"verdict": "unique"}, row | {"id": "b", "verdict": "unknown"}]
    >>> nk.report(rows)["summary"][["solved", "par2_seconds"]].values.tolist()
    [[1.0, 10.5]]
    """
    study = Study(_rows_in(rows), metric, baseline)
    result = Report(study)
    if out is None and assets is None:
        return result
    folder = None if assets is None else Path(require_path("assets", assets))
    public = _without_local_paths(study)
    written = result if public is study else Report(public)
    with nullcontext() if out is None else Output(require_path("out", out), content=PAGE) as file:
        if file:
            from nurikave.reports.page import page

            file.write(page(public, written.tables, written.figures))
        if folder is not None:
            from nurikave.reports.paper_assets import save_assets

            save_assets(folder, written.tables, written.figures)
    return result


def html_of(rows: Iterable[Row]) -> str:
    from nurikave.reports.page import page

    result = Report(public := _without_local_paths(Study(_rows_in(rows))))
    return page(public, result.tables, result.figures)


def _without_local_paths(study: Study) -> Study:
    if (public := PublicRows(study.rows)).rows == study.rows:
        return study
    return Study(public.rows, study.metric, study.baseline and public.label(study.baseline))


def _rows_in(source: object) -> Iterator[Row]:
    is_one = isinstance(source, str | pd.DataFrame | Mapping) or not isinstance(source, Iterable)
    parts: Any = [source] if is_one else source
    for position, part in enumerate(parts, 1):
        if isinstance(part, str | os.PathLike):
            yield from read_rows(part)
        elif isinstance(part, pd.DataFrame):
            rows = enumerate(part.to_dict("records"), 1)
            yield from (require_row(row, f"row {number}") for number, row in rows)
        else:
            yield require_row(part, f"row {position}")
