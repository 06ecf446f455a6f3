"""Timing methods and solvers on puzzles."""

import math
import random
import warnings
from collections import defaultdict
from collections.abc import Generator, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import partial
from itertools import compress
from pathlib import Path
from typing import TYPE_CHECKING

import nurikave
from nurikave.arguments import require_names, require_positive
from nurikave.errors import InputError
from nurikave.files.output import Output, PathLike, RecordOutput, require_path
from nurikave.formats.contents import ROWS
from nurikave.plain_data import json_line
from nurikave.puzzle import Puzzle, each_puzzle
from nurikave.runtime.batch import job_count, map_batch
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Limits, require_limits
from nurikave.solving.methods import require_conflicts, with_solvers
from nurikave.solving.presets import method_named
from nurikave.studies.claims import refutation
from nurikave.studies.provenance import environment
from nurikave.studies.rows import Row, puzzle_fields, read_rows
from nurikave.studies.sweeps import Sweep, swept
from nurikave.studies.trials import Trial, row_board, row_key
from nurikave.studies.versions import version_of
from nurikave.wording import full_listing, plural

if TYPE_CHECKING:
    import pandas as pd

_LIBRARIES = {"sat": ("pysat", "PySAT"), "cpsat": ("ortools", "OR-Tools")}


def bench(
    puzzles: Puzzle | Iterable[Puzzle],
    methods: Iterable[str] | None = None,
    *,
    solvers: Iterable[str] | None = None,
    sweep: Sweep | None = None,
    repeat: int = 1,
    timeout: float = DEFAULT_TIMEOUT,
    cpu_limit: float | None = None,
    conflict_limit: int | None = None,
    no_grade: bool = False,
    out: PathLike | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> "pd.DataFrame":
    """Time methods and solvers on puzzles.

    Parameters
    ----------
    puzzles
        One puzzle or many.
    methods
        Their names, with any options; ``auto`` by default. One skips the kinds that it is not for.
    solvers
        As for `check`. Each applies to the methods of its backend.
    sweep
        Values of options, such as ``{"wall": ["flow", "tree"]}``, or of a solver's parameters, such
        as ``{"solver.chrono": [0, 1]}``. Each method, by default ``sat``, runs with every
        combination.
    repeat
        Runs of each. Those after the first are perturbed.
    timeout
        Seconds for one run.
    cpu_limit, conflict_limit
        As for `check`. Unlike the time-out, they are not used up by other work on the machine.
    no_grade
        Leave out the grades, which can take longer than the runs.
    out
        A file to which each row is saved as it finishes. A later call runs only what it lacks.
    jobs
        Runs at a time. None is one a core.
    scheduler
        The address of a Dask cluster to run on.

    Returns
    -------
    pandas.DataFrame
        A row for each puzzle, method, solver and repeat, with times, statistics and the grade. A
        crash or a limit is a row whose verdict is ``unknown``.

    Raises
    ------
    InputError
        If a method or a solver is unknown or cannot keep to a conflict limit, or ``out`` cannot be
        carried on.
    NurikaveError
        If the cluster cannot be reached, or is lost.

    Examples
    --------
    >>> rows = nk.bench([nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2})], ["sat-lazy", "search"])
    >>> rows[["method", "verdict"]].values.tolist()
    [['sat-lazy', 'unique'], ['search', 'unique']]
    """
    import pandas as pd

    jobs, limits = job_count(jobs), require_limits(timeout, cpu_limit, conflict_limit)
    numbered = dict(enumerate(each_puzzle(puzzles)))
    plan = Plan(numbered, methods, solvers, repeat, limits, sweep, grades=not no_grade)
    with plan.saving(out, scheduler=scheduler):
        for notice in plan.notices:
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
        limits: Limits,
        sweep: Sweep | None = None,
        *,
        grades: bool = True,
    ) -> None:
        require_positive("repeat", repeat)
        self._grades = grades
        if math.isinf(limits.timeout):  # neither JSON nor PAR-2 can hold it
            raise InputError("a benchmark needs a finite time-out")
        usual = "sat" if sweep else "auto"
        names = [usual] if methods is None else require_names("methods", methods)
        chosen = list(map(method_named, names))
        self.notices: list[str] = []
        if sweep:
            pairs, self.notices = swept(chosen, solvers, sweep)
        else:
            pairs = with_solvers(chosen, solvers)
        for pair in pairs if limits.conflict_limit else ():
            require_conflicts(*pair)
        if limits.cpu_limit and limits.cpu_limit >= limits.timeout:
            self.notices.append(
                f"the time-out of {limits.timeout:g} s stops a run on one core before the CPU "
                f"limit of {limits.cpu_limit:g} s does: give a longer one"
            )
        versions = {method.name: version_of(method) for method, _ in pairs}
        self.trials = [
            Trial(index, puzzle, method, versions[method.name], solver, turn, limits)
            for index, puzzle in puzzles.items()
            for turn in range(repeat)
            for method, solver in pairs
            if puzzle.kind in method.kinds
        ]
        if not self.trials:
            unfit = f"no puzzle is of a kind that {' or '.join(versions)} is for"
            raise InputError(unfit if puzzles else "there is no puzzle to run")
        self.known: dict[int, Row] = {}  # by the trial's position
        self._output: RecordOutput | None = None

    @contextmanager
    def saving(
        self, path: PathLike | None, inputs: Sequence[str] = (), scheduler: str | None = None
    ) -> Iterator[None]:
        """Take the rows that a file has, and save the others to it."""
        if path is None:
            yield
            return
        with RecordOutput(require_path("out", path), inputs, content=ROWS) as self._output:
            rows = _saved_rows(Path(path)) if self._output.replaces else []
            versions = _environment_at(scheduler) if rows else {}
            planned: defaultdict[Hashable, list[Trial]] = defaultdict(list)
            for trial in self.trials:
                planned[trial.key].append(trial)
            # A row that this run would not make stays, so a study can be built up run by run.
            faults = [_outdated_by(row, planned[row_key(row)], versions) for row in rows]
            current = [row for row, fault in zip(rows, faults, strict=True) if not fault]
            if any(faults):  # these first, so that a kill between the two writes loses nothing
                aside = _set_aside(list(compress(rows, faults)), Path(path))
                causes = full_listing(list(dict.fromkeys(filter(None, faults))))
                moved = plural(len(rows) - len(current), "row")
                self.notices.append(f"moved {moved} from {path} to {aside}, for {causes}")
            unsure = {each.method.name: None for each in self.trials if not each.version.is_certain}
            self.notices += [
                f"{name} uses something that could change unseen, so a later run makes its rows "
                "again: to carry on instead, register it with a version"
                for name in unsure
            ]
            saved: defaultdict[Hashable, list[Row]] = defaultdict(list)
            for row in current:
                saved[row_key(row), row_board(row)].append(row)
            for position, trial in enumerate(self.trials):
                if same := saved.get((trial.key, trial.board)):
                    row = same.pop(0)
                    row.update(puzzle_fields(trial.puzzle))  # the record may have gained a rating
                    if self._grades and row.get("graded") is False:  # its times still hold
                        row.update(trial.grade())
                    self.known[position] = row | {"index": trial.index}
            self._output.grow_in_place(current)
            yield

    def rows(self, jobs: int | None, scheduler: str | None) -> Generator[Row, None, None]:
        """Every row in order. Each is saved when it finishes, without waiting for earlier ones."""
        missing = [entry for entry in enumerate(self.trials) if entry[0] not in self.known]
        # A puzzle's trials run in a shuffled order: a slow spell of the machine then falls on all
        # methods, and none is always the first, which finds the caches cold.
        rng = random.Random(0)
        missing.sort(key=lambda entry: (entry[1].index, rng.random()))
        run = partial(_run, self._grades)
        finished = map_batch(run, missing, jobs=jobs, scheduler=scheduler, ordered=False)
        with closing(finished):
            for position in range(len(self.trials)):
                while position not in self.known:
                    done, row = next(finished)
                    if self._output:
                        self._output.add(row)
                    self.known[done] = row
                yield self.known[position]


