"""What holds however an island grows, found by trying a few ways and listing none.

All of it can be remembered: it uses nothing of the position but its board and deadline.
"""

from nurikave.deduction.joining import between
from nurikave.deduction.position import ContradictionError, Position, indispensable

# The cells at which a way may end, how many cells it may take, and which.
Goal = tuple[int, int, int]


def always_covered(position: Position, cells: int, spare: int, room: int) -> int:
    """The cells without which the island has too little room."""
    board, size = position.board, cells.bit_count() + spare
    room = board.flood(cells, room)
    if room.bit_count() < size:
        raise ContradictionError("no-room", cells)
    if room.bit_count() == size:
        return room
    # With a cell to spare, only one that parts the room can be missed.
    narrows = between(board, board.all ^ room, fenced=True) & room & ~cells
    return indispensable(narrows, lambda cell: _enough(position, cells, size, room ^ cell))


def always_touched(position: Position, cells: int, spare: int, room: int, beside: int) -> int:
    """The cells beside its room that the island has too little room to stay clear of."""
    grow, size = position.board.grow, cells.bit_count() + spare
    halo = grow(cells)
    suspects = beside & ~halo
    for backwards in False, True:
        if suspects:
            suspects &= grow(_outermost_shape(position, cells, spare, room, backwards))
    return beside & halo | indispensable(
        suspects, lambda cell: grow(_enough(position, cells, size, room & ~grow(cell)))
    )


def on_every_way(position: Position, start: int, goals: tuple[Goal, ...]) -> int:
    """The cells that every way from `start` to any goal passes through."""

    def way_without(cell: int) -> int:
        for end, length, within in goals:
            if way := shortest_way(position, start, end, length, within & ~cell):
                return way
        return 0

    return indispensable(way_without(0), way_without)


def _enough(position: Position, cells: int, size: int, room: int) -> int:
    """The island grown ring by ring to its size or more; 0 if it does not fit."""
    position.deadline.check()
    stride = position.board.stride
    while cells.bit_count() < size:
        grown = (cells | cells << 1 | cells >> 1 | cells << stride | cells >> stride) & room
        if grown == cells:
            return 0
        cells = grown
    return cells


def _outermost_shape(position: Position, cells: int, spare: int, room: int, backwards: bool) -> int:
    """The island grown to its size, towards the first cell of the board or the last."""
    stride = position.board.stride
    room &= ~cells
    added, frontier = cells, 0
    for _ in range(spare):
        frontier |= (added << 1 | added >> 1 | added << stride | added >> stride) & room
        if not frontier:
            return 0
        added = 1 << frontier.bit_length() - 1 if backwards else frontier & -frontier
        frontier ^= added
        room ^= added
        cells |= added
    return cells


def shortest_way(position: Position, start: int, end: int, length: int, within: int) -> int:
    """At most `length` cells that lead from beside `start` into `end`; 0 if there are none."""
    position.deadline.check()
    stride = position.board.stride
    rings: list[int] = []
    ring = start
    within &= ~start
    while not ring & end:
        ring = (ring << 1 | ring >> 1 | ring << stride | ring >> stride) & within
        if not ring or len(rings) >= length:
            return 0
        within ^= ring
        rings.append(ring)
    way = 0
    for ring in reversed(rings):
        choices = ring & end
        cell = choices & -choices
        way |= cell
        end = cell << 1 | cell >> 1 | cell << stride | cell >> stride
    return way
