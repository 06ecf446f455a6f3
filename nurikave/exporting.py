"""Puzzles' encodings as files for a stand-alone solver."""

import os
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path

from nurikave.backends.solvers import plain_solver
from nurikave.board import WALL, cell_name
from nurikave.errors import (
    InputError,
    NurikaveError,
    OutOfTimeError,
    OutputError,
    WorkerLostError,
    WrongAnswerError,
)
from nurikave.files.output import STANDARD_OUTPUT, Output, PathLike, require_path, safe_name
from nurikave.formats.contents import CP_SAT_MODEL, DIMACS, is_exported_model
from nurikave.puzzle import Puzzle, each_puzzle
from nurikave.runtime.batch import map_batch
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline, require_timeout
from nurikave.runtime.pool import isolate
from nurikave.solving.methods import (
    Method,
    connectivities_of,
    has_presolve,
    hooks_of,
    is_lazy,
    modules_for,
    require_kind,
    with_options,
)
from nurikave.solving.presets import method_named
from nurikave.solving.run import (
    counting_of,
    encode_method,
    find_solutions,
    new_model,
    propagated,
    refereed,
)

_FILE_SUFFIXES = *DIMACS.suffixes, *CP_SAT_MODEL.suffixes


def export(
    puzzle: Puzzle | Iterable[Puzzle],
    path: PathLike,
    *,
    method: str = "sat-tree",
    unique: bool = False,
    timeout: float = DEFAULT_TIMEOUT,
    jobs: int | None = None,
) -> list[Path]:
    """Write puzzles' encodings for a stand-alone solver: DIMACS, or CP-SAT's model file.

    Parameters
    ----------
    puzzle
        One puzzle or many.
    path
        A folder, which gets a file a puzzle; or for one puzzle, a file. CP-SAT's file is binary,
        unless it is in a folder or its name ends in ``txt``.
    method
        A method with a backend. A lazy one needs ``unique``.
    unique
        Write a model that is unsatisfiable just when there is no second solution.
    timeout
        Seconds for one puzzle.
    jobs
        Puzzles at a time. None is one a core.

    Returns
    -------
    list of Path
        The files, in the puzzles' order.

    Raises
    ------
    InputError
        If the method has no such model, or a file cannot be written.
    OutOfTimeError
        If a model is not built in time.

    Examples
    --------
    >>> cave = nk.Puzzle("cave", 2, 2, {(0, 0): 2}, id="corner")
    >>> [path.as_posix() for path in nk.export([cave], "models", method="sat-lazy", unique=True)]
    ['models/0001-corner.cnf']
    """
    puzzles = each_puzzle(puzzle)
    first = list(islice(puzzles, 2))
    plan = plan_export(path, method, unique, timeout, is_several=len(first) != 1)
    written = map_batch(
        lambda entry: plan.write(*entry), enumerate(chain(first, puzzles)), jobs=jobs
    )
    with closing(written):
        return list(map(Path, written))


@dataclass(frozen=True)
class Export:
    path: str
    is_folder: bool
    method: Method
    unique: bool
    timeout: float

    def write(self, index: int, puzzle: Puzzle, inputs: Sequence[str] = ()) -> str:
        """Gives the file's path."""
        require_kind(self.method, puzzle)
        path = os.path.join(self.path, self._name(index, puzzle)) if self.is_folder else self.path
        as_text = path == STANDARD_OUTPUT or path.lower().endswith("txt")  # CP-SAT's own convention
        work = partial(_model_file, puzzle, self.method, self.unique, as_text)
        modules = __name__, *modules_for(self.method), *modules_for(method_named("auto"))
        content = DIMACS if self.method.backend == "sat" else CP_SAT_MODEL
        with Output(path, inputs, content=content) as output:
            if self.is_folder and output.replaces and not is_exported_model(Path(path)):
                raise OutputError(f"{path} is not an exported model: write to another folder")
            try:
                output.write(isolate(work, self.timeout, modules))
            except WorkerLostError as lost:
                error = OutOfTimeError if lost.cause == "timeout" else NurikaveError
                raise error(f"{self.method.name} could not be exported: {lost}") from lost
        return path

    def _name(self, index: int, puzzle: Puzzle) -> str:
        """Two puzzles with one id get a file each."""
        suffix = ".cnf" if self.method.backend == "sat" else ".pb.txt"
        return f"{index + 1:04}-{safe_name(puzzle.id) or puzzle.kind}{suffix}"


def plan_export(
    path: PathLike, method: str, unique: bool, timeout: float, *, is_several: bool
) -> Export:
    name = os.fspath(require_path("the output", path, may_stream=True))
    is_folder = os.path.isdir(name) or name.endswith(("/", os.sep))
    is_stream = name == STANDARD_OUTPUT or name.startswith("/dev/")
    has_suffix = name.lower().endswith(_FILE_SUFFIXES)
    is_file = not is_folder and (is_stream or os.path.exists(name) or has_suffix)
    if is_several and is_file:
        raise InputError("several puzzles need a file each: write them to a folder")
    is_folder = is_folder or (not is_file and (is_several or unique))
    return Export(name, is_folder, _exportable(method, unique), unique, require_timeout(timeout))


def _exportable(name: str, unique: bool) -> Method:
    method = method_named(name)
    if method.backend is None:
        raise InputError(f"{method.name} uses no solver, so it has no model to export")
    if any(hook.is_propagator for hook in hooks_of(method)):
        raise InputError(f"{method.name} adds a propagator, which a file cannot hold")
    if is_lazy(method) and not unique:
        raise InputError(
            f"{method.name} is lazy: it adds connectivity cuts while it solves, so its model alone "
            f"would accept false solutions. Export {method.backend}-flow or {method.backend}-tree, "
            "or the uniqueness question with --unique"
        )
    if method.backend == "sat" and counting_of(method) == "native":
        raise InputError("DIMACS has no native counting: choose another, such as totalizer")
    # A file cannot hold a propagator, but it can hold the same cuts.
    ways = zip(("open", "wall"), connectivities_of(method), strict=False)
    swaps = {key: "lazy" for key, way in ways if way.name == "propagator"}
    return with_options(method, swaps) if swaps else method


def _model_file(
    puzzle: Puzzle, method: Method, unique: bool, as_text: bool, deadline: Deadline
) -> bytes:
    from nurikave.backends.cnf import CnfModel
    from nurikave.backends.sat import SatModel

    if method.backend != "sat":
        model = new_model(method, deadline)
    elif is_lazy(method):
        solver = plain_solver("glucose4")  # one that counts by clauses
        model = SatModel(deadline, solver, counting_of(method), keeps_clauses=True)
    else:
        model = CnfModel(deadline, counting_of(method))
    assert model is not None
    remainder = propagated(puzzle, deadline) if has_presolve(method) else None
    encoding = encode_method(puzzle, method, model, remainder)
    board = encoding.board
    # A reader should find a variable for every cell.
    walls = {
        cell_name(cell): model.variable_for(encoding.wall[board.index(cell)])
        for cell in board.cells(board.all)
    }
    if unique:
        first = find_solutions(puzzle, deadline, limit=1)
        with model.adding("first solution"):
            for solution in first:
                encoding.require_difference(board.where(solution, WALL), board.all)
        # Cuts are added until they refute every candidate, or a true second solution shows.
        if is_lazy(method) and (wall := encoding.solve()) is not None:
            refereed(puzzle, board.shading(wall), method.name)
            if not first:
                raise WrongAnswerError(f"{method.name} finds a solution that auto does not")
    return model.exported(walls, as_text=as_text)
