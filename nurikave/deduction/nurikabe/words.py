"""The argument for each Nurikabe step, and for each way in which a position can break."""

from nurikave.board import bits
from nurikave.deduction.nurikabe.medium import open_beside_island
from nurikave.deduction.nurikabe.outlook import outlooks, takers
from nurikave.deduction.nurikabe.position import Island, NurikabePosition
from nurikave.deduction.nurikabe.shapes import Duties, block_cells
from nurikave.deduction.position import Argument, ContradictionError, Finding
from nurikave.deduction.view import View, listing, they_are
from nurikave.drawing.text import plural


def island_complete(position: NurikabePosition, finding: Finding, view: View) -> Argument:
    wall, _, island = finding
    clue = view.clues_in(position, island)
    return island, f"the island of {clue} is complete, so {view.are(wall, 'wall')}"


def between_islands(position: NurikabePosition, finding: Finding, view: View) -> Argument:
    wall, board = finding[0], position.board
    islands = board.flood(board.grow(wall), position.clued)
    clues = view.clues_in(position, islands)
    return islands, f"{view.names(wall)} touches the islands of {clues}, so it is wall"


def island_exit(position: NurikabePosition, finding: Finding, view: View) -> Argument:
    _, exit_, piece = finding
    if clue := view.clues_in(position, piece):
        need = f"the island of {clue} must grow"
    else:
        need = f"the open cell {view.first(piece)} must join a clue"
    support = position.board.grow(piece) & ~exit_
    return support, f"{need}, and its only way is through {view.names(exit_)}, so that is open"


def no_pool(position: NurikabePosition, finding: Finding, view: View) -> Argument:
    cell, board = finding[1], position.board
    corners = board.blocks(position.wall | cell)
    walls = block_cells(board.stride, corners & -corners) ^ cell
    block = f"a 2×2 block of wall with {view.names(walls)}"
    return walls, f"{view.names(cell)} would make {block}, so it is open"


def wall_exit(position: NurikabePosition, finding: Finding, view: View) -> Argument:
    exit_, _, piece = finding
    need = f"the wall at {view.first(piece & position.board.grow(exit_))} must join the rest"
    support = position.board.grow(piece) & ~exit_
    return support, f"{need}, and its only way is through {view.names(exit_)}, so that is wall"


def out_of_reach(position: NurikabePosition, finding: Finding, view: View) -> Argument:
    wall, board = finding[0], position.board
    nearest = _nearest_islands(position, wall)
    reach = f"no clue can reach {view.names(wall)} with the cells it has to spare"
    return nearest | board.border(wall) & position.wall, f"{reach}, so {they_are(wall)} wall"


def two_ways(position: NurikabePosition, finding: Finding, view: View) -> Argument:
    wall, _, cells = finding
    exits = position.board.grow(cells) & position.free
    ways = f"{view.clues_in(position, cells)} is completed by one of {view.names(exits)}"
    support = position.board.grow(cells) ^ exits
    return support, f"{ways}, and both touch {view.names(wall)}, so {they_are(wall)} wall"


def wall_pocket(position: NurikabePosition, finding: Finding, view: View) -> Argument:
    pocket = finding[1]
    cut_off = f"open cells cut {view.names(pocket)} off from the wall"
    return position.board.border(pocket), f"{cut_off}, so {they_are(pocket)} open"


def wall_link(position: NurikabePosition, finding: Finding, view: View) -> Argument:
    cell, _, behind = finding
    board = position.board
    smaller = min(behind, position.wall ^ behind, key=int.bit_count)
    side = board.flood(smaller & -smaller, (position.wall | position.free) ^ cell)
    parting = f"cut the wall at {view.first(side & smaller)} off from the rest"
    support = board.grow(side) & ~position.free
    return support, f"opening {view.names(cell)} would {parting}, so it is wall"


def island_border(position: NurikabePosition, finding: Finding, view: View) -> Argument:
    wall, _, cells = finding
    clue = view.clues_in(position, cells)
    touch = f"it touches {view.names(wall)}, which it cannot take"
    return _around(position, cells), f"however {clue} grows, {touch}, so {they_are(wall)} wall"


def island_room(position: NurikabePosition, finding: Finding, view: View) -> Argument:
    _, needed, cells = finding
    without = f"{'any one of ' if needed & needed - 1 else ''}{view.names(needed)}"
    cramped = f"{view.clues_in(position, cells)} has too little room without {without}"
    return _around(position, cells), f"{cramped}, so {they_are(needed)} open"


def way_to_clue(position: NurikabePosition, finding: Finding, view: View) -> Argument:
    _, needed, stray = finding
    islands = sum(island.cells for island in dict(takers(position))[stray])
    only = f"only {view.clues_in(position, islands)} can reach the open cell {view.first(stray)}"
    way = f"every way passes through {view.names(needed)}"
    return stray | islands, f"{only}, and {way}, so {they_are(needed)} open"


