"""The report's tables. Each is one function of the study, and one line in `_TABLES`."""

from collections.abc import Callable, Iterator, Mapping
from math import inf, nan
from typing import TypeAlias

import numpy as np
import pandas as pd

from nurikave.deduction.techniques import TECHNIQUES
from nurikave.reports.comparable import encoding_groups
from nurikave.reports.study import Study
from nurikave.studies.answers import DEDUCTION
from nurikave.studies.rows import Row

Tables: TypeAlias = Mapping[str, pd.DataFrame]

DIFFICULTIES = "rating", "score"
SHORTEST = 1e-6  # seconds; a time of 0 has no logarithm and no ratio

_FEWEST_TO_CORRELATE = 8
_MOST_SIZES = 8


def tables_of(study: Study) -> dict[str, pd.DataFrame]:
    tables = {name: pd.DataFrame(make(study)) for name, make in _TABLES.items()}
    return {name: table for name, table in tables.items() if not table.empty}


def by_kind(tables: Tables, name: str) -> dict[str, pd.DataFrame]:
    """A table's part for each kind of puzzle; nothing if there is no such table."""
    parts = tables[name].groupby("kind", sort=False) if name in tables else ()
    return {str(kind): part for kind, part in parts}


def ranking(study: Study, kind: str | None = None) -> list[str]:
    """The labels from best to worst: right before wrong, then widely run before partly run, then
    by PAR-2."""
    runs = study.runs if kind is None else study.runs[study.runs.kind == kind]
    marks = runs.groupby("label", sort=False).agg(
        puzzles=("puzzle", "nunique"), par2=("par2", "mean")
    )
    marks["wrong"] = marks.index.isin(study.discredited)
    return list(
        marks.sort_values(["wrong", "puzzles", "par2"], ascending=[True, False, True]).index
    )


def size_classes(cells: "pd.Series[float]") -> "pd.Series[float]":
    """Each puzzle's size; or where sizes are many, the median of the band that it falls in."""
    cells = cells[cells > 0]
    if cells.nunique() <= _MOST_SIZES:
        return cells
    bands = pd.cut(np.log(cells.to_numpy()), _MOST_SIZES, labels=False)
    return cells.groupby(np.asarray(bands)).transform("median").round()


def _summary(study: Study) -> Iterator[Row]:
    for label in ranking(study):
        yield {"method": label, **_performance(study.runs[study.runs.label == label])}


def _kinds(study: Study) -> Iterator[Row]:
    for kind in study.kinds if len(study.kinds) > 1 else ():
        for label in ranking(study, kind):
            runs = study.runs[(study.runs.kind == kind) & (study.runs.label == label)]
            yield {"kind": kind, "method": label, **_performance(runs)}


def _performance(runs: pd.DataFrame) -> Row:
    return {
        "puzzles": runs.puzzle.nunique(),
        "runs": len(runs),
        "solved": runs.solved.sum(),
        "crashed": runs.crashed.sum(),
        "wrong": runs.wrong.sum(),
        "par2_seconds": runs.par2.mean(),
        "median_seconds": _median(runs.time),
        "median_cpu_seconds": _median(runs.cpu_time),
    }


def _duels(study: Study) -> Iterator[Row]:
    """The best method against each of the others, on the puzzles that both ran."""
    order = ranking(study)
    for rival in order[1:]:
        best, other = (times for _, times in study.times[[order[0], rival]].dropna().items())
        if len(best):
            yield {
                "method": order[0],
                "rival": rival,
                "puzzles": len(best),
                "faster": (best < other).sum(),
                "slower": (best > other).sum(),
                "speed_up": _ratio(other, best),
            }


def _sizes(study: Study) -> Iterator[Row]:
    for kind in study.kinds:
        times = study.times_of(kind)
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
    """The slope through the medians, so that time-outs below half of a size do not bend it."""
    sizes = pd.DataFrame(_sizes(study))
    if sizes.empty:
        return
    for (kind, label), points in sizes.dropna().groupby(["kind", "method"], sort=False):
        if len(points) > 2:
            x, y = np.log(points.cells), np.log(points.median_seconds.clip(SHORTEST))
            yield {
                "kind": kind,
                "method": label,
                "smallest": points.cells.min(),
                "largest": points.cells.max(),
                "exponent": np.polyfit(x, y, 1, w=np.sqrt(points.puzzles))[0],
            }


def _encodings(study: Study) -> Iterator[Row]:
    for kind in study.kinds:
        for backend, labels in encoding_groups(study, kind).items():
            times = study.times_of(kind)[list(labels.values())].dropna()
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
    columns = "id kind rows cols clues verdict tier score rating note"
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


def _ratio(slow: "pd.Series[float]", fast: "pd.Series[float]") -> float:
    both = (slow < inf) & (fast < inf)
    return _median(slow[both].clip(SHORTEST) / fast[both].clip(SHORTEST))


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


_TABLES: dict[str, Callable[[Study], Iterator[Row] | pd.DataFrame]] = {
    "summary": _summary,
    "kinds": _kinds,
    "duels": _duels,
    "encodings": _encodings,
    "sizes": _sizes,
    "scaling": _scaling,
    "correlations": _correlations,
    "techniques": _techniques,
    "problems": _problems,
    "puzzles": _puzzles,
    "machines": _machines,
}
