"""Cave as constraints."""

from nurikave.backends.model import FALSE, TRUE, Clause, Model
from nurikave.bitboard import Board, indices
from nurikave.board import rows_of
from nurikave.encodings.connectivity import connect
from nurikave.encodings.connectivity.region import Region
from nurikave.encodings.encoding import Encoding, Remainder
from nurikave.encodings.options import Options
from nurikave.puzzle import Puzzle


def encode(puzzle: Puzzle, model: Model, options: Options, remainder: Remainder | None) -> Encoding:
    board = Board(puzzle.rows, puzzle.cols)
    encoding = Encoding(model, board, known_wall=0, known_open=board.mask(puzzle.clues))
    _some_cell_is_open(encoding)
    if options.implied != "off":
        with model.adding("implied"):
            _no_checkerboard(encoding)
    numbers = {board.index(cell): clue for cell, clue in puzzle.clues.items() if clue is not None}
    for index in numbers:
        _clue_counts_what_it_sees(encoding, numbers, index)
    connect(encoding, _the_cave(encoding), options, "open")
    connect(encoding, _wall_to_the_edge(encoding), options, "wall")
    if remainder:
        with model.adding("presolve"):
            encoding.require_marks(rows_of(remainder[0], puzzle.cols))
    return encoding


def _some_cell_is_open(encoding: Encoding) -> None:
    if not encoding.known_open:
        encoding.model.add_clauses([[-encoding.wall[i] for i in indices(encoding.board.all)]])


def _no_checkerboard(encoding: Encoding) -> None:
    """Implied by the two connectivity rules, but far cheaper to state than to discover."""
    wall, free, stride = encoding.wall, encoding.undecided, encoding.board.stride
    blocks = encoding.board.blocks(encoding.board.all)
    for a, b, c, d in (0, stride + 1, 1, stride), (1, stride, 0, stride + 1):
        may_be_wall = indices(blocks & free >> a & free >> b)
        encoding.model.add_clauses(
            [(-wall[i + a], -wall[i + b], wall[i + c], wall[i + d]) for i in may_be_wall]
        )


def _clue_counts_what_it_sees(encoding: Encoding, numbers: dict[int, int], index: int) -> None:
    """A cell is seen just when it is open and the one before it is seen."""
    model, stride = encoding.model, encoding.board.stride
    seen = []
    clauses: list[Clause] = []
    for step in -1, 1, -stride, stride:
        *ray, too_far = _ray(encoding.wall, numbers, index, step)
        before = TRUE
        if ray:
            seen.append(before := -ray[0])
            for is_wall, sees in zip(ray[1:], model.new_literals(len(ray) - 1), strict=True):
                clauses += (-sees, before), (-sees, -is_wall), (sees, -before, is_wall)
                seen.append(before := sees)
        if too_far != TRUE:
            clauses.append([-before, too_far])
    model.add_clauses(clauses)
    model.exactly(seen, numbers[index] - 1)


def _ray(wall: list[int], numbers: dict[int, int], index: int, step: int) -> list[int]:
    """The wall literals in one direction, up to the first cell that the clue cannot see."""
    ray = []
    longest = numbers[index]  # a line of sight is no longer than the least clue on it
    while True:
        ray.append(is_wall := wall[index := index + step])
        if is_wall == FALSE:
            longest = min(longest, numbers.get(index, longest))
        if is_wall == TRUE or len(ray) >= longest:
            return ray


def _the_cave(encoding: Encoding) -> Region:
    board = encoding.board
    is_open = {index: -encoding.wall[index] for index in indices(board.all)}
    return Region(is_open, possible=board.all, certain=encoding.known_open)


def _wall_to_the_edge(encoding: Encoding) -> Region:
    possible = encoding.undecided
    is_wall = {index: encoding.wall[index] for index in indices(possible)}
    # A clue on the edge is no member, so it is harmless as a root.
    return Region(is_wall, possible, certain=0, roots=encoding.board.edge)
