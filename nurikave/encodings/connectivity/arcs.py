"""Parent arcs, which flows and trees share: each member but a root has one parent."""

from dataclasses import dataclass

from nurikave.backends.model import FALSE
from nurikave.bitboard import indices
from nurikave.encodings.connectivity.region import Region, forbid_lone_members
from nurikave.encodings.encoding import Encoding


@dataclass(frozen=True)
class Arcs:
    """They connect the region once cycles among them are ruled out."""

    used: dict[tuple[int, int], int]  # a literal by (parent, child)
    is_root: dict[int, int]  # a literal for each cell that can have a parent


def parent_arcs(encoding: Encoding, region: Region) -> Arcs:
    model, member, stride = encoding.model, region.member, encoding.board.stride
    forbid_lone_members(encoding, region)
    arcs = Arcs({}, _root_literals(encoding, region))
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


def _root_literals(encoding: Encoding, region: Region) -> dict[int, int]:
    certain = indices(region.certain)
    if region.roots or certain:
        roots = region.roots or 1 << certain[len(certain) // 2]  # a middle cell keeps paths short
        return dict.fromkeys(indices(region.possible & ~roots), FALSE)
    # No member is known, so the root is the first one in reading order.
    model = encoding.model
    is_root = {}
    any_earlier = FALSE
    for index, member in region.member.items():
        is_root[index], any_so_far = model.new_literals(2)
        model.add_clauses(
            [[-is_root[index], -any_earlier], [-any_earlier, any_so_far], [-member, any_so_far]]
        )
        any_earlier = any_so_far
    return is_root
