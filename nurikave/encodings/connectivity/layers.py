"""Connectivity of a region of known size, by layers: "this member is within d steps of a root".

Layers also tell the solver how far the region can reach, which cuts never do.
"""

from nurikave.bitboard import indices
from nurikave.encodings.connectivity.region import Region
from nurikave.encodings.encoding import Encoding

_MOST_LAYERS = 100


def layers_fit(region: Region) -> bool:
    return (
        bool(region.roots) and region.size is not None and region.most_beyond_roots <= _MOST_LAYERS
    )


def connect_by_layers(encoding: Encoding, region: Region) -> None:
    model, board, member = encoding.model, encoding.board, region.member
    stride = board.stride
    rest = region.possible & ~region.roots
    exits = board.grow(region.roots) & rest
    # A cell is in a layer only if a walk of just that length ends there: parity halves them.
    layers = [exits]
    for _ in range(region.most_beyond_roots - 1):
        last = layers[-1]
        layers.append((last << 1 | last >> 1 | last << stride | last >> stride) & rest)
    layer_cells = [indices(layer & ~exits) for layer in layers]
    deepest = {index: depth for depth, cells in enumerate(layer_cells) for index in cells}
    model.add_clauses([[-member[i]] for i in indices(rest & ~exits) if i not in deepest])

    within = {index: member[index] for index in indices(exits)}
    for depth, cells in enumerate(layer_cells):
        layer = {i: member[i] for i in cells if deepest[i] == depth}
        earlier = [i for i in cells if i not in layer]
        layer.update(zip(earlier, model.new_literals(len(earlier)), strict=True))
        stepped_from_neighbour = [
            [-x, *[within[n] for n in (i - stride, i - 1, i + 1, i + stride) if n in within]]
            for i, x in layer.items()
        ]
        stays_within = [[-within[i], x] for i, x in layer.items() if i in within]
        model.add_clauses(stepped_from_neighbour + stays_within)
        within.update(layer)
