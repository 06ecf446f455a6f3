"""What each easy Nurikabe technique finds."""

from collections.abc import Iterator

from nurikave.deduction.nurikabe.position import NurikabePosition
from nurikave.deduction.position import ContradictionError, Finding


def island_complete(position: NurikabePosition) -> Iterator[Finding]:
    if ring := position.board.grow(position.complete) & position.free:
        yield ring, 0, 0


def one_island(position: NurikabePosition, finding: Finding) -> Finding:
    """The part of a ring that lies round the first complete island."""
    board, ring = position.board, finding[0]
    beside = board.grow(ring) & position.complete
    island = board.flood(beside & -beside, position.complete)
    return ring & board.grow(island), 0, island


def between_islands(position: NurikabePosition) -> Iterator[Finding]:
    if between := position.touched_twice & position.free:
        yield between, 0, 0


def no_pool(position: NurikabePosition) -> Iterator[Finding]:
    wall, stride = position.wall, position.board.stride
    pairs = wall & wall >> 1
    beside_pair = pairs << stride | pairs >> stride
    fourth = beside_pair & wall >> 1 | (beside_pair & wall) << 1
    if fourth & wall:
        pools = position.board.blocks(wall)
        raise ContradictionError("pool", pools & -pools)
    if fourth := fourth & position.free:
        yield 0, fourth, 0


def island_exit(position: NurikabePosition) -> Iterator[Finding]:
    free = position.free
    for island in position.growing.values():
        exits = island.halo & free
        if not exits & exits - 1 and island.numbered:
            if not exits:
                raise ContradictionError("no-room", island.cells)
            yield 0, exits, island.cells
    for stray, halo in position.strays:
        exits = halo & free
        if not exits & exits - 1:
            if not exits:
                raise ContradictionError("no-clue", stray)
            yield 0, exits, stray


def wall_exit(position: NurikabePosition) -> Iterator[Finding]:
    board, wall, free = position.board, position.wall, position.free
    free_before, due = position.notes.get("wall-exit", (board.all, 0))
    unseen = due | board.grow(free_before ^ free) & wall
    due = 0
    while unseen:
        piece = board.flood(unseen & -unseen, wall)
        unseen &= ~piece
        exits = board.grow(piece) & free
        if not exits & exits - 1:
            due |= piece
            if piece == wall:  # with no other piece to join, it need not grow
                break
            if not exits:
                raise ContradictionError("split-wall", piece)
            yield exits, 0, piece
    position.notes["wall-exit"] = free, due


def out_of_reach(position: NurikabePosition) -> Iterator[Finding]:
    unreached = ~position.survey()
    if lost := position.open & unreached & ~position.clued:
        raise ContradictionError("no-clue", lost & -lost)
    if unreached := unreached & position.free:
        yield unreached, 0, 0
