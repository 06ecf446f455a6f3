"""The three rules of Nurikabe."""

from functools import partial

from nurikave.backends.model import Model
from nurikave.bitboard import indices
from nurikave.encodings.connectivity import connect
from nurikave.encodings.connectivity.region import Region
from nurikave.encodings.encoding import Encoding
from nurikave.encodings.nurikabe.owners import (
    Owners,
    each_open_cell_has_one_owner,
    merged,
    neighbours_are_wall_or_owned_alike,
    owners_by_clue,
    unsized_islands_stay_apart,
)
from nurikave.encodings.nurikabe.rooms import Rooms
from nurikave.encodings.nurikabe.shapes import island_takes_one_placement
from nurikave.encodings.nurikabe.sizes import count_cells, count_the_wall_if_small
from nurikave.encodings.options import Options


def encode_rules(rooms: Rooms, model: Model, options: Options) -> tuple[Encoding, list[Owners]]:
    """The encoding, and the owners of each island that has its own."""
    encoding = Encoding(model, rooms.board, rooms.wall, rooms.open)
    owners = _each_island_has_one_clue_and_its_size(encoding, rooms, options)
    _no_block_is_all_wall(encoding)
    _all_wall_is_connected(encoding, rooms, options)
    return encoding, owners


def _each_island_has_one_clue_and_its_size(
    encoding: Encoding, rooms: Rooms, options: Options
) -> list[Owners]:
    sized = [island for island in rooms.islands if island.size is not None]
    unsized = [island for island in rooms.islands if island.size is None]
    islands = [*sized, merged(unsized)] if unsized else sized
    owners = each_open_cell_has_one_owner(encoding, islands)
    sized_by_the_rest = (
        None if options.implied == "off" else count_the_wall_if_small(encoding, rooms)
    )
    for island, owns in zip(islands, owners, strict=True):
        neighbours_are_wall_or_owned_alike(encoding, island, owns)
        if island.is_finished:
            continue
        if island.placements is not None:
            with encoding.model.adding("shapes"):
                island_takes_one_placement(encoding.model, island, island.placements, owns)
            continue
        if island.size is not None and island is not sized_by_the_rest:
            count_cells(encoding, owns, island.room ^ island.core, island.spare)
        region = Region(owns, island.room, island.held, island.core, island.size)
        connect(encoding, region, options, "open")
    digits = unsized_islands_stay_apart(encoding, unsized, owners[-1] if unsized else {})
    encoding.owners_by_clue = partial(owners_by_clue, encoding.model, rooms.islands, owners, digits)
    return owners if len(unsized) < 2 else owners[:-1]


def _no_block_is_all_wall(encoding: Encoding) -> None:
    board, wall, stride = encoding.board, encoding.wall, encoding.board.stride
    corners = indices(board.blocks(board.all & ~encoding.known_open))
    encoding.model.add_clauses(
        [[-wall[i], -wall[i + 1], -wall[i + stride], -wall[i + stride + 1]] for i in corners]
    )


def _all_wall_is_connected(encoding: Encoding, rooms: Rooms, options: Options) -> None:
    possible = encoding.known_wall | encoding.undecided
    is_wall = {index: encoding.wall[index] for index in indices(possible)}
    region = Region(is_wall, possible, encoding.known_wall, size=rooms.wall_size)
    connect(encoding, region, options, "wall")
