"""What each medium Nurikabe technique finds."""

from collections.abc import Iterator

from nurikave.deduction.joining import bottlenecks, cut_off
from nurikave.deduction.nurikabe import growth
from nurikave.deduction.nurikabe.outlook import outlooks, takers
from nurikave.deduction.nurikabe.position import NurikabePosition
from nurikave.deduction.position import ContradictionError, Finding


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
