"""Cave's levels, and what no Cave can be."""

from collections.abc import Iterator
from typing import NamedTuple

from nurikave._generation import levels
from nurikave.board import cell_name
from nurikave.generation.order import Order


class Level(NamedTuple):
    side: int
    tier: str
    what_ifs: tuple[int, int]
    score: tuple[float, float]


LEVELS = {number: Level(*level) for number, level in enumerate(levels(), 1)}
USUAL_SHARE = 0.6
OPENING_TECHNIQUES = ("must-see",)  # of the easy ones
STAND_INS: dict[str, tuple[str, str]] = {}


def conflicts(order: Order, given_as: str) -> Iterator[str]:
    """Why no puzzle meets the order, where that can be seen at once."""
    board, widest = f"{order.rows}×{order.cols}", order.rows + order.cols - 1
    if order.max_island is not None:
        yield "a largest island is for nurikabe: a cave has no islands"
    if order.allowed[0] > widest:
        yield f"every allowed number is too large: on {board} a clue sees at most {widest} cells"
    if order.largest and order.largest[0] > widest:
        yield f"the largest clue is too large: on {board} a clue sees at most {widest} cells"
    for cell, clue in order.required.clues.items():
        if clue and clue > widest:
            name = f"{given_as} {clue} at {cell_name(cell)}"
            yield f"{name} is too large: on {board} a clue sees at most {widest} cells"
    # Lines of sight decide only walls beside the cave, and n open cells have 2n + 2 neighbours.
    if order.tiers == ("easy",) and order.open_cells and 3 * order.open_cells[1] + 2 < order.area:
        yield (
            f"an island share of {order.island_share} conflicts with the difficulty easy: "
            "every wall must be in sight of the cave, which takes over a third of the board"
        )
