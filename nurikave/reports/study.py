"""Rows of any origin, as the few frames that every table and figure is made from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from math import inf

import pandas as pd

from nurikave.encodings.options import MEANINGS
from nurikave.errors import InputError
from nurikave.kinds import CAVE, KINDS
from nurikave.reports.comparison import Costs
from nurikave.reports.costs import FEWEST_CONFLICTS, METRICS, SHORTEST, usual_metric, with_costs
from nurikave.reports.puzzle_rows import PuzzleRows, items, objects, strings, text
from nurikave.solving.presets import BUILT_IN, method_named, methods
from nurikave.studies.answers import DEDUCTION
from nurikave.studies.rows import Row, is_crosscheck_row, is_unreadable_row, number, require_row
from nurikave.wording import listing, plural

CPU_TICK = 1 / 64  # seconds; Windows counts CPU time in these

_LIMITS = "timeout", "cpu_limit", "conflict_limit"
_MEASURES = (
    *_LIMITS,
    *("seconds", "cpu_seconds", "build_seconds", "solve_seconds", "prove_seconds"),
    *("variables", "conflicts", "cut_rounds"),
)
_RUN_TYPES = {
    "puzzle": int,
    **dict.fromkeys(("kind", "label", "method", "solver", "limit", "verdict"), object),
    **dict.fromkeys(("backend", "options", "in_effect", "own_options", "work"), object),
    **dict.fromkeys(("stopped_by", "extra"), object),
    **dict.fromkeys(_MEASURES, float),
    **dict.fromkeys(("crashed", "wrong", "stuck", "presolved"), bool),
}
_PUZZLE_TYPES = {
    **dict.fromkeys(
        ("id", "kind", "verdict", "result", "problems", "family", "tier", "note", "techniques"),
        object,
    ),
    **dict.fromkeys(("rows", "cols", "cells", "clues", "score", "what_ifs", "rating"), float),
}
_ORIGIN = "machine", "nurikave", "python", "pysat", "ortools"


class Study:
    """A puzzle is its id, kind and grid. A label is a method, with its solver, limits or version
    where the rows hold more than one, so that unlike runs are never averaged together."""

    def __init__(
        self, rows: Iterable[Row], metric: str | None = None, baseline: str | None = None
    ) -> None:
        if metric not in (None, *METRICS):
            raise InputError(f"the metric is one of {', '.join(METRICS)}, not {metric!r}")
        self.rows = list(rows)
        self.doubled = 0  # rows that were given again
        self.unreadable: list[Row] = []
        self.checks: list[Row] = []
        self._cases: dict[object, tuple[int, PuzzleRows]] = {}
        runs = [run for row in self._once(self.rows) for run in self._take(row)]
        if not self._cases:
            raise InputError("there are no rows to report on")
        self.cases = [case for _, case in self._cases.values()]
        _add_labels(runs)
        frame = self._run_frame(runs)
        self.metric = metric = metric or usual_metric(frame)
        is_below_tick = frame.cpu_seconds == 0
        self.below_tick = int(is_below_tick.sum())  # runs, whose wall time stands in
        frame.loc[is_below_tick, "cpu_seconds"] = frame.seconds.clip(upper=CPU_TICK)
        self.puzzles = self._puzzle_frame()
        self.runs = with_costs(frame, self.puzzles.verdict, metric)
        self.origins = pd.DataFrame(
            [{name: text(run.get(name)) for name in _ORIGIN} for run in runs if run.get("machine")]
        )
        self.kinds: list[str] = _in_order(self.puzzles.kind, KINDS)
        self.labels: list[str] = _in_order(self.runs.label, [method.name for method in methods()])
        self.discredited: list[str] = list(self.runs.label[self.runs.wrong].unique())
        self.baseline = None if baseline is None else self._label_named(baseline)
        # Each has a row a puzzle and a column a label, with NaN where it did not run.
        self.times = self.per_puzzle("time")  # infinite if unsolved
        self.efforts = self.per_puzzle("effort")  # the same, but of the metric
        self.conflicts = self.per_puzzle("conflicts")
        self.cpu_times = self.per_puzzle("cpu_time")
        self.par2 = self.per_puzzle("par2", "mean")
        self.scores = self.per_puzzle("score", "mean")  # the metric's PAR-2
        self.least = FEWEST_CONFLICTS if metric == "conflicts" else SHORTEST
        is_cut_short = self.efforts == inf
        reached = self.efforts.mask(is_cut_short, self.per_puzzle("reached"))
        work = self.per_puzzle("work", "min")  # of a repeat that got past the presolve, if any
        limit = self.per_puzzle("allowed")
        self._costs = Costs(reached.clip(self.least), is_cut_short, limit.clip(SHORTEST), work)

    def per_puzzle(self, measure: str, over_repeats: str = "median") -> pd.DataFrame:
        """Repeats are no samples of their own, so each puzzle gets one value."""
        values = self.runs.groupby(["puzzle", "label"])[measure].agg(over_repeats).unstack()
        return values.reindex(index=self.puzzles.index, columns=self.labels).astype(float)

    def ids_of(self, kind: str | None) -> "pd.Index[int]":
        return self.puzzles.index if kind is None else self.puzzles.index[self.puzzles.kind == kind]

    def costs_of(self, kind: str | None) -> Costs:
        return Costs(*(part.loc[self.ids_of(kind)] for part in self._costs))

    def of_kind(self, values: pd.DataFrame, kind: str) -> pd.DataFrame:
        """Its puzzles, and the labels that ran any of them."""
        return values.loc[self.ids_of(kind)].dropna(axis="columns", how="all")

    def _label_named(self, name: str) -> str:
        """By its label, its method, or a method with the same options."""
        runs = self.runs.drop_duplicates("label")
        tests = [runs.label == name, runs.method == "".join(str(name).split())]
        with suppress(InputError):
            method = method_named(name)
            alike = runs.options.map(lambda own: own is not None and own == method.options)
            if method.own_options:
                alike &= runs.method.str.partition(":")[0] == name.partition(":")[0]
            tests.append(alike & (runs.backend.fillna("") == (method.backend or "")))
        found = next((list(runs.label[test]) for test in tests if test.any()), [])
        if len(found) != 1:
            names = listing(list(map(repr, found or self.labels)), 12)
            raise InputError(f"the baseline is one of {names}, not {name!r}")
        return str(found[0])

    def _once(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Two runs never take quite the same time, so such rows are one row."""
        seen = set()
        for row in rows:
            names = (text(row.get(name)) for name in ("id", "kind", "method", "solver", "verdict"))
            numbers = (number(row.get(name)) for name in ("index", "repeat", "seconds", *_LIMITS))
            rounded = (each and round(each, 7) for each in numbers)  # as pandas' JSON is
            if (key := (*names, strings(row.get("grid")), *rounded)) in seen:
                self.doubled += 1
            else:
                seen.add(key)
                yield row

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
            is_open = run.get("method") == DEDUCTION and run.get("verdict") == "unknown"
            run["stuck"] = is_open and row.get("score") is not None  # a time-out has no score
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
        return frame.assign(work=frame.groupby(["presolved", "work"]).ngroup())

    def _measured(self, run: Row) -> Row:
        case, refuted = self.cases[run["puzzle"]], bool(run.get("refuted"))
        return {
            **{name: run[name] for name in ("puzzle", "label", "verdict")},
            **{name: text(run.get(name)) for name in ("kind", "method", "solver", "stopped_by")},
            **{name: number(run.get(name)) for name in _MEASURES},
            **_encoding_of(run),
            "extra": run["extra"] if isinstance(run.get("extra"), dict) else {},
            "limit": _setting(run)[1],
            "crashed": bool(run.get("error")) and not refuted,
            "stuck": bool(run.get("stuck")),
            "wrong": refuted or case.evidence.contradicts(run["verdict"]),
        }

    def _puzzle_frame(self) -> pd.DataFrame:
        records = [
            {"id": case.id, "kind": case.kind, "verdict": case.evidence.verdict, **case.facts}
            | {"result": case.result, "problems": ", ".join(dict(case.problems())) or None}
            for case in self.cases
        ]
        return pd.DataFrame(records, columns=list(_PUZZLE_TYPES)).astype(_PUZZLE_TYPES)


