"""Each island's prospects, given the stray open cells near it and its duties.

A stray piece must join an island, and a 2×2 block must hold an open cell. Where only one island
can see to that, it is that island's duty.
"""

from typing import TypeAlias

from nurikave.deduction.nurikabe.position import Island, NurikabePosition
from nurikave.deduction.nurikabe.shapes import Duties, Outlook, block_cells, outlook
from nurikave.deduction.position import ContradictionError, once_a_position

Takers: TypeAlias = list[tuple[int, list[Island]]]
Outlooks: TypeAlias = tuple[list[tuple[Island, Duties, Outlook]], int]


@once_a_position
def takers(position: NurikabePosition) -> Takers:
    """Each stray piece, with the islands that it could join."""
    position.survey()
    found = []
    for stray, _ in position.strays:
        position.deadline.check()
        near = [i for i in position.growing.values() if i.reach & stray and i.can_take(stray)]
        if not near:
            raise ContradictionError("no-clue", stray)
        found.append((stray, near))
    return found


@once_a_position
def outlooks(position: NurikabePosition) -> Outlooks:
    """The islands that strays or duties constrain, and the cells that any island may cover."""
    optional: dict[Island, int] = {}
    owed: dict[Island, int] = {}
    for stray, islands in takers(position):
        for island in islands:
            optional[island] = optional.get(island, 0) | stray
        if len(islands) == 1:
            owed[island] = owed.get(island, 0) | stray
    board, strays = position.board, position.open & ~position.clued
    lone_blocks = _lone_blocks(position)
    in_lone_block = block_cells(board.stride, lone_blocks)
    constraining = board.grow(strays) | in_lone_block
    constrained = []
    coverable = 0
    for island in position.growing.values():
        reach = island.reach
        if reach & constraining:
            takeable = optional.get(island, 0)
            room = reach & ~board.grow(strays ^ takeable)
            duties = owed.get(island, 0), lone_blocks & _blocks_met(board.stride, reach)
            prospects = position.recall(
                outlook, island.cells, island.spare, island.numbered, room, takeable, duties
            )
            constrained.append((island, duties, prospects))
            reach = prospects.possible
        coverable |= reach
    return constrained, coverable


def _lone_blocks(position: NurikabePosition) -> int:
    """The top left cells of blocks with two walls and no open cell that only one island reaches."""
    stride, wall = position.board.stride, position.wall
    either, both = wall | wall >> 1, wall & wall >> 1
    two_walls = both | both >> stride | either & either >> stride
    blocks = position.board.blocks(wall | position.free) & two_walls
    once = twice = 0
    in_block = block_cells(stride, blocks)
    for island in position.growing.values():
        if reach := island.reach & in_block:
            met = _blocks_met(stride, reach)
            twice |= once & met
            once |= met
    return blocks & once & ~twice


def _blocks_met(stride: int, cells: int) -> int:
    cells |= cells >> 1
    return cells | cells >> stride
