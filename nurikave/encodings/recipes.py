"""The built-in encodings: the rules of a kind, plus one way to state connectivity."""

from nurikave.backends.model import Model
from nurikave.encodings.cave import encode_cave, encode_local_rules
from nurikave.encodings.connectivity.flow import connect_by_flow
from nurikave.encodings.connectivity.lazy import connect_lazily
from nurikave.encodings.connectivity.region import Connect
from nurikave.encodings.connectivity.tree import connect_by_tree
from nurikave.encodings.encoding import Encoding, Remainder
from nurikave.encodings.nurikabe.contacts import ContactForest
from nurikave.encodings.nurikabe.outline import outline_from_clues, outline_from_remainder
from nurikave.encodings.nurikabe.rules import encode_nurikabe
from nurikave.encodings.nurikabe.span import limit_span
from nurikave.puzzle import Puzzle, rows_of


def auto(puzzle: Puzzle, model: Model, remainder: Remainder | None = None) -> Encoding:
    if puzzle.kind == "cave":
        encoding = lazy(puzzle, model)
        if remainder:
            encoding.require_marks(rows_of(remainder[0], puzzle.cols))
        return encoding
    if remainder:
        outline = outline_from_remainder(puzzle, remainder, model.deadline)
    else:
        outline = outline_from_clues(puzzle, model.deadline)
    encoding, owners = encode_nurikabe(outline, model, connect_lazily)
    if encoding.undecided:
        forest = ContactForest(encoding, owners)
        if not forest.forbid_cycles():
            encoding.cutters.append(forest.cut_cycles)
        if outline.wall_size is not None:
            limit_span(encoding, owners, outline.wall_size)
    return encoding


def lazy(puzzle: Puzzle, model: Model) -> Encoding:
    return _encode(puzzle, model, connect_lazily)


def flow(puzzle: Puzzle, model: Model) -> Encoding:
    return _encode(puzzle, model, connect_by_flow)


def tree(puzzle: Puzzle, model: Model) -> Encoding:
    return _encode(puzzle, model, connect_by_tree)


def loop(puzzle: Puzzle, model: Model) -> Encoding:
    from nurikave.encodings.connectivity.loop import outline_is_one_loop  # imports OR-Tools

    encoding = encode_local_rules(puzzle, model)
    outline_is_one_loop(encoding)
    return encoding


def _encode(puzzle: Puzzle, model: Model, connect: Connect) -> Encoding:
    if puzzle.kind == "cave":
        return encode_cave(puzzle, model, connect)
    outline = outline_from_clues(puzzle, model.deadline)
    encoding, owners = encode_nurikabe(outline, model, connect)
    forest = ContactForest(encoding, owners)
    if connect is connect_lazily:
        encoding.cutters.append(forest.cut_cycles)
    return encoding
