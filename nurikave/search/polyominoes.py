"""The shapes that an island can take."""

from nurikave.search.grid import Grid

Shape = tuple[int, int]  # an island's cells, and the shore of cells beside them


def list_shapes(
    grid: Grid, core: int, size: int, room: int, land: int, effort: int
) -> list[Shape] | None:
    """Each polyomino of `size` cells in `room` that holds the connected `core` and has no `land`
    on its shore. None if that takes more than `effort` steps.

    This is Redelmeier's method: the first cell beside the shape is either taken or barred for
    good, so no shape comes up twice.
    """
    width = grid.width
    shapes = []
    pending = [(core, grid.spread(core), room & ~core, size - core.bit_count())]
    while pending:
        cells, covered, untried, missing = pending.pop()
        touched = covered & land & ~cells
        if not missing:
            if not touched:
                shapes.append((cells, covered ^ cells))
            continue
        if touched & ~untried:
            continue
        choices = touched & -touched if touched else covered & untried
        while choices:
            cell = choices & -choices
            choices ^= cell
            untried ^= cell
            beside = cell << 1 | cell >> 1 | cell << width | cell >> width
            pending.append((cells | cell, covered | beside, untried, missing - 1))
            effort -= 1
        if effort < 0:
            return None
    return shapes
