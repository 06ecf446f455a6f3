"""The families of instances. Each is one function, and one line in `FAMILIES`."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import product
from types import MappingProxyType
from typing import NamedTuple

from nurikave.board import WALL, Cell, Shading
from nurikave.kinds import CAVE, NURIKABE, Kind
from nurikave.puzzle import Puzzle
from nurikave.solving.methods import Method
from nurikave.solving.run import completions, find_solutions, propagated
from nurikave.suite import escapes, pigeonholes
from nurikave.suite.evolving import evolved
from nurikave.suite.planting import Planter

_PATIENCE = 50  # attempts at a board that propagation does not refute; a small one may have none
_WINDOW = 6  # the side of the area in which a second solution is looked for


class Instance(NamedTuple):
    puzzle: Puzzle
    verdict: str | None  # None if it has the one solution, and perhaps others
    solutions: tuple[Shading, ...] = ()


class Family(NamedTuple):
    name: str
    kind: Kind
    stresses: str
    make: Callable[[Planter, Method], Instance]
    sizes: tuple[int, ...]  # the sides in the suite
    each: int  # of each side in the suite
    hard: Mapping[int, tuple[int, ...]] = MappingProxyType({})  # further seeds, by side

    @property
    def usual_size(self) -> int:
        return self.sizes[1]

    @property
    def in_suite(self) -> list[tuple[int, int]]:
        """The side and seed of each."""
        hard = [(side, seed) for side, seeds in self.hard.items() for seed in seeds]
        return [*product(self.sizes, range(1, self.each + 1)), *hard]


def _islands(mean: int, share: float, planter: Planter, method: Method) -> Instance:
    wall = planter.islands(mean, share)
    return _planted(planter, _puzzle(planter, NURIKABE, planter.island_clues(wall)), wall)


def _broken_wall(planter: Planter, method: Method) -> Instance:
    attempts = 0
    while True:
        attempts, wall = attempts + 1, planter.islands(7, 0.64, wall_pieces=6)
        puzzle = _puzzle(planter, NURIKABE, planter.island_clues(wall))
        is_plain = propagated(puzzle, planter.deadline) is None
        if planter.is_connected(wall) or (is_plain and attempts < _PATIENCE):
            continue
        if not find_solutions(puzzle, planter.deadline, limit=1):
            return Instance(puzzle, "none")


def _evolved(planter: Planter, method: Method) -> Instance:
    puzzle, solution = evolved(planter, method)
    return Instance(puzzle, "unique", (solution,))


def _sparse_cave(planter: Planter, method: Method) -> Instance:
    wall = planter.cave(0.65)
    least = min(8, planter.board.rows // 2)
    large = [(cell, clue) for cell, clue in planter.cave_clues(wall).items() if clue >= least]
    clues = dict(large[: round(0.12 * planter.board.all.bit_count())])
    return _planted(planter, _puzzle(planter, CAVE, clues), wall)


def _minimal_cave(planter: Planter, method: Method) -> Instance:
    """The smallest numbers are dropped first, since they say the most."""

    def solutions(clues: Mapping[Cell, int]) -> tuple[Shading, ...]:
        return find_solutions(_puzzle(planter, CAVE, clues), planter.deadline)

    wall = planter.cave(0.6)
    while len(found := solutions(clues := planter.cave_clues(wall))) > 1:
        # Any other solution has opened cells that no clue sees.
        wall = min((planter.board.where(each, WALL) for each in found), key=int.bit_count)
    for cell in sorted(clues, key=clues.__getitem__):
        fewer = {other: clue for other, clue in clues.items() if other != cell}
        clues = fewer if len(solutions(fewer)) == 1 else clues
    return Instance(_puzzle(planter, CAVE, clues), "unique", found)


def _pigeonhole_islands(planter: Planter, method: Method) -> Instance:
    clues = pigeonholes.island_clues(planter.board.rows, planter.rng)
    return Instance(_puzzle(planter, NURIKABE, clues), "none")


def _pigeonhole_cave(planter: Planter, method: Method) -> Instance:
    clues = pigeonholes.cave_clues(planter.board.rows, planter.rng)
    return Instance(_puzzle(planter, CAVE, clues), "none")


def _escape_islands(planter: Planter, method: Method) -> Instance:
    clues, solution = escapes.islands(planter.board.rows, planter.rng)
    return Instance(_puzzle(planter, NURIKABE, clues), "unique", (solution,))


def _escape_cave(planter: Planter, method: Method) -> Instance:
    clues, solution = escapes.cave(planter.board.rows, planter.rng)
    return Instance(_puzzle(planter, CAVE, clues), "unique", (solution,))


def _puzzle(planter: Planter, kind: Kind, clues: Mapping[Cell, int]) -> Puzzle:
    return Puzzle(kind, planter.board.rows, planter.board.cols, clues)


def _planted(planter: Planter, puzzle: Puzzle, wall: int) -> Instance:
    """With the answer in hand, a second solution is easy to find where a solver finds none."""
    board = planter.board
    solution, corners = board.shading(wall), range(0, board.rows, _WINDOW // 2)
    for top, left in product(corners, corners):
        cells = product(range(top, top + _WINDOW), range(left, min(left + _WINDOW, board.cols)))
        marks = board.shading(wall, undecided=board.mask(cells) & board.all)
        for other in completions(puzzle, marks, planter.deadline):
            if other != solution:
                return Instance(puzzle, "multiple", (solution, other))
    if board.rows <= _WINDOW:
        return Instance(puzzle, "unique", (solution,))
    return Instance(puzzle, None, (solution,))


_ALL = (
    Family(
        "large-islands",
        NURIKABE,
        "Counting and connecting islands of about 25 cells, which have too many shapes to list",
        partial(_islands, 25, 0.64),
        sizes=(10, 13, 14, 15, 16),
        each=5,
    ),
    Family(
        "thin-walls",
        NURIKABE,
        "Packing: the islands leave barely enough cells for one long, thin wall",
        partial(_islands, 8, 0.63),
        sizes=(9, 11, 12, 13, 14),
        each=6,
    ),
    Family(
        "many-islands",
        NURIKABE,
        "The wall's connectivity, which islands of about 5 cells can break in very many ways",
        partial(_islands, 5, 0.57),
        sizes=(12, 16, 17, 18, 19, 20),
        each=6,
    ),
    Family(
        "broken-wall",
        NURIKABE,
        "Refuting: there is no solution, but there would be if the wall could be in pieces",
        _broken_wall,
        sizes=(10, 11, 12, 13),
        each=7,
    ),
    Family(
        "evolved",
        NURIKABE,
        "Proving uniqueness, of puzzles changed step by step to raise a method's conflicts",
        _evolved,
        sizes=(8, 10, 12, 14),
        each=4,
    ),
    Family(
        "pigeonhole-islands",
        NURIKABE,
        "Refuting by a count: the islands have one cell too few to break every 2×2 block",
        _pigeonhole_islands,
        sizes=(19, 23, 27),
        each=5,
        hard={35: (4, 5, 7, 8, 9, 13, 18)},
    ),
    Family(
        "escape-islands",
        NURIKABE,
        "Proving uniqueness by a count: any other way leaves the islands one cell short",
        _escape_islands,
        sizes=(19, 23, 26),
        each=5,
        hard={29: (1, 2, 3, 4, 5)},
    ),
    Family(
        "sparse-cave",
        CAVE,
        "Long lines of sight: few clues, all large, with both regions to connect among them",
        _sparse_cave,
        sizes=(20, 28, 30, 32, 34, 36, 38),
        each=8,
    ),
    Family(
        "minimal-cave",
        CAVE,
        "Proving uniqueness, where no clue can be spared and the small ones were dropped first",
        _minimal_cave,
        sizes=(16, 24, 28, 32),
        each=3,
    ),
    Family(
        "pigeonhole-cave",
        CAVE,
        "Refuting by a count: the clues need one more cell in sight than there is between them",
        _pigeonhole_cave,
        sizes=(22, 25, 28),
        each=5,
        hard={34: (1, 5, 6, 7, 22, 36), 37: (2, 3, 6, 10, 12, 14, 17)},
    ),
    Family(
        "escape-cave",
        CAVE,
        "Proving uniqueness by a count: any other way needs one more cell in sight than there is",
        _escape_cave,
        sizes=(48, 53),
        each=4,
        hard={63: (2, 3, 4, 5, 6)},
    ),
)
FAMILIES = {family.name: family for family in _ALL}
