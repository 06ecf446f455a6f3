"""Users' encodings, written with their solver's own interface."""

from collections.abc import Callable
from itertools import product
from typing import Any

from pysat.formula import IDPool

from nurikave.backends.cnf import CnfModel
from nurikave.backends.model import FALSE, Clause, Model, Values
from nurikave.bitboard import Board
from nurikave.encodings.encoding import Encoding
from nurikave.puzzle import Cell, Puzzle


def encode_plugin(
    function: Callable[..., Any], cuts: Callable[..., Any] | None, puzzle: Puzzle, model: Model
) -> Encoding:
    board = Board(puzzle.rows, puzzle.cols)
    encoding = Encoding(model, board, known_wall=0, known_open=0)
    cells = product(range(puzzle.rows), range(puzzle.cols))
    wall = {cell: encoding.wall[board.index(cell)] for cell in cells}
    if isinstance(model, CnfModel):
        pool = IDPool(start_from=model.top + 1)
        clauses = _plain(function(puzzle, wall, pool))
        top = max(pool.top, *(abs(x) for clause in clauses for x in clause), model.top)
        model.new_literals(top - model.top)
        model.add_clauses(clauses)
    else:
        _run_on_cpsat(function, puzzle, wall, model)

    if cuts is not None:

        def cutter(values: Values) -> list[Clause]:
            return _plain(cuts(puzzle, wall, board.shading(encoding.wall_in(values))))

        encoding.cutters.append(cutter)
    return encoding


def _run_on_cpsat(
    function: Callable[..., Any], puzzle: Puzzle, wall: dict[Cell, int], model: Model
) -> None:
    from nurikave.backends.cpsat import CpSatModel

    assert isinstance(model, CpSatModel)
    function(puzzle, {cell: model.boolean(x) for cell, x in wall.items()}, model.native)


def _plain(clauses: Any) -> list[Clause]:
    """Solvers take neither NumPy's integers nor, in some cases, an empty clause."""
    return [[int(literal) for literal in clause] or [FALSE] for clause in clauses]
