"""Boards with one solution, where all that is left to refute is a board of pigeonholes.

Clues stand on a lattice, and neighbours share out the cells of the gap between them. In the
solution each clue takes its whole gap to the left, so a count of each column in turn, from the
right, forces all of it. But a switch in the corner lets the left edge trade cells with the top
edge, at the loss of one. The lattice can then be filled in very many ways, and each is a cell
short. So as in `pigeonholes`, the work of a solver that reasons by clauses grows exponentially.
"""

from itertools import product

from nurikave.board import OPEN, WALL, Cell, Shading
from nurikave.generation.seeds import SeededRandom
from nurikave.referee.cave import cells_seen

# A Cave's tile, whose clue of the lattice is the last cell of its middle row. The gap above that is
# the last cell of the first two rows, and the gap to its left the first two cells of its row.
_TILE = "####.", "##.##", "#....", "##...", "....."


def islands(side: int, rng: SeededRandom) -> tuple[dict[Cell, int], Shading]:
    """The islands meet each 2×2 block just once, so they have no cell to spare.

    Two long ones line the top and the left. The switch is that the top one may give up its arms
    and go round the corner, where it meets two blocks that 1s meet too.
    """
    # A further row and a further column come at different sides, so the work grows in small steps.
    rows, cols, last = range(5, side - 3, 4), range(5, side - 1, 4), (side - 3) | 1
    top = [*product([1], range(3, last + 1)), *product((2, 3), cols if rows else ())]
    cells = {(1, last): top, (last, 1): list(product(range(2, last + 1), [1])), (0, 1): [(0, 1)]}
    for row, col in product(rows, cols):
        cells[row, col] = [(row, col - step) for step in range(3)]
    turned = _turned(rows, cols, rng)
    for row, col in product(rows[1:], cols):
        arm = rng.pick([1, 2]) if (row, col) in turned else 0
        cells[row, col] += product(range(row - arm, row), [col])
        cells[row - 4, col] += product(range(row - 3, row - 1 - arm), [col])
    opened = {cell for island in cells.values() for cell in island}
    for row, col in product(range(1, side, 2), repeat=2):  # 1s meet the blocks that are left
        if opened.isdisjoint(product(range(row - 1, row + 2), range(col - 1, col + 2))):
            cells[row, col] = [(row, col)]
    opened |= set(cells)
    shading = (
        "".join(OPEN if (r, c) in opened else WALL for c in range(side)) for r in range(side)
    )
    return {cell: len(island) for cell, island in cells.items()}, tuple(shading)


def cave(side: int, rng: SeededRandom) -> tuple[dict[Cell, int], Shading]:
    """Each open cell that sees no gap is a clue, which leaves only the gaps in doubt.

    The switch is the corner's clue, which may see one cell more of the top row and one fewer of the
    left column. The clues in that row then give up their gaps, and those in that column, which are
    one more, take theirs.
    """
    down = (side - 3) // 5
    rows, cols = range(4, 5 * down, 5), range(6, 5 * down, 5)
    plain, rest = OPEN * side, side - 5 * len(cols) - 3
    band = [OPEN * 2 + row * len(cols) + row[3] + row[2] * rest for row in _TILE]
    grid = [list(row) for row in [plain[1:] + WALL, plain, *band * down, *[plain] * side][:side]]
    for row, col in _turned(rows, cols, rng):
        grid[row - 2][col], grid[row - 1][col] = WALL, OPEN
    shading = tuple(map("".join, grid))
    inner = set(product(range(1, side - 1), range(1, side))) - {(1, side - 1)}
    clues = [(r, c) for r, c in inner if (r in rows) == (c in cols) and shading[r][c] == OPEN]
    clues += [(0, 0), *product(rows, [0]), *product([0], cols)]
    if not rows:  # the board is too small for a lattice, so the switch is held
        clues.append((side - 1, 1))
    return {cell: len(cells_seen(shading, cell)) for cell in sorted(clues)}, shading


def _turned(rows: range, cols: range, rng: SeededRandom) -> list[Cell]:
    """The clues that take some of the gap above them, which makes one seed's board.

    They are few and far from the switch, or a small part of the board would show the shortage.
    """
    far = product(rows[max(1, len(rows) // 2) :], cols[len(cols) // 2 :])
    return rng.shuffled(list(far))[:2]
