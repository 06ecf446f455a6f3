"""What is known of one Nurikabe island, and how it narrows."""

from math import comb
from typing import NamedTuple

from nurikave.search.backtracking import DeadEndError
from nurikave.search.grid import Grid
from nurikave.search.polyominoes import Shape, list_shapes

_WORTH_LISTING = 20_000  # ways to pick the missing cells from the room, connected or not


class Island(NamedTuple):
    position: int  # of its clue
    size: int | None
    body: int  # the cells that it holds in every solution
    claim: int  # the cells that it holds or touches in every solution
    room: int  # the cells that it might hold
    watched: int  # the cells that it might hold or touch, and that were not known to be open
    shapes: list[Shape] | None  # None while they are too many to list
    shore: int = 0  # the cells that it touches in every solution


def fit(grid: Grid, island: Island, blocked: int, land: int, effort: int) -> Island:
    """The island, given that it avoids `blocked` and has no `land` on its shore."""
    if island.shapes is None:
        return _fit_unlisted(grid, island, blocked, land, effort)
    shapes = [shape for shape in island.shapes if not (shape[0] & blocked or shape[1] & land)]
    return with_shapes(island, shapes, land)


def with_shapes(island: Island, shapes: list[Shape], land: int) -> Island:
    if not shapes:
        raise DeadEndError
    body = claim = shore = -1
    room = touched = 0
    for cells, beside in shapes:
        body &= cells
        shore &= beside
        claim &= cells | beside
        room |= cells
        touched |= beside
    return Island(island.position, island.size, body, claim, room, touched & ~land, shapes, shore)


def _fit_unlisted(grid: Grid, island: Island, blocked: int, land: int, effort: int) -> Island:
    position, size = island.position, island.size
    body = grid.connected(island.body, land | island.body)
    core = grid.connected(1 << position, body)
    room = island.room & ~blocked
    if size is None:
        room = grid.connected(core, room)
    elif body.bit_count() <= size <= room.bit_count():
        room = _room_to_grow(grid, core, body, room, size)
    else:
        raise DeadEndError
    if body & (blocked | ~room) or room.bit_count() < (size or 0):
        raise DeadEndError
    if size is not None and _few_shapes(size - body.bit_count(), (room & ~body).bit_count()):
        shapes = list_shapes(grid, core, size, room, land, effort)
        if shapes is not None:
            return with_shapes(island, [shape for shape in shapes if not body & ~shape[0]], land)
    claim = grid.spread(body)
    if size is not None and room.bit_count() == size:
        body = room
    elif size is not None or core != body:
        exits = grid.spread(core) & room & ~core
        if exits.bit_count() == 1:
            body |= exits
    shore = claim & ~room
    return Island(position, size, body, claim, room, room & ~land, None, shore)


def _room_to_grow(grid: Grid, core: int, body: int, room: int, size: int) -> int:
    """A new cell lies no further from the core, or from the body, than there are cells to add."""
    if body != core:
        room = grid.within_steps(body, room, size - body.bit_count())
    return grid.within_steps(core, room, size - core.bit_count())


def _few_shapes(missing: int, candidates: int) -> bool:
    choices = min(missing, candidates - missing)
    return choices <= 8 and comb(candidates, choices) <= _WORTH_LISTING
