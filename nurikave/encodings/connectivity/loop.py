"""Cave as Bag: the outline of the open cells is one loop along the grid lines."""

from nurikave.backends.cpsat import CpSatModel
from nurikave.encodings.connectivity.region import Region
from nurikave.encodings.encoding import Encoding


def connect_by_loop(encoding: Encoding, region: Region) -> None:
    """The one loop does for both regions, so it is stated for the cave, which has no roots."""
    if not region.roots:
        _outline_is_one_loop(encoding)


def _outline_is_one_loop(encoding: Encoding) -> None:
    """A circuit may also be empty; the rule that some cell is open excludes that."""
    model, board, wall = encoding.model, encoding.board, encoding.wall
    assert isinstance(model, CpSatModel)
    stride = board.stride
    # Grid point i is the top left corner of cell i. Each side is (start, end, left, right).
    points = range((board.rows + 1) * stride)
    sides = [(i, i + 1, i - stride, i) for i in points if i % stride < board.cols]
    sides += [(i, i + stride, i, i - 1) for i in points[:-stride]]
    sides += [(end, start, right, left) for start, end, left, right in sides]

    arcs = []
    for (start, end, left, right), used in zip(sides, model.new_literals(len(sides)), strict=True):
        # The loop runs clockwise, with wall on its left and cave on its right.
        model.add_clauses(
            [[-used, wall[left]], [-used, -wall[right]], [used, -wall[left], wall[right]]]
        )
        arcs.append((start, end, used))
    skipped = model.new_literals(len(points))
    model.circuit(arcs + list(zip(points, points, skipped, strict=True)))
