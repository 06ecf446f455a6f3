"""The report's tables. Each is one function of the study, and one line in `TABLES`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import comb, inf, nan
from typing import TypeAlias

import numpy as np
import pandas as pd

from nurikave.deduction.techniques import TECHNIQUES
from nurikave.reports.comparable import encoding_groups
from nurikave.reports.comparison import compare, corrected, gains
from nurikave.reports.costs import median
from nurikave.reports.factors import factors
from nurikave.reports.standings import contenders, ranking, shared_scores
from nurikave.reports.study import Study
from nurikave.reports.trends import (
    FEWEST_OF_A_SIZE,
    FEWEST_SIZES,
    FEWEST_TO_CORRELATE,
    exponent,
    rank_correlation,
)
from nurikave.studies.answers import DEDUCTION
from nurikave.studies.rows import Row, number

Tables: TypeAlias = Mapping[str, pd.DataFrame]

DIFFICULTIES = "rating", "score"

_MOST_SIZES = 8


def tables_of(study: Study) -> dict[str, pd.DataFrame]:
    tables = {name: pd.DataFrame(make(study)) for name, make in TABLES.items()}
    return {name: table for name, table in tables.items() if not table.empty}


def by_kind(tables: Tables, name: str) -> dict[str, pd.DataFrame]:
    """A table's part for each kind of puzzle; nothing if there is no such table."""
    parts = tables[name].groupby("kind", sort=False) if name in tables else ()
    return {str(kind): part for kind, part in parts}


def size_classes(cells: "pd.Series[float]") -> "pd.Series[float]":
    """Each puzzle's size; or where sizes are many, the median of the band that it falls in."""
    cells = cells[cells > 0]
    if cells.nunique() <= _MOST_SIZES:
        return cells
    bands = pd.cut(np.log(cells.to_numpy()), _MOST_SIZES, labels=False)
    return cells.groupby(np.asarray(bands)).transform("median").round()


def _families_of(study: Study) -> Iterator[tuple[Row, "pd.Index[int]"]]:
    """The puzzles of each kind and family. Those of a kind that have no family go together."""
    for kind in study.kinds:
        families = study.puzzles.family[study.ids_of(kind)]
        for family, own in families.groupby(families.fillna(""), sort=False):
            named = {"family": family or None} if study.puzzles.family.notna().any() else {}
            yield {"kind": kind} | named, own.index


def _summary(study: Study) -> Iterator[Row]:
    return _performances(study, {}, study.puzzles.index)


def _kinds(study: Study) -> Iterator[Row]:
    for kind in study.kinds if len(study.kinds) > 1 else ():
        yield from _performances(study, {"kind": kind}, study.ids_of(kind))


def _families(study: Study) -> Iterator[Row]:
    for names, ids in _families_of(study):
        if "family" in names:
            yield from _performances(study, names, ids)


def _performances(study: Study, names: Row, ids: "pd.Index[int]") -> Iterator[Row]:
    """A column that would say nothing of these rows is left out."""
    shared, by_label = (
        shared_scores(study, ids),
        study.runs[study.runs.puzzle.isin(ids)].groupby("label"),
    )
    has_gaps = any(study.of_kind(study.scores, k).isna().any(axis=None) for k in study.kinds)
    for label in ranking(study, ids):
        runs = by_label.get_group(label)
        row = names | {
            "method": label,
            "puzzles": runs.puzzle.nunique(),
            "runs": len(runs),
            "solved": runs.solved.sum(),
            "crashed": runs.crashed.sum(),
            "wrong": runs.wrong.sum(),
            "par2_seconds": study.par2[label][ids].mean(),
            "median_seconds": median(study.times[label][ids]),
            "median_cpu_seconds": median(study.cpu_times[label][ids]),
        }
        if study.runs.stuck.any():
            row["stuck"] = runs.stuck.sum()
        if study.metric == "conflicts":
            row["par2_conflicts"] = study.scores[label][ids].mean()
            row["conflicts"] = median(study.conflicts[label][ids])
        if has_gaps:
            unit = "conflicts" if study.metric == "conflicts" else "seconds"
            row[f"shared_{unit}"] = shared[label].mean() if label in shared else nan
        yield row