def island_shapes(position: NurikabePosition, finding: Finding, view: View) -> Argument:
    wall, open_, cells = finding
    duties, count = next(
        (duties, outlook.shapes)
        for island, duties, outlook in outlooks(position)[0]
        if island.cells == cells
    )
    effects = [f"covers {view.names(open_)}"] * bool(open_)
    effects += [f"touches {view.names(wall)}"] * bool(wall)
    clue = view.clues_in(position, cells)
    shapes = {None: "every shape", 1: "the only shape"}.get(count, f"each of the {count} shapes")
    if duty := _duty(position, duties, view):
        claim = f"only {clue} can reach {duty}, and {shapes} in which it does"
    else:
        claim = f"{shapes} that {clue} can take"
    support = _around(position, cells) | _duty_cells(position, duties)
    return support, f"{claim} {' and '.join(effects)}, so {view.decided(wall, open_)}"


def no_shape(position: NurikabePosition, finding: Finding, view: View) -> Argument:
    wall = finding[0]
    support = 0
    hindrances = []
    for island, duties, _ in outlooks(position)[0]:
        if island.reach & wall:
            support |= island.cells | _duty_cells(position, duties) | _strays_near(position, island)
            clue, duty = view.clues_in(position, island.cells), _duty(position, duties, view)
            hindrances.append(
                f"{clue} is needed to reach {duty}"
                if duty
                else f"{clue} would run into open cells that it cannot hold"
            )
    why = f" ({'; '.join(hindrances)})" if hindrances else ""
    claim = f"no shape of any island covers {view.names(wall)}{why}"
    return support or _nearest_islands(position, wall), f"{claim}, so {they_are(wall)} wall"


def blocked_way(position: NurikabePosition, finding: Finding, view: View) -> Argument:
    cell, trial = finding[0], position.copy()
    try:
        open_beside_island(trial, cell)
    except ContradictionError as error:
        support, breaks = fault(trial, error.args[0], error.args[1], view)
    name = view.names(cell)
    return support | trial.piece_at(cell), f"with {name} open, {breaks}, so {name} is wall"


def wall_count(position: NurikabePosition, finding: Finding, view: View) -> Argument:
    wall, open_, known = finding
    if not position.wall_size:
        return (
            position.clue_cells,
            f"the clues add up to the whole board, so {view.decided(0, open_)}",
        )
    count = f"the clues leave {plural(position.wall_size, 'cell')} for the wall"
    state = "which must grow and has only one way" if wall else "which has them all"
    return known, f"{count}, {state}, so {view.decided(wall, open_)}"


def fault(position: NurikabePosition, name: str, cells: int, view: View) -> Argument:
    board = position.board
    if name == "pool":
        block = block_cells(board.stride, cells)
        return block, f"{view.names(block)} make a 2×2 block of wall"
    if name == "split-wall":
        smaller = min(cells, position.wall ^ cells, key=int.bit_count)
        piece = position.piece_at(smaller)
        return piece, f"the wall at {view.first(piece)} is cut off from the rest"
    if name == "no-clue":
        return cells, f"no clue can take in the open cell {view.first(cells)}"
    if name == "too-much-wall" and not cells:
        return position.clue_cells, "the clues add up to more cells than the board has"
    clues = view.clues_in(position, cells)
    return cells, {
        "two-clues": f"{clues} are in one island",
        "too-large": f"the island of {clues} is too large, at {cells.bit_count()} cells",
        "no-room": f"{clues} has too little room",
        "no-shape": f"{clues} has no shape left that reaches all that it must",
        "too-much-wall": "the wall has more cells than the clues leave for it",
        "too-little-wall": "the wall is closed in with fewer cells than the clues leave for it",
    }[name]


def _around(position: NurikabePosition, cells: int) -> int:
    """An island, and the decided cells that hem it in."""
    board = position.board
    reach = position.growing[(cells & position.clue_cells).bit_length() - 1].reach
    beside = board.grow(reach)
    rivals = board.grow(beside & position.free & ~reach & position.touched) & position.clued
    return (beside | rivals) & ~position.free


def _nearest_islands(position: NurikabePosition, cells: int) -> int:
    """The unfinished islands that come nearest to these cells, or else all the clues."""
    while cells != position.board.all and position.growing:
        cells = position.board.grow(cells)
        if near := sum(i.cells for i in position.growing.values() if i.reach & cells):
            return near
    return position.clue_cells


def _strays_near(position: NurikabePosition, island: Island) -> int:
    return position.board.flood(position.board.grow(island.reach), position.open & ~position.clued)


def _duty_cells(position: NurikabePosition, duties: Duties) -> int:
    return duties[0] | block_cells(position.board.stride, duties[1]) & position.wall


def _duty(position: NurikabePosition, duties: Duties, view: View) -> str:
    board = position.board
    strays = [f"the open cell {view.first(stray)}" for stray in board.pieces(duties[0])]
    corners = sorted(view.first(block_cells(board.stride, corner)) for corner in bits(duties[1]))
    blocks = f"the 2×2 block{'s' * (len(corners) > 1)} at {listing(corners)}"
    return listing([*strays, blocks] if corners else strays)
