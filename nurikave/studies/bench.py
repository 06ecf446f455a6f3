"""Timing methods and solvers on puzzles."""

import math
import random
import warnings
from collections import defaultdict
from collections.abc import Generator, Hashable, Iterable, Mapping
from contextlib import closing
from typing import TYPE_CHECKING

import nurikave
from nurikave.checking.methods import Method, method_named, solver_for
from nurikave.drawing.text import plural
from nurikave.errors import InputError
from nurikave.files import PathLike
from nurikave.puzzle import Puzzle, each_puzzle, require_positive
from nurikave.runtime.batch import job_count, map_batch
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, require_timeout
from nurikave.studies.arguments import output_path, require_names
from nurikave.studies.provenance import method_version
from nurikave.studies.row_file import RowFile
from nurikave.studies.rows import Row
from nurikave.studies.trials import Trial, row_key

if TYPE_CHECKING:
    import pandas as pd


def bench(
    puzzles: Puzzle | Iterable[Puzzle],
    methods: Iterable[str] | None = None,
    *,
    solvers: Iterable[str] | None = None,
    repeat: int = 1,
    timeout: float = DEFAULT_TIMEOUT,
    out: PathLike | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> "pd.DataFrame":
    """A row for each puzzle, method, solver and repeat, with times, statistics and the grade.

    The default method is ``auto``. `solvers` apply to the SAT methods, and a method skips the
    kinds that it is not for. With `out`, each row is saved as it finishes, and a later call runs
    only what the file lacks. A crash or a time-out is a row whose verdict is ``unknown``.

    >>> rows = bench([Puzzle("nurikabe", 1, 3, {(0, 0): 2})], ["sat-lazy", "search"])
    >>> rows[["method", "verdict"]].values.tolist()
    [['sat-lazy', 'unique'], ['search', 'unique']]
    """
    import pandas as pd

    jobs = job_count(jobs)
    plan = Plan(dict(enumerate(each_puzzle(puzzles))), methods, solvers, repeat, timeout)
    if out is not None and (notice := plan.resume(out)):
        warnings.warn(notice, stacklevel=2)
    with closing(plan.rows(jobs, scheduler)) as rows:
        return pd.DataFrame(list(rows))


class Plan:
    """The trials of one benchmark, and those of their rows that are known."""

    def __init__(
        self,
        puzzles: Mapping[int, Puzzle],
        methods: Iterable[str] | None,
        solvers: Iterable[str] | None,
        repeat: int,
        timeout: float,
    ) -> None:
        require_positive("repeat", repeat)
        self._timeout = require_timeout(timeout)
        if math.isinf(self._timeout):  # neither JSON nor PAR-2 can hold it
            raise InputError("a benchmark needs a finite time-out")
        pairs = _contenders(methods, solvers)
        self._versions = {method.name: method_version(method) for method, _ in pairs}
        self._grids: defaultdict[str, list[object]] = defaultdict(list)
        for puzzle in puzzles.values():
            self._grids[puzzle.id].append([puzzle.kind, list(puzzle.grid)])
        self.trials = [
            Trial(index, puzzle, method, self._versions[method.name], solver, turn, self._timeout)
            for index, puzzle in puzzles.items()
            for turn in range(repeat)
            for method, solver in pairs
            if puzzle.kind in method.kinds
        ]
        if not self.trials:
            unfit = f"no puzzle is of a kind that {' or '.join(self._versions)} is for"
            raise InputError(unfit if puzzles else "there is no puzzle to run")
        self.known: dict[int, Row] = {}  # by the trial's position
        self._file: RowFile | None = None

    def resume(self, path: PathLike) -> str | None:
        """Take the rows that a file has, and save the others to it. May give a notice to show."""
        file = self._file = RowFile(output_path("out", path), self._is_current)
        saved: defaultdict[Hashable, list[Row]] = defaultdict(list)
        for row in file.rows:
            saved[row_key(row)].append(row)
        for position, trial in enumerate(self.trials):
            if rows := saved.get(trial.key):
                self.known[position] = rows.pop(0) | {"index": trial.index}
        if not file.superseded:
            return None
        return (
            f"moved {plural(len(file.superseded), 'row')} made for another grid, time-out or "
            f"version from {file.path} to {file.superseded_path}"
        )

    def rows(self, jobs: int | None, scheduler: str | None) -> Generator[Row, None, None]:
        """Every row in order. Each is saved when it finishes, without waiting for earlier ones."""
        missing = [entry for entry in enumerate(self.trials) if entry[0] not in self.known]
        # A puzzle's trials run in a shuffled order: a slow spell of the machine then falls on all
        # methods, and none is always the first, which finds the caches cold.
        rng = random.Random(0)
        missing.sort(key=lambda entry: (entry[1].index, rng.random()))
        finished = map_batch(_run, missing, jobs=jobs, scheduler=scheduler, ordered=False)
        with closing(finished):
            for position in range(len(self.trials)):
                while position not in self.known:
                    done, row = next(finished)
                    if self._file:
                        self._file.add(row)
                    self.known[done] = row
                yield self.known[position]

    def _is_current(self, row: Row) -> bool:
        """Rows of other puzzles and methods may stay: a study can be built up run by run."""
        version = row.get("method_version")
        grids = self._grids.get(str(row["id"]))
        return (
            row["timeout"] == self._timeout
            and row.get("nurikave") == nurikave.__version__
            and version == self._versions.get(row["method"], version)
            and (grids is None or [row["kind"], row.get("grid")] in grids)
        )


def _run(entry: tuple[int, Trial]) -> tuple[int, Row]:
    return entry[0], entry[1].run()


def _contenders(
    methods: Iterable[str] | None, solvers: Iterable[str] | None
) -> list[tuple[Method, str | None]]:
    names = ["auto"] if methods is None else require_names("methods", methods)
    chosen = list(map(method_named, names))
    wanted: list[str | None] = [None] if solvers is None else [*require_names("solvers", solvers)]
    if solvers is not None and not any(method.backend == "sat" for method in chosen):
        raise InputError("a solver was given, but none of the methods uses PySAT")
    pairs = (
        (method, solver_for(method, solver if method.backend == "sat" else None))
        for method in chosen
        for solver in wanted
    )
    return list(dict.fromkeys(pairs))
