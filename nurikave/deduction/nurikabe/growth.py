"""What holds however an island grows, found by trying a few ways and listing none.

All of it can be remembered: it uses nothing of the position but its board and deadline.
"""

from nurikave.deduction.position import ContradictionError, Position, indispensable

# The cells at which a way may end, how many cells it may take, and which.
Goal = tuple[int, int, int]


def always_covered(position: Position, cells: int, spare: int, room: int) -> int:
    """The cells without which the island has too little room."""
    first = _some_shape(position, cells, spare, room, backwards=True)
    if not first:
        raise ContradictionError("no-room", cells)
    return indispensable(
        first ^ cells, lambda cell: _some_shape(position, cells, spare, room ^ cell)
    )


def always_touched(position: Position, cells: int, spare: int, room: int, beside: int) -> int:
    """The cells beside its room that the island has too little room to stay clear of."""
    grow = position.board.grow
    halo = grow(cells)
    first = _some_shape(position, cells, spare, room, backwards=True)
    return beside & halo | indispensable(
        beside & grow(first) & ~halo,
        lambda cell: grow(_some_shape(position, cells, spare, room & ~grow(cell))),
    )


def on_every_way(position: Position, start: int, goals: tuple[Goal, ...]) -> int:
    """The cells that every way from `start` to any goal passes through."""

    def way_without(cell: int) -> int:
        for end, length, within in goals:
            if way := shortest_way(position, start, end, length, within & ~cell):
                return way
        return 0

    return indispensable(way_without(0), way_without)


def _some_shape(
    position: Position, cells: int, spare: int, room: int, *, backwards: bool = False
) -> int:
    """The island grown to its size, towards the first cell or the last; 0 if it does not fit."""
    position.deadline.check()
    stride = position.board.stride
    room &= ~cells
    if room.bit_count() < spare:
        return 0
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
    grow = position.board.grow
    rings: list[int] = []
    ring = start
    within &= ~start
    while not ring & end:
        ring = grow(ring) & within
        if not ring or len(rings) >= length:
            return 0
        within ^= ring
        rings.append(ring)
    way = 0
    for ring in reversed(rings):
        choices = ring & end
        cell = choices & -choices
        way |= cell
        end = grow(cell)
    return way
