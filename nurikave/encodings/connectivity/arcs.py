"""Parent arcs, which flows, trees and elimination share: each member but a root has one parent."""

from dataclasses import dataclass

from nurikave.encodings.connectivity.region import Region, root_literals
from nurikave.encodings.encoding import Encoding


@dataclass(frozen=True)
class Arcs:
    """They connect the region once cycles among them are ruled out."""

    used: dict[tuple[int, int], int]  # a literal by (parent, child)
    is_root: dict[int, int]  # a literal for each cell that can have a parent


def parent_arcs(encoding: Encoding, region: Region) -> Arcs:
    model, member, stride = encoding.model, region.member, encoding.board.stride
    arcs = Arcs({}, root_literals(encoding, region))
    for child, is_root in arcs.is_root.items():
        parents = [n for n in (child - stride, child - 1, child + 1, child + stride) if n in member]
        into = dict(zip(parents, model.new_literals(len(parents)), strict=True))
        model.exactly([-member[child], is_root, *into.values()], 1)
        model.add_clauses([[-used, member[parent]] for parent, used in into.items()])
        arcs.used.update({(parent, child): used for parent, used in into.items()})
    model.add_clauses(
        [
            [-used, -arcs.used[child, parent]]
            for (parent, child), used in arcs.used.items()
            if parent < child and (child, parent) in arcs.used
        ]
    )
    _prefer_one_tree(encoding, region, arcs)
    return arcs


def _prefer_one_tree(encoding: Encoding, region: Region, arcs: Arcs) -> None:
    """A region has a vast number of spanning trees, and a proof would have to refute them all.

    One of them joins each run along its row, and steps between two runs only where they first meet.
    """
    member, stride = region.member, encoding.board.stride
    clauses = []
    for i in member:
        if i - 1 not in member:
            continue
        if i in arcs.is_root:  # a run between two roots cannot be joined to both
            along = [arcs.used[arc] for arc in ((i - 1, i), (i, i - 1)) if arc in arcs.used]
            clauses.append([-member[i - 1], -member[i], *along])
        if i + stride - 1 in member:
            steps = [arcs.used[a] for a in ((i, i + stride), (i + stride, i)) if a in arcs.used]
            clauses += [[-step, -member[i - 1], -member[i + stride - 1]] for step in steps]
    encoding.model.add_clauses(clauses)