def _virtual_best(study: Study) -> Iterator[Row]:
    """What a choice of the best method for each puzzle would give."""
    for kind in study.kinds:
        scores = shared_scores(study, study.ids_of(kind)).reindex(columns=contenders(study, kind))
        if len(scores) and len(scores.columns) > 1:
            efforts, single = (
                study.efforts.loc[scores.index, scores.columns],
                scores.mean().idxmin(),
            )
            unit = "conflicts" if study.metric == "conflicts" else "seconds"
            yield {
                "kind": kind,
                "methods": len(scores.columns),
                "puzzles": len(scores),
                "solved": (efforts < inf).any(axis="columns").sum(),
                f"par2_{unit}": scores.min(axis="columns").mean(),
                "best_single": single,
                "single_solved": (efforts[single] < inf).sum(),
                f"single_{unit}": scores[single].mean(),
            }


def _duels(study: Study) -> Iterator[Row]:
    return _duels_in(study, [None])


def _duels_by_kind(study: Study) -> Iterator[Row]:
    return _duels_in(study, study.kinds if len(study.kinds) > 1 else [])


def _duels_in(study: Study, kinds: Sequence[str | None]) -> Iterator[Row]:
    """Each method against the baseline, or else the best against each, on what both ran."""
    names, results, pairs = [], [], 0
    for kind in kinds:
        order = ranking(study, study.ids_of(kind))
        costs = study.costs_of(kind)
        duels = [(order[0], rival) for rival in order[1:]]
        if study.baseline:
            duels = [(label, study.baseline) for label in order if label != study.baseline]
        else:
            pairs += comb(len(order), 2)
        for method, rival in duels:
            if len(costs.reached[[method, rival]].dropna()):
                names.append(({"kind": kind} if kind else {}) | {"method": method, "rival": rival})
                results.append(compare(gains(costs, method, rival)))
    for name, result in zip(names, corrected(results, pairs), strict=True):
        yield name | result._asdict()


def _sizes(study: Study) -> Iterator[Row]:
    for kind in study.kinds:
        times = study.of_kind(study.times, kind)
        classes = size_classes(study.puzzles.cells[times.index])
        for label in times if classes.nunique() > 1 else ():
            for cells, group in times[label].dropna().groupby(classes):
                yield {
                    "kind": kind,
                    "method": label,
                    "cells": cells,
                    "puzzles": len(group),
                    "solved": (group < inf).sum(),
                    "median_seconds": median(group),
                }


def _scaling(study: Study) -> Iterator[Row]:
    """Within a family, since another may be harder at any size.

    All methods are fitted on the same puzzles and sizes. One that has too few is left out.
    """
    for names, ids in _families_of(study):
        times = study.times.loc[ids]
        times = times.loc[:, 2 * times.count() > len(times)].dropna()
        by_size = times.groupby(size_classes(study.puzzles.cells[times.index]))
        sizes = {cells: own for cells, own in by_size if len(own) >= FEWEST_OF_A_SIZE}
        medians = pd.DataFrame({cells: own.apply(median) for cells, own in sizes.items()}).T
        fitted: list[str] = []
        for label in medians.count().sort_values(ascending=False, kind="stable").index:
            if len(medians[[*fitted, label]].dropna()) >= FEWEST_SIZES:
                fitted.append(label)
        used = medians[fitted].dropna().index
        areas = study.puzzles.cells[[each for cells in used for each in sizes[cells].index]]
        for label in (each for each in medians if each in fitted):
            yield names | {
                "method": label,
                "puzzles": len(areas),
                "smallest": areas.min(),
                "largest": areas.max(),
                **exponent({cells: sizes[cells][label] for cells in used}).columns("exponent"),
            }


