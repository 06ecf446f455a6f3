"""Users' own encodings and ways to connect, written with PySAT's and CP-SAT's own interfaces."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import product
from typing import Any

import networkx as nx
from pysat.formula import IDPool

from nurikave.backends.cnf import CnfModel
from nurikave.backends.model import Clause, Model, Values, holds
from nurikave.bitboard import Board, indices
from nurikave.board import Cell
from nurikave.encodings.connectivity.region import Region
from nurikave.encodings.encoding import Encoding
from nurikave.encodings.options import Connectivity
from nurikave.encodings.user_clauses import add_users_clauses, plain, within
from nurikave.errors import InputError
from nurikave.puzzle import Puzzle


def encode_plugin(
    function: Callable[..., Any], cuts: Callable[..., Any] | None, puzzle: Puzzle, model: Model
) -> Encoding:
    board = Board(puzzle.rows, puzzle.cols)
    encoding = Encoding(model, board, known_wall=0, known_open=0)
    cells = product(range(puzzle.rows), range(puzzle.cols))
    wall = {cell: encoding.wall[board.index(cell)] for cell in cells}
    if isinstance(model, CnfModel):
        pool = IDPool(start_from=model.top + 1)
        clauses = plain(function(puzzle, wall, pool))
        top = max(pool.top, *(abs(x) for clause in clauses for x in clause), model.top)
        model.new_literals(top - model.top)
        model.add_clauses(clauses)
    else:
        _run_on_cpsat(function, puzzle, wall, model)

    if cuts is not None:

        def cutter(values: Values) -> list[Clause]:
            return plain(cuts(puzzle, wall, board.shading(encoding.wall_in(values))))

        encoding.cutters.append(cutter)
    return encoding


def connect_as_user_does(chosen: Connectivity, encoding: Encoding, region: Region) -> None:
    model, board, cells = encoding.model, encoding.board, indices(region.possible)
    if region.roots and not region.roots & region.possible:  # which is not the same as no roots
        model.add_clauses([[-region.member[index]] for index in cells])
        return
    if not cells:
        return
    literals = [model.variable_for(region.member[index]) for index in cells]
    member = dict(zip(board.cells(region.possible), literals, strict=True))
    roots = frozenset(board.cells(region.fixed_roots & region.possible))
    assert callable(chosen.source)
    give = partial(chosen.source, _graph_of(member, region.size), dict(member), set(roots))
    allowed = add_users_clauses(model, give, literals, chosen.name)
    if (cuts := chosen.cuts) is None:
        return
    graph = nx.freeze(_graph_of(member, region.size))  # every round gets this one

    def cutter(values: Values) -> list[Clause]:
        members = {cell for cell, literal in member.items() if holds(literal, values)}
        found = plain(cuts(graph, dict(member), set(roots), members) or ())
        within(allowed, found, chosen.name)
        if found and all(any(holds(x, values) for x in cut) for cut in found):
            raise InputError(f"the cuts of {chosen.name} do not rule out the candidate")
        return found

    encoding.cutters.append(cutter)


def _graph_of(cells: Collection[Cell], size: int | None) -> "nx.Graph[Cell]":
    graph: nx.Graph[Cell] = nx.Graph(size=size)
    graph.add_nodes_from(cells)
    sides = (((r, c), other) for r, c in cells for other in ((r, c + 1), (r + 1, c)))
    graph.add_edges_from(side for side in sides if side[1] in cells)
    return graph


def _run_on_cpsat(
    function: Callable[..., Any], puzzle: Puzzle, wall: dict[Cell, int], model: Model
) -> None:
    from nurikave.backends.cpsat import CpSatModel

    assert isinstance(model, CpSatModel)
    function(puzzle, {cell: model.boolean(x) for cell, x in wall.items()}, model.native)
