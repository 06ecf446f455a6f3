"""The argument for each Cave step, and for each way in which a position can break."""

from nurikave.deduction.cave.position import CavePosition
from nurikave.deduction.cave.sight import rays, run
from nurikave.deduction.position import Argument, Finding
from nurikave.deduction.view import View, they_are
from nurikave.drawing.text import plural


def clue_complete(position: CavePosition, finding: Finding, view: View) -> Argument:
    wall, _, clue = finding
    full = f"{view.clues_in(position, clue)} already sees its count"
    return _in_sight(position, clue, position.open), f"{full}, so {view.are(wall, 'wall')}"


def too_much(position: CavePosition, finding: Finding, view: View) -> Argument:
    wall, _, clue = finding
    which = f"{'any one of ' if wall & wall - 1 else ''}{view.names(wall)}"
    excess = f"opening {which} would show {view.clues_in(position, clue)} too many cells"
    support = _in_sight(position, clue, position.open | wall) ^ wall
    return support, f"{excess}, so {they_are(wall)} wall"


def must_see(position: CavePosition, finding: Finding, view: View) -> Argument:
    _, needed, clue = finding
    possible = _in_sight(position, clue, position.open | position.free)
    short = f"{view.clues_in(position, clue)} could not see enough"
    which = f"{'any one of ' if needed & needed - 1 else ''}{view.names(needed)}"
    support = clue | _stops(position, clue, possible)
    return support, f"{short} with a wall at {which}, so {they_are(needed)} open"


def checkerboard(position: CavePosition, finding: Finding, view: View) -> Argument:
    wall, open_, _ = finding
    cell = wall | open_
    others = _checkerboard_at(position, cell, position.wall | open_, position.open | wall) ^ cell
    wrong, right = ("an open cell", "wall") if wall else ("a wall", "open")
    pattern = f"a checkerboard with {view.names(others)}"
    return others, f"{wrong} at {view.names(cell)} would make {pattern}, so it is {right}"


def no_way_out(position: CavePosition, finding: Finding, view: View) -> Argument:
    cells = finding[1]
    cut_off = f"open cells cut {view.names(cells)} off from the edge"
    return position.board.border(cells), f"{cut_off}, so {they_are(cells)} open"


def no_way_in(position: CavePosition, finding: Finding, view: View) -> Argument:
    cells = finding[0]
    cut_off = f"walls cut {view.names(cells)} off from the cave"
    return position.board.border(cells), f"{cut_off}, so {they_are(cells)} wall"


def way_out(position: CavePosition, finding: Finding, view: View) -> Argument:
    cell, _, behind = finding
    way = f"every way from the wall at {view.first(behind)} to the edge"
    support = _enclosure(position, behind, position.wall, cell)
    return support, f"{way} passes through {view.names(cell)}, so it is wall"


def cave_link(position: CavePosition, finding: Finding, view: View) -> Argument:
    _, cell, behind = finding
    smaller = min(behind, position.open ^ behind, key=int.bit_count)
    way = f"every way from {view.first(smaller)} to the rest of the cave"
    support = _enclosure(position, smaller, position.open, cell)
    return support, f"{way} passes through {view.names(cell)}, so it is open"


def fault(position: CavePosition, name: str, cells: int, view: View) -> Argument:
    if name == "sees-too-much":
        seen = _in_sight(position, cells, position.open)
        return seen, f"{view.clues_in(position, cells)} sees too much: {seen.bit_count()} cells"
    if name == "sees-too-little":
        seen = _in_sight(position, cells, position.open | position.free)
        support = cells | _stops(position, cells, seen)
        return (
            support,
            f"{view.clues_in(position, cells)} can see only {plural(seen.bit_count(), 'cell')}",
        )
    if name == "checkerboard":
        block = _checkerboard_at(position, cells, position.wall, position.open)
        return block, f"{view.names(block)} make a checkerboard"
    if name == "sealed-wall":
        piece = position.piece_at(cells)
        return piece, f"the wall at {view.first(piece)} is cut off from the edge"
    if name == "split-cave":
        piece = position.piece_at(min(cells, position.open ^ cells, key=int.bit_count))
        return piece, f"{view.first(piece)} is cut off from the rest of the cave"
    return cells, "no cell is open"


def _in_sight(position: CavePosition, clue: int, through: int) -> int:
    index = clue.bit_length() - 1
    return clue | sum(run(index, ray, through) for ray in rays(position, index))


def _stops(position: CavePosition, clue: int, seen: int) -> int:
    """The walls at the ends of a clue's lines of sight."""
    lines = sum(rays(position, clue.bit_length() - 1))
    return position.board.border(seen) & lines & position.wall


def _checkerboard_at(position: CavePosition, cell: int, wall: int, open_: int) -> int:
    stride = position.board.stride
    for corner in cell, cell >> 1, cell >> stride, cell >> stride + 1:
        falling, rising = corner | corner << stride + 1, corner << 1 | corner << stride
        block = falling | rising
        if corner and {block & wall, block & open_} == {falling, rising}:
            return block
    raise AssertionError("the cell is in no checkerboard")


def _enclosure(position: CavePosition, behind: int, known: int, gate: int) -> int:
    """The decided cells in and around the region that lies behind a gate."""
    board = position.board
    return board.grow(board.flood(behind, (known | position.free) ^ gate)) & ~position.free
