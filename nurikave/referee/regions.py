"""Connected regions of a shading."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import TypeAlias

import networkx as nx

from nurikave.puzzle import Cell

Run: TypeAlias = tuple[int, int, int]  # row, first column, the column after the last


def regions(marks: Sequence[str], symbols: str) -> list[list[Cell]]:
    """The groups of cells that hold one of `symbols` and are connected by sides."""
    # A node is a run of cells in a row, which makes the graph several times smaller than the board.
    find_runs = re.compile(f"[{re.escape(symbols)}]+").finditer
    rows = [[(row, *run.span()) for run in find_runs(line)] for row, line in enumerate(marks)]
    graph: nx.Graph[Run] = nx.Graph()
    graph.add_nodes_from(chain.from_iterable(rows))
    graph.add_edges_from(
        [
            (upper, lower)
            for above, below in pairwise(rows)
            for upper in above
            for lower in below
            if upper[1] < lower[2] and lower[1] < upper[2]
        ]
    )
    return [_cells(group) for group in nx.connected_components(graph)]


def _cells(runs: Iterable[Run]) -> list[Cell]:
    return [(row, col) for row, start, end in sorted(runs) for col in range(start, end)]
