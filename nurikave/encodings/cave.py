"""Cave as constraints."""

from nurikave.backends.model import TRUE, Model
from nurikave.board import Board, indices
from nurikave.encodings.connectivity.region import Connect, Region
from nurikave.encodings.encoding import Encoding
from nurikave.puzzle import Puzzle


def encode_cave(puzzle: Puzzle, model: Model, connect: Connect) -> Encoding:
    encoding = encode_local_rules(puzzle, model)
    connect(encoding, _the_cave(encoding))
    connect(encoding, _wall_to_the_edge(encoding))
    return encoding


def encode_local_rules(puzzle: Puzzle, model: Model) -> Encoding:
    """Every rule but connectivity."""
    board = Board(puzzle.rows, puzzle.cols)
    encoding = Encoding(model, board, known_wall=0, known_open=board.mask(puzzle.clues))
    _some_cell_is_open(encoding)
    _no_checkerboard(encoding)
    for cell, clue in puzzle.clues.items():
        if clue is not None:
            _clue_counts_what_it_sees(encoding, board.index(cell), clue)
    return encoding


def _some_cell_is_open(encoding: Encoding) -> None:
    if not encoding.known_open:
        encoding.model.add_clauses([[-encoding.wall[i] for i in indices(encoding.board.all)]])


def _no_checkerboard(encoding: Encoding) -> None:
    """Implied by the two connectivity rules, but far cheaper to state than to discover."""
    board, wall = encoding.board, encoding.wall
    clauses = []
    for i in indices(board.blocks(board.all)):
        a, b, c, d = wall[i], wall[i + 1], wall[i + board.stride], wall[i + board.stride + 1]
        clauses += [a, -b, -c, d], [-a, b, c, -d]
    encoding.model.add_clauses([clause for clause in clauses if TRUE not in clause])


def _clue_counts_what_it_sees(encoding: Encoding, index: int, clue: int) -> None:
    stride = encoding.board.stride
    seen = [x for step in (-1, 1, -stride, stride) for x in _sight(encoding, index, step, clue)]
    encoding.model.exactly(seen, clue - 1)


def _sight(encoding: Encoding, index: int, step: int, clue: int) -> list[int]:
    """For each cell in one direction that the clue may see, a literal that says it does."""
    model, wall = encoding.model, encoding.wall
    seen: list[int] = []
    clauses = []
    sees_previous = TRUE
    while (is_wall := wall[index := index + step]) != TRUE:
        if len(seen) == clue - 1:  # one more would be too many
            clauses.append([-sees_previous, is_wall])
            break
        if sees_previous == TRUE:
            sees_previous = -is_wall
        else:
            sees = model.new_literal()
            clauses += [-sees, sees_previous], [-sees, -is_wall], [sees, -sees_previous, is_wall]
            sees_previous = sees
        seen.append(sees_previous)
    model.add_clauses(clauses)
    return seen


def _the_cave(encoding: Encoding) -> Region:
    board = encoding.board
    is_open = {index: -encoding.wall[index] for index in indices(board.all)}
    return Region(is_open, possible=board.all, certain=encoding.known_open)


def _wall_to_the_edge(encoding: Encoding) -> Region:
    possible = encoding.undecided
    is_wall = {index: encoding.wall[index] for index in indices(possible)}
    # A clue on the edge is no member, so it is harmless as a root.
    return Region(is_wall, possible, certain=0, roots=encoding.board.edge)
