"""The built-in encodings: the rules of a kind, plus one way to state connectivity."""

from nurikave.backends.model import Model
from nurikave.encodings.cave import encode_local_rules
from nurikave.encodings.connectivity.flow import connect_by_flow
from nurikave.encodings.connectivity.lazy import connect_lazily
from nurikave.encodings.connectivity.region import Connect
from nurikave.encodings.connectivity.tree import connect_by_tree
from nurikave.encodings.encoding import Encoding, Remainder
from nurikave.puzzle import Puzzle


def auto(puzzle: Puzzle, model: Model, remainder: Remainder | None = None) -> Encoding:
    encoding: Encoding = puzzle.kind.part("encodings").encode_fastest(puzzle, model, remainder)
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
    encoding: Encoding = puzzle.kind.part("encodings").encode(puzzle, model, connect)
    return encoding
