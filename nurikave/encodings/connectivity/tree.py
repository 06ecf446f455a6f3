"""Connectivity by a spanning tree: a child lies deeper than its parent."""

from nurikave.encodings.connectivity.arcs import parent_arcs
from nurikave.encodings.connectivity.region import Region
from nurikave.encodings.encoding import Encoding


def connect_by_tree(encoding: Encoding, region: Region) -> None:
    model = encoding.model
    arcs = parent_arcs(encoding, region)
    # Fixed roots need no depth, since no cycle runs through them; their children start at 0.
    has_fixed_root = bool(region.fixed_roots)
    deepest = max(0, region.most_beyond_roots - has_fixed_root)
    depth = {index: model.new_depth(deepest) for index in arcs.is_root}
    for (parent, child), used in arcs.used.items():
        if parent in depth:
            model.less_if(used, depth[parent], depth[child])
