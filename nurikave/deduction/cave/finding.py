"""What each Cave technique finds."""

from collections.abc import Iterator

from nurikave.deduction.cave.position import CavePosition
from nurikave.deduction.joining import bottlenecks, cut_off
from nurikave.deduction.position import ContradictionError, Finding


def clue_complete(position: CavePosition) -> Iterator[Finding]:
    for index, sight in position.sights().items():
        if sight.closed_off:
            yield sight.closed_off, 0, 1 << index


def too_much(position: CavePosition) -> Iterator[Finding]:
    for index, sight in position.sights().items():
        if sight.too_much:
            yield sight.too_much, 0, 1 << index


def must_see(position: CavePosition) -> Iterator[Finding]:
    for index, sight in position.sights().items():
        if sight.needed:
            yield 0, sight.needed, 1 << index


def checkerboard(position: CavePosition) -> Iterator[Finding]:
    stride, wall, open_ = position.board.stride, position.wall, position.open
    new_wall, new_open = _fourth_cells(stride, wall, open_), _fourth_cells(stride, open_, wall)
    if clash := new_wall & open_:
        raise ContradictionError("checkerboard", clash & -clash)
    if (new_wall | new_open) & position.free:
        yield new_wall & position.free, new_open & position.free & ~new_wall, 0


def _fourth_cells(stride: int, pair: int, other: int) -> int:
    """The fourth cells of 2×2 blocks that have one diagonal in `pair` and a cell in `other`."""
    falling, rising = pair & pair >> stride + 1, pair >> 1 & pair >> stride
    return (
        (falling & other >> 1) << stride
        | (falling & other >> stride) << 1
        | (rising & other) << stride + 1
        | rising & other >> stride + 1
    )


def no_way_out(position: CavePosition) -> Iterator[Finding]:
    if enclosed := cut_off(position, "sealed-wall", position.wall, to_edge=True):
        yield 0, enclosed, 0


def no_way_in(position: CavePosition) -> Iterator[Finding]:
    if position.wall == position.board.all:
        raise ContradictionError("no-cave", position.wall)
    if enclosed := cut_off(position, "split-cave", position.open):
        yield enclosed, 0, 0


def way_out(position: CavePosition) -> Iterator[Finding]:
    for cell, behind in bottlenecks(position, "sealed-wall", position.wall, to_edge=True):
        yield cell, 0, behind


def cave_link(position: CavePosition) -> Iterator[Finding]:
    for cell, behind in bottlenecks(position, "split-cave", position.open):
        yield 0, cell, behind
