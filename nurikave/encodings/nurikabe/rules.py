"""The rules of Nurikabe, over one owner variable per island and cell of its room."""

from collections import defaultdict
from functools import reduce
from operator import or_

from nurikave.backends.model import FALSE, TRUE, Model
from nurikave.board import Board, indices
from nurikave.encodings.connectivity.region import Connect, Region
from nurikave.encodings.encoding import Encoding
from nurikave.encodings.nurikabe.outline import Island, Outline

_LARGEST_EASY_COUNT = 8  # past it, partial sums save more time than they take to build
_WALL_COUNT_PAYS = 1.5  # while the wall left is at most this many times the largest island
_ISLAND_COUNT_PAYS = 4  # while an island is at most this many times the wall left

Owners = dict[int, int]  # for one island, the literal "it owns this cell", by index


def encode_nurikabe(
    outline: Outline, model: Model, connect: Connect
) -> tuple[Encoding, list[Owners]]:
    """The encoding, and the owners of each island that has its own."""
    encoding = Encoding(model, outline.board, outline.wall, outline.open)
    sized = [island for island in outline.islands if island.size is not None]
    unsized = [island for island in outline.islands if island.size is None]
    # All ? islands share one owner, so that hundreds of them cost little more than one.
    islands = [*sized, _merged(unsized)] if unsized else sized
    owners = _each_open_cell_has_one_owner(encoding, islands)

    wall_size = outline.wall_size
    implied = None if wall_size is None else _count_the_wall_if_small(encoding, wall_size, sized)
    for island, owns in zip(islands, owners, strict=True):
        _neighbours_are_wall_or_owned_alike(encoding, island, owns)
        if island.room == island.core and island.size in (None, island.core.bit_count()):
            continue
        if island.placements is not None:
            _island_takes_one_placement(model, island, island.placements, owns)
            continue
        if island.size is not None and island is not implied:
            _count(encoding, owns, island.room ^ island.core, island.spare)
        connect(encoding, Region(owns, island.room, island.held, island.core, island.size))
    _unsized_islands_stay_apart(encoding, unsized, owners[-1] if unsized else {})
    _no_block_is_all_wall(encoding)
    connect(encoding, _the_wall(encoding, wall_size))
    return encoding, owners if len(unsized) < 2 else owners[:-1]


def _each_open_cell_has_one_owner(encoding: Encoding, islands: list[Island]) -> list[Owners]:
    model, wall = encoding.model, encoding.wall
    reached = contested = 0
    for island in islands:
        contested |= reached & island.room
        reached |= island.room
    owners = []
    claims = defaultdict(list)
    for island in islands:
        model.deadline.check()
        shared = indices(island.room & contested & ~island.held)
        owns = dict(zip(shared, model.new_literals(len(shared)), strict=True))
        owns.update({i: -wall[i] for i in indices(island.room & ~contested & ~island.held)})
        owns.update(dict.fromkeys(indices(island.held), TRUE))
        for index in indices(island.room & contested):
            claims[index].append(owns[index])
        owners.append(owns)
    for index, literals in claims.items():
        model.exactly([wall[index], *literals], 1)
    return owners


def _neighbours_are_wall_or_owned_alike(encoding: Encoding, island: Island, owns: Owners) -> None:
    board, wall, stride = encoding.board, encoding.wall, encoding.board.stride
    beside_unsettled = board.grow(board.all & ~(encoding.known_wall | island.held))
    encoding.model.add_clauses(
        [
            [-owns[i], wall[n], alike]
            for i in indices(island.room & beside_unsettled)
            for n in (i - stride, i - 1, i + 1, i + stride)
            if wall[n] != TRUE and (alike := owns.get(n, FALSE)) != -wall[n]
        ]
    )


def _island_takes_one_placement(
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


def _count_the_wall_if_small(
    encoding: Encoding, wall_size: int, islands: list[Island]
) -> Island | None:
    """The wall's size follows from the islands', but says much where islands are huge.

    Returns an island whose size then follows from the rest, if it is too large to count.
    """
    wall_left = wall_size - encoding.known_wall.bit_count()
    largest = max(islands, key=lambda island: island.spare, default=None)
    if largest is None or wall_left > _WALL_COUNT_PAYS * largest.spare:
        return None
    _count(encoding, encoding.wall, encoding.undecided, wall_left)
    return largest if largest.spare > _ISLAND_COUNT_PAYS * wall_left else None


def _unsized_islands_stay_apart(encoding: Encoding, unsized: list[Island], owns: Owners) -> None:
    """Each ? has a number, and neighbours that the shared owner holds carry the same one."""
    model, stride = encoding.model, encoding.board.stride
    for place in range(max(0, len(unsized) - 1).bit_length()):
        digit = dict(zip(owns, model.new_literals(len(owns)), strict=True))
        for number, island in enumerate(unsized):
            digit.update(
                dict.fromkeys(indices(island.held), TRUE if number >> place & 1 else FALSE)
            )
        model.add_clauses(
            [
                [-owns[i], -owns[n], -digit[i], digit[n]]
                for i in owns
                for n in (i - stride, i - 1, i + 1, i + stride)
                if n in owns
            ]
        )


def _no_block_is_all_wall(encoding: Encoding) -> None:
    board, wall, stride = encoding.board, encoding.wall, encoding.board.stride
    corners = indices(board.blocks(board.all & ~encoding.known_open))
    encoding.model.add_clauses(
        [[-wall[i], -wall[i + 1], -wall[i + stride], -wall[i + stride + 1]] for i in corners]
    )


def _the_wall(encoding: Encoding, size: int | None) -> Region:
    possible = encoding.known_wall | encoding.undecided
    is_wall = {index: encoding.wall[index] for index in indices(possible)}
    return Region(is_wall, possible, encoding.known_wall, size=size)


def _merged(islands: list[Island]) -> Island:
    return Island(
        size=None,
        core=reduce(or_, (island.core for island in islands)),
        held=reduce(or_, (island.held for island in islands)),
        room=reduce(or_, (island.room for island in islands)),
    )


def _count(encoding: Encoding, literals: Owners | list[int], cells: int, count: int) -> None:
    if min(count, cells.bit_count() - count) <= _LARGEST_EASY_COUNT:
        encoding.model.exactly([literals[index] for index in indices(cells)], count)
    else:
        in_patches = _in_patches(encoding.board, indices(cells))
        encoding.model.exactly_by_halves([literals[index] for index in in_patches], count)


def _in_patches(board: Board, cells: list[int]) -> list[int]:
    """Halve the cells across their longer side, again and again.

    A totalizer's partial sums then count compact patches, which is what a proof needs to name.
    """
    if len(cells) <= 8:
        return cells
    columns = [index % board.stride for index in cells]
    is_wide = max(columns) - min(columns) > max(cells) // board.stride - min(cells) // board.stride
    cells = [i for _, i in sorted(zip(columns, cells, strict=True))] if is_wide else sorted(cells)
    middle = len(cells) // 2
    return _in_patches(board, cells[:middle]) + _in_patches(board, cells[middle:])