def _encodings(study: Study) -> Iterator[Row]:
    variables = study.per_puzzle("variables")
    for kind in study.kinds:
        for backend, labels in encoding_groups(study, kind).items():
            times = study.times.loc[study.ids_of(kind), list(labels.values())].dropna()
            for connectivity, label in labels.items() if len(times) else ():
                own = times[label]
                yield {
                    "kind": kind,
                    "backend": backend,
                    "connectivity": connectivity,
                    "puzzles": len(own),
                    "solved": (own < inf).sum(),
                    "fastest": ((own < inf) & (own == times.min(axis="columns"))).sum(),
                    "par2_seconds": study.par2[label][own.index].mean(),
                    "median_seconds": median(own),
                    "variables": median(variables[label][own.index]),
                    "conflicts": median(study.conflicts[label][own.index]),
                }


def _statistics(study: Study) -> Iterator[Row]:
    """The figures that outside methods tell of their own."""
    for (kind, label), runs in study.runs.groupby(["kind", "label"], sort=False):
        for name in dict.fromkeys(name for extra in runs.extra for name in extra):
            told = pd.Series([number(extra.get(name)) for extra in runs.extra], runs.index, float)
            values = told.where(runs.solved, inf).groupby(runs.puzzle).median()
            names = {"kind": kind, "method": label, "statistic": name}
            yield names | {"puzzles": values.count(), "median": median(values)}


def _correlations(study: Study) -> Iterator[Row]:
    efforts = {"time": study.times, "conflicts": study.conflicts}
    for difficulty in DIFFICULTIES:
        for kind in study.kinds:
            puzzles = study.puzzles.loc[study.ids_of(kind)]
            for label in ranking(study, puzzles.index):
                known = puzzles[
                    puzzles[difficulty].notna() & study.times[label][puzzles.index].notna()
                ]
                if len(known) < FEWEST_TO_CORRELATE or label.split(" (")[0] == DEDUCTION:
                    continue
                row: Row = {"difficulty": difficulty, "kind": kind, "method": label}
                row["puzzles"] = len(known)
                for name, effort in efforts.items():
                    pairs = known.assign(x=known[difficulty], y=effort[label])
                    row |= rank_correlation(pairs.assign(cells=0)).columns(f"rho_{name}")
                    row |= rank_correlation(pairs).columns(f"rho_{name}_same_size")
                yield row


def _techniques(study: Study) -> Iterator[Row]:
    tiers = {technique.name: technique.tier for technique in TECHNIQUES}
    for kind in study.kinds:
        graded = study.puzzles.techniques[study.puzzles.kind == kind].dropna()
        counts = pd.DataFrame(list(graded)).fillna(0)
        own = [technique.name for technique in TECHNIQUES if technique.kind in (None, kind)]
        for name in dict.fromkeys([*own, *counts]) if len(graded) else ():
            steps = counts[name] if name in counts else pd.Series([0])
            yield {
                "kind": kind,
                "technique": name,
                "tier": tiers.get(name),
                "puzzles": (steps > 0).sum(),
                "share": (steps > 0).sum() / len(graded),
                "steps": int(steps.sum()),
            }


def _problems(study: Study) -> Iterator[Row]:
    for case in study.cases:
        names, note = {"id": case.id, "kind": case.kind}, case.facts["note"]
        for code, message in case.problems():
            yield {**names, "code": code, "message": message, "note": note}


def _puzzles(study: Study) -> pd.DataFrame:
    columns = "id kind family rows cols clues verdict result problems tier score rating note"
    return study.puzzles[columns.split()].dropna(axis="columns", how="all")


def _machines(study: Study) -> pd.DataFrame:
    if study.origins.empty:
        return study.origins
    return study.origins.value_counts(dropna=False).rename("runs").reset_index()


TABLES: dict[str, Callable[[Study], Iterator[Row] | pd.DataFrame]] = {
    "summary": _summary,
    "kinds": _kinds,
    "families": _families,
    "virtual_best": _virtual_best,
    "duels": _duels,
    "duels_by_kind": _duels_by_kind,
    "factors": factors,
    "encodings": _encodings,
    "sizes": _sizes,
    "scaling": _scaling,
    "statistics": _statistics,
    "correlations": _correlations,
    "techniques": _techniques,
    "problems": _problems,
    "puzzles": _puzzles,
    "machines": _machines,
}
