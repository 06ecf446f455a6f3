"""Rows of any origin, as the few frames that every table and figure is made from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import inf

import pandas as pd

from nurikave.checking.methods import BUILT_IN, methods
from nurikave.errors import InputError
from nurikave.kinds import KINDS
from nurikave.reports.puzzle_rows import PuzzleRows, items, objects, strings, text
from nurikave.studies.rows import Row, is_crosscheck_row, is_unreadable_row, number, require_row

_MEASURES = "timeout", "seconds", "cpu_seconds", "variables", "conflicts", "cut_rounds"
_RUN_TYPES = {
    "puzzle": int,
    **dict.fromkeys(
        ("kind", "label", "method", "solver", "limit", "backend", "options", "verdict"), object
    ),
    **dict.fromkeys(_MEASURES, float),
    **dict.fromkeys(("crashed", "wrong"), bool),
}
_PUZZLE_TYPES = {
    **dict.fromkeys(("id", "kind", "verdict", "tier", "note", "techniques"), object),
    **dict.fromkeys(("rows", "cols", "cells", "clues", "score", "what_ifs", "rating"), float),
}
_ORIGIN = "machine", "nurikave", "python", "pysat", "ortools"


class Study:
    """A puzzle is its id, kind and grid. A label is a method, with its solver, time-out or version
    where the rows hold more than one, so that unlike runs are never averaged together."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self.unreadable: list[Row] = []
        self.checks: list[Row] = []
        self._cases: dict[object, tuple[int, PuzzleRows]] = {}
        runs = [run for row in rows for run in self._take(row)]
        if not self._cases:
            raise InputError("there are no rows to report on")
        self.cases = [case for _, case in self._cases.values()]
        _add_labels(runs)
        self.runs = self._run_frame(runs)
        self.puzzles = self._puzzle_frame()
        self.origins = pd.DataFrame(
            [{name: text(run.get(name)) for name in _ORIGIN} for run in runs if run.get("machine")]
        )
        self.kinds: list[str] = _in_order(self.puzzles.kind, KINDS)
        self.labels: list[str] = _in_order(self.runs.label, [method.name for method in methods()])
        self.discredited: list[str] = list(self.runs.label[self.runs.wrong].unique())
        self.times = self.per_puzzle("time")  # infinite if unsolved, and NaN if not run

    def per_puzzle(self, measure: str) -> pd.DataFrame:
        """A row a puzzle and a column a label, with the median over the repeats."""
        medians = self.runs.groupby(["puzzle", "label"])[measure].median().unstack()
        return medians.reindex(index=self.puzzles.index, columns=self.labels).astype(float)

    def times_of(self, kind: str) -> pd.DataFrame:
        return self.times[self.puzzles.kind == kind].dropna(axis="columns", how="all")

    def _take(self, row: Row) -> Iterator[Row]:
        if is_unreadable_row(row):
            self.unreadable.append(row)
            return
        key = str(row["id"]), str(row.get("kind")), strings(row.get("grid"))
        position, case = self._cases.setdefault(key, (len(self._cases), PuzzleRows(*key)))
        case.learn(row)
        if not is_crosscheck_row(row):
            yield row | {"puzzle": position, "limit": number(row["timeout"])}
            return
        self.checks.append(row)
        case.checks.append(row)
        for run in objects(row.get("runs")):  # their limits vary by design, and are no setting
            run |= {"id": case.id, "kind": case.kind, "puzzle": position, "limit": None}
            yield require_row(run, f"a run of {case.id}")

    def _run_frame(self, runs: list[Row]) -> pd.DataFrame:
        for run in runs:
            evidence = self.cases[run["puzzle"]].evidence
            evidence.add(run["label"], run["verdict"], map(strings, items(run.get("solutions"))))
            if run.get("refuted"):
                evidence.add_refutation(str(run.get("error")))
        for case in self.cases:
            for check in case.checks:
                for board in objects(check.get("boards")):
                    for name in strings(board.get("by")) if not board.get("false") else ():
                        case.evidence.add(name, "unknown", [strings(board.get("shading"))])
        frame = pd.DataFrame(map(self._measured, runs), columns=list(_RUN_TYPES)).astype(_RUN_TYPES)
        solved = frame.verdict != "unknown"
        return frame.assign(
            solved=solved,
            time=frame.seconds.where(solved, inf),
            cpu_time=frame.cpu_seconds.where(solved, inf),
            par2=frame.seconds.where(solved, 2 * frame.timeout),
            conflicts=frame.conflicts.where(solved),
        )

    def _measured(self, run: Row) -> Row:
        case, refuted = self.cases[run["puzzle"]], bool(run.get("refuted"))
        return {
            **{name: run[name] for name in ("puzzle", "label", "verdict")},
            **{name: text(run.get(name)) for name in ("kind", "method", "solver")},
            **{name: number(run.get(name)) for name in _MEASURES},
            **_encoding_of(run),
            "limit": _setting(run)[1],
            "crashed": bool(run.get("error")) and not refuted,
            "wrong": refuted or case.evidence.contradicts(run["verdict"]),
        }

    def _puzzle_frame(self) -> pd.DataFrame:
        records = [
            {"id": case.id, "kind": case.kind, "verdict": case.evidence.verdict, **case.facts}
            for case in self.cases
        ]
        return pd.DataFrame(records, columns=list(_PUZZLE_TYPES)).astype(_PUZZLE_TYPES)


def _encoding_of(run: Row) -> Row:
    """A row that does not tell its backend and options may be of a preset, which does."""
    told = run if "options" in run else {}
    if not told and (preset := BUILT_IN.get(str(run["method"]))):
        told = preset.to_json()
    options = told.get("options")
    if not isinstance(options, dict) or not {"open", "wall"} <= set(options):
        options = None
    return {"backend": text(told.get("backend")), "options": options}


def _in_order(names: Iterable[str], known: Sequence[str]) -> list[str]:
    """Each name once: the known ones in their own order, so that all reports look alike."""
    found = dict.fromkeys(names)
    return [*(name for name in known if name in found), *(n for n in found if n not in known)]


def _add_labels(runs: list[Row]) -> None:
    settings: defaultdict[str, set[tuple[str, ...]]] = defaultdict(set)
    for run in runs:
        settings[str(run["method"])].add(_setting(run))
    varying = {
        method: [len(set(values) - {""}) > 1 for values in zip(*found, strict=True)]
        for method, found in settings.items()
    }
    for run in runs:
        method = str(run["method"])
        parts = zip(_setting(run), varying[method], strict=True)
        detail = ", ".join(part for part, varies in parts if varies and part)
        run["label"] = f"{method} ({detail})" if detail else method


def _setting(run: Row) -> tuple[str, ...]:
    limit = "cross-check" if run["limit"] is None else f"{run['limit']:g} s"
    return str(run.get("solver") or ""), limit, str(run.get("method_version") or "")
