"""Connectivity by layers: "this member is within d steps of a root".

Layers also tell the solver how far a region of known size can reach, which cuts never do.
"""

from itertools import accumulate
from operator import or_

from nurikave.backends.model import FALSE
from nurikave.bitboard import Board, indices
from nurikave.encodings.connectivity.lazy import connect_lazily
from nurikave.encodings.connectivity.region import Region, root_literals
from nurikave.encodings.encoding import Encoding

_MOST_HYBRID_LAYERS = 100


def connect_by_layers_or_lazily(encoding: Encoding, region: Region) -> None:
    is_small = region.size is not None and region.most_beyond_roots <= _MOST_HYBRID_LAYERS
    (connect_by_layers if region.roots and is_small else connect_lazily)(encoding, region)


def connect_by_layers(encoding: Encoding, region: Region) -> None:
    model, board, member = encoding.model, encoding.board, region.member
    stride, roots = board.stride, region.fixed_roots & region.possible
    is_root = {i: x for i, x in root_literals(encoding, region).items() if x != FALSE}
    # These need no layers, since they are joined to a root whenever they are members.
    joined = roots | board.grow(roots & region.certain) & region.possible
    layers = [layer & ~joined for layer in _layers(board, region)]
    *later, reached = accumulate(reversed(layers), or_, initial=0)
    model.add_clauses([[-member[i]] for i in indices(region.possible & ~(joined | reached))])

    within = {index: member[index] for index in indices(joined)}
    for cells, deeper in zip(layers, reversed(later), strict=True):
        layer = {i: member[i] for i in indices(cells & ~deeper)}
        earlier = indices(cells & deeper)
        layer.update(zip(earlier, model.new_literals(len(earlier)), strict=True))
        stepped_from_neighbour = {
            i: [-x, *[within[n] for n in (i - stride, i - 1, i + 1, i + stride) if n in within]]
            for i, x in layer.items()
        }
        for index, literal in is_root.items():
            stepped_from_neighbour[index].append(literal)
        stays_within = [[-within[i], x] for i, x in layer.items() if i in within]
        model.add_clauses([*stepped_from_neighbour.values(), *stays_within])
        within.update(layer)


def _layers(board: Board, region: Region) -> list[int]:
    """A cell is in a layer only if a walk of just that length ends there: parity halves them."""
    if not (roots := region.fixed_roots):
        return [region.possible] * (region.most_beyond_roots + 1)  # any cell may be the root
    stride, rest = board.stride, region.possible & ~roots
    layers = [board.grow(roots & region.possible) & rest]
    for _ in range(region.most_beyond_roots - 1):
        last = layers[-1]
        layers.append((last << 1 | last >> 1 | last << stride | last >> stride) & rest)
    return layers
