"""The report's tables. Each is one function of the study, and one line in `TABLES`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import comb, inf, nan
from typing import TypeAlias

import numpy as np
import pandas as pd

from nurikave.deduction.techniques import TECHNIQUES
from nurikave.reports.comparable import encoding_groups
from nurikave.reports.comparison import compare, corrected, gains
from nurikave.reports.factors import factors
from nurikave.reports.standings import contenders, ranking, shared_scores
from nurikave.reports.study import SHORTEST, Study
from nurikave.studies.answers import DEDUCTION
from nurikave.studies.rows import Row

Tables: TypeAlias = Mapping[str, pd.DataFrame]

DIFFICULTIES = "rating", "score"

_FEWEST_TO_CORRELATE = 8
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


def _summary(study: Study) -> Iterator[Row]:
    return _performances(study, study.kinds, ranking(study))


def _kinds(study: Study) -> Iterator[Row]:
    for kind in study.kinds if len(study.kinds) > 1 else ():
        yield from (
            {"kind": kind} | row for row in _performances(study, [kind], ranking(study, kind))
        )


def _performances(study: Study, kinds: list[str], labels: list[str]) -> Iterator[Row]:
    """A column that would say nothing of these rows is left out."""
    shared = pd.concat([shared_scores(study, kind) for kind in kinds])
    has_gaps = any(study.of_kind(study.scores, k).isna().any(axis=None) for k in study.kinds)
    for label in labels:
        runs = study.runs[study.runs.kind.isin(kinds) & (study.runs.label == label)]
        row = {
            "method": label,
            "puzzles": runs.puzzle.nunique(),
            "runs": len(runs),
            "solved": runs.solved.sum(),
            "crashed": runs.crashed.sum(),
            "wrong": runs.wrong.sum(),
            "par2_seconds": runs.par2.mean(),
            "median_seconds": _median(runs.time),
            "median_cpu_seconds": _median(runs.cpu_time),
        }
        if study.runs.stuck.any():
            row["stuck"] = runs.stuck.sum()
        if study.metric == "conflicts":
            row |= {"par2_conflicts": runs.score.mean(), "conflicts": _median(runs.effort)}
        if has_gaps:
            unit = "conflicts" if study.metric == "conflicts" else "seconds"
            row[f"shared_{unit}"] = shared[label].mean() if label in shared else nan
        yield row


def _virtual_best(study: Study) -> Iterator[Row]:
    """What a choice of the best method for each puzzle would give."""
    for kind in study.kinds:
        scores = shared_scores(study, kind).reindex(columns=contenders(study, kind))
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
        order = ranking(study, kind)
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
                    "median_seconds": _median(group),
                }


def _scaling(study: Study) -> Iterator[Row]:
    """The slope through the medians, so that time-outs below half of a size do not bend it.

    All of a kind are fitted on the same puzzles and sizes. One that has too few is left out.
    """
    for kind in study.kinds:
        times = study.of_kind(study.times, kind)
        times = times.loc[:, 2 * times.count() > len(times)].dropna()
        by_size = times.groupby(size_classes(study.puzzles.cells[times.index]))
        medians = by_size.median().replace(inf, nan)
        fitted: list[str] = []
        for label in medians.count().sort_values(ascending=False, kind="stable").index:
            if len(medians[[*fitted, label]].dropna()) > 2:
                fitted.append(label)
        points = medians[[label for label in medians if label in fitted]].dropna()
        cells, weights = points.index.to_numpy(), np.sqrt(by_size.size()[points.index])
        for label, own in points.items():
            slope = np.polyfit(np.log(cells), np.log(own.clip(SHORTEST)), 1, w=weights)[0]
            sizes = {"smallest": cells.min(), "largest": cells.max()}
            yield {"kind": kind, "method": label, **sizes, "exponent": slope}


def _encodings(study: Study) -> Iterator[Row]:
    for kind in study.kinds:
        for backend, labels in encoding_groups(study, kind).items():
            times = study.times.loc[study.ids_of(kind), list(labels.values())].dropna()
            shared = study.runs[study.runs.puzzle.isin(times.index)]
            for connectivity, label in labels.items() if len(times) else ():
                own, runs = times[label], shared[shared.label == label]
                yield {
                    "kind": kind,
                    "backend": backend,
                    "connectivity": connectivity,
                    "puzzles": len(own),
                    "solved": (own < inf).sum(),
                    "fastest": ((own < inf) & (own == times.min(axis="columns"))).sum(),
                    "par2_seconds": runs.par2.mean(),
                    "median_seconds": _median(own),
                    "variables": _median(runs.variables),
                    "conflicts": _median(runs.conflicts),
                }


def _correlations(study: Study) -> Iterator[Row]:
    efforts = {"time": study.times, "conflicts": study.per_puzzle("conflicts")}
    for difficulty in DIFFICULTIES:
        for kind in study.kinds:
            puzzles = study.puzzles[study.puzzles.kind == kind]
            for label in ranking(study, kind):
                known = puzzles[
                    puzzles[difficulty].notna() & study.times[label][puzzles.index].notna()
                ]
                if len(known) < _FEWEST_TO_CORRELATE or label.split(" (")[0] == DEDUCTION:
                    continue
                row: Row = {"difficulty": difficulty, "kind": kind, "method": label}
                row["puzzles"] = len(known)
                for name, effort in efforts.items():
                    pairs = known.assign(x=known[difficulty], y=effort[label]).dropna(subset="y")
                    row[f"rho_{name}"] = _spearman(pairs.assign(cells=0))
                    row[f"rho_{name}_same_size"] = _spearman(pairs)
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


def _median(values: "pd.Series[float]") -> float:
    """An unsolved run counts as the slowest. If half are unsolved, there is no median."""
    known = values.dropna()
    median = known.median() if len(known) else nan
    return median if median < inf else nan


def _spearman(pairs: pd.DataFrame) -> float:
    """The rank correlation of x and y, with ranks taken among puzzles of as many cells."""
    x, y = (_centred_ranks(pairs[name], pairs.cells) for name in "xy")
    spread = float((x**2).sum() * (y**2).sum()) ** 0.5
    return (
        float((x * y).sum() / spread) if spread > 1e-9 and len(x) >= _FEWEST_TO_CORRELATE else nan
    )


def _centred_ranks(values: "pd.Series[float]", sizes: "pd.Series[float]") -> "pd.Series[float]":
    peers = values.groupby(sizes)
    return ((peers.rank() - 0.5) / peers.transform("size") - 0.5).dropna()


TABLES: dict[str, Callable[[Study], Iterator[Row] | pd.DataFrame]] = {
    "summary": _summary,
    "kinds": _kinds,
    "virtual_best": _virtual_best,
    "duels": _duels,
    "duels_by_kind": _duels_by_kind,
    "factors": factors,
    "encodings": _encodings,
    "sizes": _sizes,
    "scaling": _scaling,
    "correlations": _correlations,
    "techniques": _techniques,
    "problems": _problems,
    "puzzles": _puzzles,
    "machines": _machines,
}