def _outdated_by(row: Row, trials: list[Trial], versions: Mapping[str, str]) -> str | None:
    """Why a row cannot stand for these trials, which have its key."""
    trial = next((each for each in trials if each.board == row_board(row)), None)
    if trial is None:
        return "another grid" if trials else None
    field, library = _LIBRARIES.get(str(trial.method.backend), ("nurikave", "nurikave"))
    own = trial.method.own_options and trial.method.options  # whose defaults a user may change
    faults = {
        "another time-out": row["timeout"] != trial.limits.timeout,
        "another CPU limit": row.get("cpu_limit") != trial.limits.cpu_limit,
        "another conflict limit": row.get("conflict_limit") != trial.limits.conflict_limit,
        f"another version of {library}": row.get(field) != versions[field],
        "another version of nurikave": row.get("nurikave") != nurikave.__version__,
        "another version of the method": row.get("method_version") != trial.version.text,
        "other options": bool(own and row.get("options") != own),
        "a worker that was killed from outside": bool(row.get("killed")),
        "a method that may have changed": not trial.version.is_certain,
        "a verdict that the record refutes": bool(
            refutation(trial.puzzle, row["verdict"], list(map(tuple, row.get("solutions") or ())))
        ),
    }
    return next((fault for fault, holds in faults.items() if holds), None)


def _environment_at(scheduler: str | None) -> dict[str, str]:
    [found] = map_batch(lambda _: environment(), [None], jobs=1, scheduler=scheduler)
    return found


def _saved_rows(path: Path) -> list[Row]:
    try:
        rows = list(read_rows(path))
        if not all(isinstance(row.get("method"), str) for row in rows):
            raise InputError(f"{path} holds rows that are not from bench")
    except InputError as error:
        raise InputError(f"{error}. It was left as it is: write to another file") from None
    return rows


def _set_aside(outdated: list[Row], source: Path) -> Path:
    path = source.with_stem(f"{source.stem}.superseded")
    with Output(path, content=ROWS) as output:
        earlier = _saved_rows(path) if output.replaces else []
        output.write("".join(map(json_line, [*earlier, *outdated])))
    return path


def _run(grades: bool, entry: tuple[int, Trial]) -> tuple[int, Row]:
    return entry[0], entry[1].run(grades=grades)
