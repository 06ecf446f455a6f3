"""Telling islands apart: a variable for each island and cell of its room."""

from collections import defaultdict
from functools import reduce
from itertools import count
from operator import or_

from nurikave.backends.model import FALSE, TRUE, Model
from nurikave.bitboard import indices
from nurikave.encodings.encoding import Encoding
from nurikave.encodings.nurikabe.rooms import Island

Owners = dict[int, int]  # for one island, the literal "it owns this cell", by index


def each_open_cell_has_one_owner(encoding: Encoding, islands: list[Island]) -> list[Owners]:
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


def neighbours_are_wall_or_owned_alike(encoding: Encoding, island: Island, owns: Owners) -> None:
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


def unsized_islands_stay_apart(
    encoding: Encoding, unsized: list[Island], owns: Owners
) -> list[dict[int, int]]:
    """Each ? has a number, and neighbours that the shared owner holds carry the same one.

    Gives each binary digit of that number, as a literal by index.
    """
    model, stride = encoding.model, encoding.board.stride
    digits = []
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
        digits.append(digit)
    return digits


def owners_by_clue(
    model: Model, islands: list[Island], owners: list[Owners], digits: list[dict[int, int]]
) -> list[Owners]:
    """The last of `owners` is the one that the ? islands share. Each gets variables of its own."""
    sized, numbers = iter(owners), count()

    def unshared(island: Island, number: int) -> Owners:
        cells = indices(island.room)
        owns = dict(zip(cells, model.new_literals(len(cells)), strict=True))
        for index, literal in owns.items():
            signs = (1 if number >> place & 1 else -1 for place in range(len(digits)))
            parts = [owners[-1][index], *(s * d[index] for s, d in zip(signs, digits, strict=True))]
            model.add_clauses([[literal, *(-x for x in parts)], *([-literal, x] for x in parts)])
        return owns

    return [
        unshared(island, next(numbers)) if island.size is None else next(sized)
        for island in islands
    ]


def merged(islands: list[Island]) -> Island:
    """All ? islands share one owner, so that hundreds of them cost little more than one."""
    return Island(
        size=None,
        core=reduce(or_, (island.core for island in islands)),
        held=reduce(or_, (island.held for island in islands)),
        room=reduce(or_, (island.room for island in islands)),
    )
