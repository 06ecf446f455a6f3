"""Listing an island's placements, which stands for both its size and its being connected."""

from nurikave.backends.model import Model
from nurikave.bitboard import Board, indices
from nurikave.encodings.nurikabe.owners import Owners
from nurikave.encodings.nurikabe.rooms import Island, Rooms
from nurikave.runtime.deadline import Deadline

# With more than 5 cells to place, hardly any but a tight room has as few as 30 placements.
_FEW, _MOST_SPARE_FOR_FEW, _TIGHT_SLACK = 30, 5, 3


def list_shapes(rooms: Rooms, most: int, deadline: Deadline) -> None:
    for island in rooms.islands if most else ():
        island.placements = _few_placements(rooms.board, island, most, deadline)


def island_takes_one_placement(
    model: Model, island: Island, placements: list[int], owns: Owners
) -> None:
    selectors = model.new_literals(len(placements))
    covered_by = {index: [-owns[index]] for index in indices(island.room ^ island.core)}
    clauses = []
    for selector, shape in zip(selectors, placements, strict=True):
        for index in indices(shape & ~island.core):
            clauses.append([-selector, owns[index]])
            covered_by[index].append(selector)
    model.add_clauses([*clauses, *covered_by.values()])
    model.exactly(selectors, 1)


def _few_placements(
    board: Board, island: Island, most: int, deadline: Deadline
) -> list[int] | None:
    """Each connected set of the island's size from its core to its room, or None if over `most`."""
    if island.size is None:
        return None
    spare = island.spare
    is_loose = spare > _MOST_SPARE_FOR_FEW and island.room.bit_count() > island.size + _TIGHT_SLACK
    if is_loose and most <= _FEW:
        return None
    if spare <= 0:
        return [island.core] if spare == 0 else []
    stride = board.stride
    found = []
    unused = island.room ^ island.core
    stack = [(island.core, board.grow(island.core) & unused, unused, spare)]
    for _ in range(6 * max(most, _FEW)):  # dead ends cost time too
        deadline.check()
        shape, frontier, unused, missing = stack.pop()
        while frontier:
            cell = frontier & -frontier
            frontier ^= cell
            if missing == 1:
                found.append(shape | cell)
            else:  # later branches do without this cell, so no shape comes twice
                unused ^= cell
                beside = cell << 1 | cell >> 1 | cell << stride | cell >> stride
                stack.append((shape | cell, frontier | beside & unused, unused, missing - 1))
        if len(found) > most:
            return None
        if not stack:
            return found
    return None
