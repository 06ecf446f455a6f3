"""An encoding added from outside the package: Cave with one selector per way to see a clue.

nurikave check puzzles.jsonl --plugin models/cave_by_cuts.py --method cave-by-cuts
"""

from itertools import product

import networkx as nx

import nurikave as nk

STEPS = (0, 1), (1, 0), (0, -1), (-1, 0)


def encode(puzzle, wall, pool):
    """The local rules. `wall[row, col]` is a variable, and `pool.id()` makes a new one."""
    yield [-variable for variable in wall.values()]  # some cell is open
    for cell, clue in puzzle.clues.items():
        yield [-wall[cell]]
        if clue is None:
            continue
        rays = [ray(wall, cell, step) for step in STEPS]
        selectors = []
        for lengths in product(*(range(len(cells) + 1) for cells in rays)):
            if sum(lengths) == clue - 1:
                selectors.append(selector := pool.id())
                for cells, length in zip(rays, lengths, strict=True):
                    yield from ([-selector, -seen] for seen in cells[:length])
                    yield from ([-selector, end] for end in cells[length : length + 1])
        yield selectors


def cuts(puzzle, wall, shading):
    """Clauses against a candidate whose cave is split or whose wall is sealed in."""
    grid = nx.grid_2d_graph(puzzle.rows, puzzle.cols)
    walls = {(row, col) for row, col in wall if shading[row][col] == "#"}
    caves = sorted(nx.connected_components(grid.subgraph(set(wall) - walls)), key=len)
    for cave in caves[:-1]:
        ways_out = [-wall[cell] for cell in nx.node_boundary(grid, cave)]
        yield [wall[min(cave)], wall[min(caves[-1])], *ways_out]
    for piece in nx.connected_components(grid.subgraph(walls)):
        if all(grid.degree[cell] == 4 for cell in piece):
            yield [-wall[min(piece)], *(wall[cell] for cell in nx.node_boundary(grid, piece))]


def ray(wall, cell, step):
    """The variables of the cells from here to the edge."""
    variables = []
    while (cell := (cell[0] + step[0], cell[1] + step[1])) in wall:
        variables.append(wall[cell])
    return variables


nk.register_method(
    "cave-by-cuts",
    encode,
    backend="sat",
    cuts=cuts,
    kinds=["cave"],
    description="SAT, with a selector per way to see a clue",
)
