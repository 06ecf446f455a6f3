"""The shapes that one island can take: listed where they are few, and bounded where not.

All of it can be remembered: it uses nothing of the position but its board and deadline.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from nurikave.board import bits
from nurikave.deduction.nurikabe.growth import on_every_way
from nurikave.deduction.position import ContradictionError, Position

# The stray cells that an island must take, and the top left cells of the blocks that it must enter.
Duties: TypeAlias = tuple[int, int]

# Each limit is on a number that only falls as cells are decided. So what can be found stays
# findable, and the order of the steps cannot change where a tier ends.
MAX_LISTED_SPARE = 8
MAX_LISTED_SHAPES = 200
MAX_DETOUR_SPARE = 24


class Outlook(NamedTuple):
    covered: int  # by every shape
    touched: int  # by every shape, and covered by none
    possible: int  # covered by some shape
    shapes: int | None  # how many there are, if they were listed


def outlook(
    position: Position,
    cells: int,
    spare: int,
    numbered: bool,
    room: int,
    strays: int,
    duties: Duties,
) -> Outlook:
    position.deadline.check()
    owed, blocks = duties
    stride = position.board.stride
    targets = [block_cells(stride, block) & room for block in bits(blocks)]
    shapes = _shapes(position, cells, spare, room, strays) if numbered else None
    if shapes is None:
        found = _bounds(position, cells, spare, room, owed, targets)
    else:
        shapes = [shape for shape in shapes if shape & owed == owed]
        for target in targets:
            shapes = [shape for shape in shapes if shape & target]
        found = _in_common(position, shapes)
    if not found.possible & cells:
        raise ContradictionError("no-shape", cells)
    return found


def block_cells(stride: int, corners: int) -> int:
    """The 2×2 blocks that have these top left cells."""
    corners |= corners << 1
    return corners | corners << stride


def _in_common(position: Position, shapes: list[int]) -> Outlook:
    stride = position.board.stride
    covered = touched = position.board.all
    possible = 0
    for shape in shapes:
        covered &= shape
        possible |= shape
        touched &= shape << 1 | shape >> 1 | shape << stride | shape >> stride
    return Outlook(covered, touched & ~possible, possible, len(shapes))


def _shapes(position: Position, cells: int, spare: int, room: int, strays: int) -> list[int] | None:
    """Every shape, or None if they are too many. A shape holds each stray that it touches."""
    if spare > MAX_LISTED_SPARE:
        return None
    board = position.board
    stride, beside_strays = board.stride, board.grow(strays)
    shapes: list[int] = []
    exits = board.grow(cells) & room & ~cells
    stack = [(cells, spare, exits, room & ~(cells | exits | strays))]
    while stack:
        shape, missing, frontier, unseen = stack.pop()
        while frontier:  # each cell in turn is taken, and then left out of the shapes that follow
            added = frontier & -frontier
            frontier ^= added
            left = missing - 1
            if added & beside_strays:
                added = board.flood(added, added | strays & ~shape)
                left = missing - added.bit_count()
            if left > 0:
                fresh = (added << 1 | added >> 1 | added << stride | added >> stride) & unseen
                stack.append((shape | added, left, frontier | fresh, unseen ^ fresh))
            elif not left:
                shapes.append(shape | added)
        if len(shapes) > MAX_LISTED_SHAPES:
            return None
    return shapes


def _bounds(
    position: Position, cells: int, spare: int, room: int, owed: int, targets: list[int]
) -> Outlook:
    """What follows from the length of the way to each duty."""
    board = position.board
    paid, budget = cells | owed, spare - owed.bit_count()
    beside_paid = board.grow(paid)

    def join(mask: int) -> int:  # cells that the island holds anyway cost nothing more
        return mask | board.flood(board.grow(mask), paid) if mask & beside_paid else mask

    def spread(mask: int) -> int:
        return join(board.grow(mask) & room) if owed else board.grow(mask) & room

    from_island = _layers(cells, budget, spread)
    possible = from_island[-1]
    covered = 0
    if owed & ~possible or not all(target & possible for target in targets):
        return Outlook(0, 0, 0, None)
    if budget <= MAX_DETOUR_SPARE:
        from_duties = [_layers(stray, budget, spread) for stray in board.pieces(owed)]
        from_duties += [[0, *_layers(join(target), budget - 1, spread)] for target in targets]
        for from_duty in from_duties:
            position.deadline.check()
            possible &= _with_detour(from_island, from_duty, budget, ~paid, join, spread)
    for target in targets:
        covered |= on_every_way(position, cells, ((target, spare, room),))
    return Outlook(covered, 0, possible, None)


def _layers(start: int, steps: int, spread: Callable[[int], int]) -> list[int]:
    """What 0, 1, 2, ... steps reach, up to the last step that adds anything."""
    layers = [start]
    while len(layers) <= steps and (grown := spread(layers[-1])) != layers[-1]:
        layers.append(grown)
    return layers


def _with_detour(
    from_island: list[int],
    from_duty: list[int],
    budget: int,
    unpaid: int,
    join: Callable[[int], int],
    spread: Callable[[int], int],
) -> int:
    """The cells that the island can cover and still get to its duty: each is on a branch that
    forks from a way between the two."""
    forks = [0] * (budget + 1)  # by the cost of a way through the cell
    for out, near_island in enumerate(from_island[1:], 1):
        if ring := near_island & ~from_island[out - 1] & unpaid:
            for cost, near_duty in enumerate(from_duty[1 : budget - out + 2], out):
                forks[cost] |= ring & near_duty
    covered = 0
    for fork in forks:
        if covered or fork:
            covered = spread(covered) | join(fork)
    return covered
