"""The contact forest, a consequence of the wall's being connected.

Take the islands and the outside as nodes, with an edge for each corner where two islands meet and
for each run of an island along the perimeter. A cycle in this graph would cut the wall in two,
whatever the islands' shapes.
"""

from collections import defaultdict
from collections.abc import Iterator

from networkx.utils import UnionFind

from nurikave.backends.model import FALSE, TRUE, Clause, Values, holds
from nurikave.bitboard import Board, indices
from nurikave.encodings.connectivity.elimination import Pair, forbid_directed_cycles
from nurikave.encodings.encoding import Encoding
from nurikave.encodings.nurikabe.owners import Owners

_OUTSIDE = -1
_WIDEST_ELIMINATION = 20  # neighbours; the clauses grow with its square


class ContactForest:
    """Forbids the cycles of one or two edges at once. Two methods deal with the longer ones."""

    def __init__(self, encoding: Encoding, owners: list[Owners]) -> None:
        self._model = model = encoding.model
        self._meets: dict[Pair, int] = {}
        for (one, other), contacts in _contacts_between_groups(encoding, owners).items():
            if one == other:
                model.add_clauses([[-literal for literal in contact] for contact in contacts])
                continue
            made = [self._conjunction(contact) for contact in contacts]
            if len(made) == 1:
                self._meets[one, other] = made[0]
            else:
                meets = self._meets[one, other] = model.new_literal()
                model.exactly([-meets, *made], 1)

    def cut_cycles(self, values: Values) -> list[Clause]:
        """For each edge of a candidate that closes a cycle, a cut against its shortest one."""
        edges: dict[int, dict[int, int]] = defaultdict(dict)
        cuts: list[Clause] = []
        for (one, other), meets in self._meets.items():
            if holds(meets, values):
                if path := _shortest_path(edges, one, other):
                    cuts.append([-meets, *(-literal for literal in path)])
                edges[one][other] = edges[other][one] = meets
        return cuts

    def forbid_cycles(self) -> bool:
        """State beforehand that there is no cycle. False if the graph is too dense for them all.

        A graph is a forest when its edges can point so that no node has two parents, the outside
        has none, and no directed cycle forms.
        """
        leads_to = self._point_edges_at_parents()
        return forbid_directed_cycles(self._model, leads_to, _WIDEST_ELIMINATION)

    def _point_edges_at_parents(self) -> dict[Pair, int]:
        """Returns literals that hold at least where one island's parent is another."""
        model = self._model
        parents = defaultdict(list)
        leads_to = {}
        clauses: list[Clause] = []
        for (one, other), meets in self._meets.items():
            if one == _OUTSIDE:
                parents[other].append(meets)
                continue
            up, down, leads_to[one, other], leads_to[other, one] = model.new_literals(4)
            clauses += [-meets, up, down], [-up, meets], [-down, meets]
            clauses += [-up, leads_to[one, other]], [-down, leads_to[other, one]]
            parents[one].append(up)
            parents[other].append(down)
        model.add_clauses(clauses)
        for choices in parents.values():
            model.at_most(choices, 1)
        return leads_to

    def _conjunction(self, literals: Clause) -> int:
        # Always a new variable: native cardinality takes none twice.
        both = self._model.new_literal()
        first, second = literals
        self._model.add_clauses([[-both, first], [-both, second], [both, -first, -second]])
        return both


def _contacts_between_groups(encoding: Encoding, owners: list[Owners]) -> dict[Pair, list[Clause]]:
    """The contacts still in doubt, between groups of nodes that are known to be in contact."""
    groups: UnionFind[int] = UnionFind()
    doubtful = []
    for one, other, contact in _contacts(encoding, owners):
        if contact == (TRUE, TRUE) and groups[one] != groups[other]:
            groups.union(one, other)
        else:
            doubtful.append((one, other, contact))
    name = {node: min(group) for group in groups.to_sets() for node in group}
    between = defaultdict(list)
    for one, other, contact in doubtful:
        one, other = name.get(one, one), name.get(other, other)
        between[(one, other) if one < other else (other, one)].append(contact)
    return between


def _contacts(encoding: Encoding, owners: list[Owners]) -> Iterator[tuple[int, int, Clause]]:
    """Each possible edge, with literals that all hold when it is there."""
    board, wall, stride = encoding.board, encoding.wall, encoding.board.stride
    if min(board.rows, board.cols) == 1:  # its perimeter passes each cell twice
        return
    claims = defaultdict(list)
    for island, owns in enumerate(owners):
        for index, literal in owns.items():
            claims[index].append((island, literal))
    may_be_open, may_be_wall = board.all ^ encoding.known_wall, board.all ^ encoding.known_open
    for across, down in (1, stride), (-1, stride):
        diagonal = across + down
        beside = may_be_wall >> 1 if across == 1 else may_be_wall << 1
        for i in indices(may_be_open & may_be_open >> diagonal & beside & may_be_wall >> down):
            for one, first in claims[i]:
                for other, second in claims[i + diagonal]:
                    if one == other:
                        yield one, one, (first, second, wall[i + across], wall[i + down])
                    else:
                        yield one, other, (first, second)
    perimeter = _perimeter(board)
    for before, index in zip(perimeter[-1:] + perimeter, perimeter, strict=False):
        if wall[before] != FALSE:
            for island, owned in claims[index]:
                yield _OUTSIDE, island, (owned, wall[before])


def _perimeter(board: Board) -> list[int]:
    """The edge cells, clockwise."""
    stride, top_right = board.stride, board.cols - 1
    bottom_left = (board.rows - 1) * stride
    bottom_right = bottom_left + top_right
    return [
        *range(top_right),
        *range(top_right, bottom_right, stride),
        *range(bottom_right, bottom_left, -1),
        *range(bottom_left, 0, -stride),
    ]


def _shortest_path(edges: dict[int, dict[int, int]], start: int, end: int) -> list[int]:
    """The literals along it, or none if there is no path."""
    paths: dict[int, list[int]] = {start: []}
    queue = [start]
    for node in queue:
        for other, literal in edges[node].items():
            if other not in paths:
                paths[other] = [*paths[node], literal]
                if other == end:
                    return paths[end]
                queue.append(other)
    return []