def _encoding_of(run: Row) -> Row:
    """Its options, those of them that are `in_effect` on its kind, and the `work` that it did.

    A row that does not tell its backend and options may be of a preset, which does.
    """
    told = run if "options" in run else {}
    if not told and (preset := BUILT_IN.get(str(run["method"]))):
        told = preset.to_json()
    backend, options = text(told.get("backend")), told.get("options")
    solver, _, version = _setting(run)
    if not isinstance(options, dict):
        return {"backend": backend, "work": repr(run["label"]), "presolved": False}
    if not set(MEANINGS) - {"add"} <= set(options):  # they are an outside method's own
        own = {key: str(value) for key, value in options.items()}
        work: object = str(run["method"]).partition(":")[0], solver, sorted(own.items()), version
        told = {"backend": backend, "options": options, "own_options": own}
        return told | {"work": repr(work), "presolved": False}
    options = options | {"add": options.get("add", "off")}  # which older rows lack
    in_effect = {key: str(value) for key, value in options.items()}
    if run.get("kind") == CAVE:  # which has no islands
        in_effect = {key: in_effect[key] for key in options if key not in ("cycles", "shapes")}
        in_effect |= {key: "lazy" for key in ("open", "wall") if options[key] == "hybrid"}
    presolve = in_effect.get("presolve", "off")
    presolved = presolve != "off" and run["verdict"] != "unknown" and run.get("variables") == 0
    work = (backend, solver, sorted(in_effect.items()), version)
    if presolved:  # by the release's own code, whatever a user's would have done next
        work = presolve, version.partition("+")[0]
    return {
        "backend": backend,
        "options": options,
        "in_effect": in_effect,
        "presolved": presolved,
        "work": repr(work),
    }


def _in_order(names: Iterable[str], known: Sequence[str]) -> list[str]:
    """Each name once: the known ones in their own order, so that all reports look alike."""
    found = dict.fromkeys(names)
    return [*(name for name in known if name in found), *(n for n in found if n not in known)]


def _add_labels(runs: list[Row]) -> None:
    settings: defaultdict[str, set[tuple[str, ...]]] = defaultdict(set)
    for run in runs:
        settings[str(run["method"])].add(_setting(run))
    varying = {
        method: [len(set(values)) > 1 for values in zip(*found, strict=True)]
        for method, found in settings.items()
    }
    for run in runs:
        method = str(run["method"])
        parts = zip(_setting(run), varying[method], strict=True)
        detail = ", ".join(part for part, varies in parts if varies and part)
        run["label"] = f"{method} ({detail})" if detail else method


def _setting(run: Row) -> tuple[str, ...]:
    limit = "cross-check" if run["limit"] is None else f"{run['limit']:g} s"
    if seconds := number(run.get("cpu_limit")):
        limit += f", {seconds:g} s of CPU"
    if conflicts := number(run.get("conflict_limit")):
        limit += f", {plural(int(conflicts), 'conflict')}"
    return str(run.get("solver") or ""), limit, str(run.get("method_version") or "")
