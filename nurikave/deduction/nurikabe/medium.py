"""What each medium Nurikabe technique finds."""

from collections.abc import Iterator

from nurikave.board import bits
from nurikave.deduction.joining import bottlenecks, cut_off
from nurikave.deduction.nurikabe import growth
from nurikave.deduction.nurikabe.outlook import outlooks, takers
from nurikave.deduction.nurikabe.position import NurikabePosition
from nurikave.deduction.position import ContradictionError, Finding


def two_ways(position: NurikabePosition) -> Iterator[Finding]:
    free, stride = position.free, position.board.stride
    for island in position.growing.values():
        if island.spare == 1 and island.numbered:
            exits = island.halo & free
            if exits.bit_count() == 2:
                sideways, upright = exits << 1 | exits >> 1, exits << stride | exits >> stride
                if corner := sideways & upright & free:
                    yield corner, 0, island.cells


def wall_pocket(position: NurikabePosition) -> Iterator[Finding]:
    if enclosed := cut_off(position, "split-wall", position.wall):
        yield 0, enclosed, 0


def wall_link(position: NurikabePosition) -> Iterator[Finding]:
    for cell, behind in bottlenecks(position, "split-wall", position.wall):
        yield cell, 0, behind


def island_room(position: NurikabePosition) -> Iterator[Finding]:
    position.survey()
    due = position.room_due
    for island in position.growing.values():
        if island.clue & due and island.numbered:
            room = position.room(island)
            needed = position.recall(growth.always_covered, island.cells, island.spare, room)
            if needed := needed & position.free:
                yield 0, needed, island.cells
            else:
                position.room_due ^= island.clue


def island_border(position: NurikabePosition) -> Iterator[Finding]:
    position.survey()
    due = position.touch_due
    for island in position.growing.values():
        if island.clue & due and island.numbered:
            room = position.room(island)
            beside = position.board.grow(room) & position.free & ~room
            if beside and (
                wall := position.recall(
                    growth.always_touched, island.cells, island.spare, room, beside
                )
            ):
                yield wall, 0, island.cells
            else:
                position.touch_due ^= island.clue


def way_to_clue(position: NurikabePosition) -> Iterator[Finding]:
    for stray, islands in takers(position):
        size = stray.bit_count()
        goals = tuple([(island.halo, island.spare - size, island.reach) for island in islands])
        if needed := position.recall(growth.on_every_way, stray, goals) & position.free:
            yield 0, needed, stray


def island_shapes(position: NurikabePosition) -> Iterator[Finding]:
    free = position.free
    for island, _, outlook in outlooks(position)[0]:
        if (outlook.touched | outlook.covered) & free:
            yield outlook.touched & free, outlook.covered & free, island.cells


def no_shape(position: NurikabePosition) -> Iterator[Finding]:
    uncovered = ~outlooks(position)[1]
    if lost := position.open & uncovered & ~position.clued:
        raise ContradictionError("no-clue", lost & -lost)
    if uncovered := uncovered & position.free:
        yield uncovered, 0, 0


def blocked_way(position: NurikabePosition) -> Iterator[Finding]:
    if not position.strays:
        return
    for cell in bits(_in_the_way(position)):
        try:
            open_beside_island(position.copy(), cell)
        except ContradictionError:
            yield cell, 0, 0


def open_beside_island(position: NurikabePosition, cell: int) -> None:
    """Open a cell, and fail if a stray then has no island to join or an island too little room."""
    position.decide(0, cell)
    position.survey()
    takers(position)
    for island in position.growing.values():
        if island.numbered and (island.reach ^ island.cells).bit_count() < island.spare:
            raise ContradictionError("no-room", island.cells)


def _in_the_way(position: NurikabePosition) -> int:
    """The cells beside an island that would join it to a stray, or might spoil a stray's ways."""
    grow = position.board.grow
    suspects = 0
    for stray, islands in takers(position):
        spoils_all = position.touched
        for island in islands:
            length = island.spare - stray.bit_count()
            way = position.recall(growth.shortest_way, stray, island.halo, length, island.reach)
            spoils = grow(way) & ~island.halo
            if way.bit_count() == length:  # the island has no cell to waste
                spoils |= island.halo & ~way
            spoils_all &= spoils
        suspects |= spoils_all | grow(stray)
    return suspects & position.touched & position.free


def wall_count(position: NurikabePosition) -> Iterator[Finding]:
    if position.wall_size is None:
        return
    missing = position.wall_size - position.wall.bit_count()
    if missing < 0:
        raise ContradictionError("too-much-wall", position.wall)
    if not missing:
        if position.free:
            yield 0, position.free, position.wall
    elif position.wall:
        exits = position.board.grow(position.wall) & position.free
        if not exits:
            raise ContradictionError("too-little-wall", position.wall)
        if not exits & exits - 1:
            yield exits, 0, position.wall
