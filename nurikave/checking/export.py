"""A puzzle's encoding as a file for a stand-alone solver."""

from functools import partial
from pathlib import Path

from nurikave.checking.methods import Method, method_named, modules_for, require_kind
from nurikave.errors import InputError, NurikaveError, OutOfTimeError, WorkerLostError
from nurikave.files import PathLike, replacing
from nurikave.puzzle import Puzzle, cell_name, require_puzzle
from nurikave.runtime.deadline import DEFAULT_TIMEOUT, Deadline
from nurikave.runtime.pool import isolate


def export(
    puzzle: Puzzle, path: PathLike, *, method: str = "sat-tree", timeout: float = DEFAULT_TIMEOUT
) -> None:
    """Write DIMACS for a SAT method, or CP-SAT's model file: text if the name ends in ``txt``.

    >>> export(Puzzle("cave", 2, 2, {(0, 0): 2}), "cave.cnf", method="sat-flow")  # doctest: +SKIP
    """
    chosen = method_named(method)
    require_kind(chosen, require_puzzle(puzzle))
    if chosen.backend is None:
        raise InputError(f"{chosen.name} uses no solver, so it has no model to export")
    if chosen._is_lazy:
        raise InputError(
            f"{chosen.name} is lazy: it adds connectivity cuts while it solves, so its model alone "
            f"would accept false solutions. Export {chosen.backend}-flow or {chosen.backend}-tree"
        )
    with replacing(path) as draft:
        try:
            isolate(partial(_work, puzzle, chosen, draft.resolve()), timeout, modules_for(chosen))
        except WorkerLostError as lost:
            error = OutOfTimeError if lost.cause == "timeout" else NurikaveError
            raise error(f"{chosen.name} could not be exported: {lost}") from lost


def _work(puzzle: Puzzle, method: Method, path: Path, deadline: Deadline) -> None:
    from nurikave.backends.cnf import CnfModel
    from nurikave.backends.model import FALSE, TRUE
    from nurikave.checking.solving import encode, new_model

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
    model.export(path, walls)
