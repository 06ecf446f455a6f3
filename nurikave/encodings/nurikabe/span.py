"""How far a short wall can stretch, a consequence of its being connected.

A link is a pair of neighbouring wall cells. The wall needs one across each gap between rows or
columns that it spans. By Euler's formula it has one fewer than its cells, plus one for each loop;
and as no 2×2 block is wall, each loop holds an island that stays off the edge.
"""

from itertools import pairwise

from nurikave.backends.model import Model
from nurikave.bitboard import indices
from nurikave.encodings.encoding import Encoding
from nurikave.encodings.nurikabe.owners import Owners

_SHORT_WALL = 1.5  # times the rows and columns together; a longer wall has links to spare
_MOST_COUNTED = 4  # links across one gap


def limit_span(encoding: Encoding, owners: list[Owners], wall_size: int) -> None:
    """`owners` are those of all the islands."""
    model, board = encoding.model, encoding.board
    if not 1 < wall_size <= _SHORT_WALL * (board.rows + board.cols):
        return
    rows = [[board.index((row, col)) for col in range(board.cols)] for row in range(board.rows)]
    walls = [[encoding.wall[index] for index in row] for row in rows]
    links = _links_across(model, walls) + _links_across(
        model, list(map(list, zip(*walls, strict=True)))
    )
    on_edge = model.new_literals(len(owners))
    edge = indices(board.edge)
    for touches, owns in zip(on_edge, owners, strict=True):
        model.add_clauses([[-owns[index], touches] for index in edge if index in owns])
    most = wall_size - 1 + len(owners)
    at_least = model.totalize([*links, *on_edge], most + 1)
    model.add_clauses([[-too_many] for too_many in at_least[most + 1 :]])


def _links_across(model: Model, lines: list[list[int]]) -> list[int]:
    """For each gap between lines of wall literals: it has at least 1, 2, ... links across it."""
    up_to, from_here = model.new_literals(len(lines)), model.new_literals(len(lines))
    for line, before, after in zip(lines, up_to, from_here, strict=True):
        model.add_clauses([[-wall, has_wall] for wall in line for has_wall in (before, after)])
    counts: list[int] = []
    for gap, (line, next_line) in enumerate(pairwise(lines)):
        links = model.new_literals(len(line))
        for link, one, other in zip(links, line, next_line, strict=True):
            model.add_clauses([[-one, -other, link], [-link, one], [-link, other]])
        _, crossed, *more = model.totalize(list(links), _MOST_COUNTED)
        before, after = up_to[gap], from_here[gap + 1]
        model.add_clauses(
            [[-before, up_to[gap + 1]], [-after, from_here[gap]], [-before, -after, crossed]]
        )
        counts += crossed, *more
    return counts
