"""Boards that have no solution by a count over the whole board, while each part of them has many.

A solver that reasons by clauses cannot make that count, so its work grows exponentially with the
lattice's side. The verdict needs no solver: each function's docstring is its proof.
"""

from itertools import product

from nurikave.board import Cell
from nurikave.generation.seeds import SeededRandom

_MARGINS = {1: (0, 0), 0: (0, 2), 2: (2, 2)}  # before and after the lattice, by side % 3
_FEWEST_TO_SPARE_CORNERS = 5  # lines


def cave_clues(side: int, rng: SeededRandom, excess: int = 1) -> dict[Cell, int]:
    """2s and 3s, three cells apart, which need `excess` more cells than they can have.

    No such clue can see the next, so two neighbours see at most one cell of the two between them.
    Where the lattice does not reach an edge, a row of 2s keeps it from seeing outwards.
    """
    before, after = _MARGINS[side % 3]
    lines = range(before, side - after, 3)
    clues = dict.fromkeys(product(lines, lines), 3)
    ends = {lines[0], lines[-1]}
    margins = {0: lines[0]} if before else {}  # each edge, with the line next to it
    margins |= {side - 1: lines[-1]} if after else {}
    # Such a row fits only if it leaves out the corners, which then need nothing from the lattice.
    corners = product(ends, ends) if len(lines) >= _FEWEST_TO_SPARE_CORNERS else ()
    spared = {cell for cell in corners if not set(cell).isdisjoint(margins.values())}
    rim = rng.shuffled([cell for cell in clues if ends & set(cell) and cell not in spared])
    rim.sort(key=lambda cell: not ends >= set(cell))  # a corner has the fewest neighbours
    needed, pairs = 2 * (len(clues) - len(spared)), 2 * len(lines) * (len(lines) - 1)
    clues |= dict.fromkeys(rim[: needed - pairs - excess], 2)
    for (edge, line), across in product(margins.items(), lines):
        if (line, across) not in spared:
            clues[edge, across] = clues[across, edge] = 2
    return clues


def island_clues(side: int, rng: SeededRandom, shortfall: int = 1) -> dict[Cell, int]:
    """Islands, four cells apart, which have `shortfall` too few cells to break every 2×2 block.

    An island's first cell lies in four blocks, and each further one in at most two new ones. With
    no shortfall, crosses whose arms fill all but one cell between neighbours, and 1s on the other
    odd rows and columns, meet each block just once. The clues are those sizes.
    """
    lines = range(1, side - 1, 4)
    sizes = dict.fromkeys(product(lines, lines), 1)
    for (row, col), (down, right) in product(list(sizes), [(4, 0), (0, 4)]):
        if (neighbour := (row + down, col + right)) in sizes:
            arm = rng.pick([0, 1, 1, 1, 1, 2])
            sizes[row, col] += arm
            sizes[neighbour] += 2 - arm
    middle = lines[len(lines) // 2]
    sizes[max(sizes, key=lambda cell: (sizes[cell] > 1, cell == (middle, middle)))] -= shortfall
    ones = [
        (row, col)
        for row, col in product(range(1, side, 2), repeat=2)
        if row % 4 == col % 4 == 3 or max(row, col) > lines[-1]
    ]
    return {cell: size for cell, size in sizes.items() if size} | dict.fromkeys(ones, 1)
