"""The built-in encodings: the rules of a kind, plus one way to state connectivity."""

from nurikave.backends.model import FALSE, Model
from nurikave.board import Board
from nurikave.encodings.cave import encode_cave, encode_local_rules
from nurikave.encodings.connectivity.flow import connect_by_flow
from nurikave.encodings.connectivity.lazy import connect_lazily
from nurikave.encodings.connectivity.region import Connect
from nurikave.encodings.connectivity.tree import connect_by_tree
from nurikave.encodings.encoding import Encoding
from nurikave.encodings.nurikabe.contacts import ContactForest
from nurikave.encodings.nurikabe.narrowing import narrowed_outline
from nurikave.encodings.nurikabe.outline import outline_from_clues
from nurikave.encodings.nurikabe.rules import encode_nurikabe
from nurikave.puzzle import Puzzle


def auto(puzzle: Puzzle, model: Model) -> Encoding:
    if puzzle.kind == "cave":
        return lazy(puzzle, model)
    outline = narrowed_outline(puzzle, model.deadline)
    if outline is None:
        model.add_clauses([[FALSE]])
        board = Board(puzzle.rows, puzzle.cols)
        return Encoding(model, board, known_wall=board.all, known_open=0)
    encoding, owners = encode_nurikabe(outline, model, connect_lazily)
    if encoding.undecided:
        forest = ContactForest(encoding, owners)
        if not forest.forbid_cycles():
            encoding.cutters.append(forest.cut_cycles)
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
