"""A puzzle's encoding as a file for a stand-alone solver."""

from functools import partial

from nurikave.checking.methods import Method, method_named, modules_for, require_kind
from nurikave.errors import InputError, NurikaveError, OutOfTimeError, WorkerLostError
from nurikave.formats.output import STANDARD_OUTPUT, Output, PathLike
from nurikave.puzzle import Puzzle, cell_name, require_puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.runtime.pool import isolate


def export(
    puzzle: Puzzle, path: PathLike, *, method: str = "sat-tree", timeout: float = DEFAULT_TIMEOUT
) -> None:
    """Write a puzzle's encoding for a stand-alone solver.

    Parameters
    ----------
    puzzle
        The puzzle, as from `parse` or `read`.
    path
        The file. A SAT method gives DIMACS. CP-SAT's model is text if the name ends in ``txt``, and
        else binary.
    method
        A method that is not lazy.
    timeout
        Seconds for all of the work.

    Returns
    -------
    None
        The result is the file.

    Raises
    ------
    InputError
        If the method has no whole model, or the file cannot be written.
    OutOfTimeError
        If the model is not built in time.

    Examples
    --------
    >>> nk.export(nk.Puzzle("cave", 2, 2, {(0, 0): 2}), "cave.cnf", method="sat-flow")
    """
    with Output(path) as output:
        output.write(model_file(puzzle, method, timeout, as_text=wants_text(path)))


def wants_text(path: PathLike) -> bool:
    """CP-SAT's own convention for its model files."""
    return path == STANDARD_OUTPUT or str(path).endswith("txt")


def model_file(puzzle: Puzzle, method: str, timeout: float, *, as_text: bool) -> bytes:
    chosen = method_named(method)
    require_kind(chosen, require_puzzle(puzzle))
    if chosen.backend is None:
        raise InputError(f"{chosen.name} uses no solver, so it has no model to export")
    if chosen._is_lazy:
        raise InputError(
            f"{chosen.name} is lazy: it adds connectivity cuts while it solves, so its model alone "
            f"would accept false solutions. Export {chosen.backend}-flow or {chosen.backend}-tree"
        )
    try:
        return isolate(partial(_work, puzzle, chosen, as_text), timeout, modules_for(chosen))
    except WorkerLostError as lost:
        error = OutOfTimeError if lost.cause == "timeout" else NurikaveError
        raise error(f"{chosen.name} could not be exported: {lost}") from lost


def _work(puzzle: Puzzle, method: Method, as_text: bool, deadline: Deadline) -> bytes:
    from nurikave.backends.cnf import CnfModel
    from nurikave.backends.model import FALSE, TRUE
    from nurikave.checking.run import encode, new_model

    model = CnfModel(deadline) if method.backend == "sat" else new_model(method, deadline)
    assert model is not None
    encoding = encode(puzzle, method, model)
    walls = {}
    for cell in encoding.board.cells(encoding.board.all):
        literal = encoding.wall[encoding.board.index(cell)]
        if literal in (TRUE, FALSE):  # a reader should find a variable for every cell
            value, literal = literal, model.new_literal()
            model.add_clauses([[literal * value]])
        walls[cell_name(cell)] = literal
    return model.exported(walls, as_text=as_text)
