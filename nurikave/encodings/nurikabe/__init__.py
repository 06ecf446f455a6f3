"""Nurikabe as constraints: its rules, and what follows from them."""

from nurikave.backends.model import Model
from nurikave.encodings.connectivity.lazy import connect_lazily
from nurikave.encodings.connectivity.region import Connect
from nurikave.encodings.encoding import Encoding, Remainder
from nurikave.encodings.nurikabe.contacts import ContactForest
from nurikave.encodings.nurikabe.rooms import rooms_from_clues, rooms_from_remainder
from nurikave.encodings.nurikabe.rules import encode_rules
from nurikave.encodings.nurikabe.span import limit_span
from nurikave.puzzle import Puzzle


def encode(puzzle: Puzzle, model: Model, connect: Connect) -> Encoding:
    encoding, owners = encode_rules(rooms_from_clues(puzzle, model.deadline), model, connect)
    forest = ContactForest(encoding, owners)
    if connect is connect_lazily:
        encoding.cutters.append(forest.cut_cycles)
    return encoding


def encode_fastest(puzzle: Puzzle, model: Model, remainder: Remainder | None) -> Encoding:
    if remainder:
        rooms = rooms_from_remainder(puzzle, remainder, model.deadline)
    else:
        rooms = rooms_from_clues(puzzle, model.deadline)
    encoding, owners = encode_rules(rooms, model, connect_lazily)
    if encoding.undecided:
        forest = ContactForest(encoding, owners)
        if not forest.forbid_cycles():
            encoding.cutters.append(forest.cut_cycles)
        if rooms.wall_size is not None:
            limit_span(encoding, owners, rooms.wall_size)
    return encoding
