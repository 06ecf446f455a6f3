"""Connectivity by parent arcs whose cycles are ruled out by vertex elimination.

The way to rule them out is that of Rankooh and Rintanen (AAAI 2022).
"""

import heapq
from collections import defaultdict
from math import inf

from nurikave.backends.model import Model
from nurikave.encodings.connectivity.arcs import parent_arcs
from nurikave.encodings.connectivity.region import Region
from nurikave.encodings.encoding import Encoding

Pair = tuple[int, int]


def connect_by_elimination(encoding: Encoding, region: Region) -> None:
    model, arcs = encoding.model, parent_arcs(encoding, region)
    # No cycle runs through a fixed root.
    used = {pair: arc for pair, arc in arcs.used.items() if pair[0] in arcs.is_root}
    leads_to = dict(zip(used, model.new_literals(len(used)), strict=True))
    model.add_clauses([[-arc, leads_to[pair]] for pair, arc in used.items()])
    forbid_directed_cycles(model, leads_to)


def forbid_directed_cycles(model: Model, leads_to: dict[Pair, int], widest: float = inf) -> bool:
    """`leads_to` has a literal for each edge in both directions, and nothing may force one false.

    Nodes go one by one, fewest neighbours first, and the paths through each become direct links
    between its neighbours. False if that stopped, at a node with more than `widest` of them.
    """
    neighbours = defaultdict(set)
    for one, other in leads_to:
        neighbours[one].add(other)
    queue = sorted((len(near), node) for node, near in neighbours.items())
    while queue:
        degree, node = heapq.heappop(queue)
        if node not in neighbours or degree != len(neighbours[node]):
            continue  # a stale entry
        if degree > widest:
            return False
        near = neighbours.pop(node)
        _eliminate(model, node, sorted(near), leads_to)
        for other in near:
            neighbours[other] = (neighbours[other] | near) - {node, other}
            heapq.heappush(queue, (len(neighbours[other]), other))
    return True


def _eliminate(model: Model, node: int, near: list[int], leads_to: dict[Pair, int]) -> None:
    clauses = [[-leads_to[node, other], -leads_to[other, node]] for other in near]
    for start in near:
        for end in near:
            if start != end:
                if (start, end) not in leads_to:
                    leads_to[start, end] = model.new_literal()
                clauses.append([-leads_to[start, node], -leads_to[node, end], leads_to[start, end]])
    model.add_clauses(clauses)
