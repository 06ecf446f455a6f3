"""Nurikabe as constraints: its rules, and what follows from them."""

from nurikave.backends.model import Model
from nurikave.encodings.encoding import Encoding, Remainder
from nurikave.encodings.nurikabe.contacts import ContactForest
from nurikave.encodings.nurikabe.rooms import rooms_from_clues, rooms_from_remainder
from nurikave.encodings.nurikabe.rules import encode_rules
from nurikave.encodings.nurikabe.shapes import list_shapes
from nurikave.encodings.nurikabe.span import limit_span
from nurikave.encodings.options import Options
from nurikave.puzzle import Puzzle


def encode(puzzle: Puzzle, model: Model, options: Options, remainder: Remainder | None) -> Encoding:
    if remainder:
        rooms = rooms_from_remainder(puzzle, remainder, model.deadline)
    else:
        rooms = rooms_from_clues(puzzle, model.deadline)
    list_shapes(rooms, options.shapes, model.deadline)
    encoding, owners = encode_rules(rooms, model, options)
    if not encoding.undecided:
        return encoding
    if options.implied != "off" or options.cycles != "off":
        with model.adding("contacts"):
            forest = ContactForest(encoding, owners)
        with model.adding("cycles"):
            if options.cycles == "lazy" or (
                options.cycles == "eager" and not forest.forbid_cycles()
            ):
                encoding.cutters.append(forest.cut_cycles)
    if options.implied == "extra" and rooms.wall_size is not None:
        with model.adding("implied"):
            limit_span(encoding, owners, rooms.wall_size)
    return encoding
