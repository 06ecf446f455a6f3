"""The plain formula of a puzzle, and the cuts that may be added to it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import product
from math import inf
from typing import NamedTuple

from nurikave.board import WALL, Cell, Shading
from nurikave.kinds import part_of
from nurikave.puzzle import Puzzle


class Region(NamedTuple):
    """Each member reaches a member among the roots, or if they are None, every other member."""

    member: Mapping[Cell, int]  # a literal for each cell that may be one
    roots: Collection[Cell] | None


class Cut(NamedTuple):
    """If these one or two cells are members of the region, then so is a cell of the fence."""

    region: str
    cells: tuple[Cell, ...]
    fence: tuple[Cell, ...]


class Formula:
    """Hands each clause to `add` as it is made. Every solution of the puzzle satisfies them."""

    def __init__(self, puzzle: Puzzle, add: Callable[[Sequence[int]], object]) -> None:
        self.add = add
        self.variables = 0
        cells = product(range(puzzle.rows), range(puzzle.cols))
        self.wall = {cell: self.new_variable() for cell in cells}
        self.regions: dict[str, Region] = {}
        for cell in puzzle.clues:
            add([-self.wall[cell]])
        part_of(puzzle.kind, "certificates.verifier").add_rules(self, puzzle)

    def new_variable(self) -> int:
        self.variables += 1
        return self.variables

    def fault_of(self, cut: Cut) -> str | None:
        """None if, without the fence, the first cell cannot reach the second, or else any root."""
        if (region := self.regions.get(cut.region)) is None:
            return "the puzzle has no such region"
        if not all(cell in region.member for cell in cut.cells + cut.fence):
            return "it names a cell that cannot be in its region"
        if len(cut.cells) != (2 if region.roots is None else 1):
            return "it has the wrong number of cells for its region"
        goals, fence = cut.cells[1:] if region.roots is None else region.roots, set(cut.fence)
        reached = distances(cut.cells[0], lambda cell: cell in region.member and cell not in fence)
        return "its fence has a gap" if any(goal in reached for goal in goals) else None

    def add_cut(self, cut: Cut) -> None:
        member = self.regions[cut.region].member
        self.add([*(-member[cell] for cell in cut.cells), *(member[cell] for cell in cut.fence)])

    def forbid(self, solution: Shading) -> None:
        self.add([-x if solution[row][col] == WALL else x for (row, col), x in self.wall.items()])

    def exactly(self, literals: Mapping[Cell, int], count: int) -> None:
        """So many of the cells' literals are true."""
        if not 0 <= count <= len(literals):
            self.add([1])  # a variable that is both true and false
            self.add([-1])
        elif 2 * count > len(literals):
            self.exactly({cell: -x for cell, x in literals.items()}, len(literals) - count)
        elif literals:
            at_least = self._count(literals, list(literals), count + 1)
            self.add([-at_least[count + 1]])
            if count:
                self.add([at_least[count]])

    def _count(self, literals: Mapping[Cell, int], cells: list[Cell], most: int) -> dict[int, int]:
        """For each k from 1 to `most`, if there are so many: "at least k of the cells count"."""
        if len(cells) == 1:
            return {1: literals[cells[0]]}
        # Any halves would be right. Compact ones make for short proofs.
        height, width = (max(side) - min(side) for side in zip(*cells, strict=True))
        cells = sorted(cells, key=lambda cell: cell[::-1] if width > height else cell)
        left = self._count(literals, cells[: len(cells) // 2], most)
        right = self._count(literals, cells[len(cells) // 2 :], most)
        total = {k: self.new_variable() for k in range(1, min(len(cells), most) + 1)}
        for i, j in product([0, *left], [0, *right]):
            halves = (left, i), (right, j)
            if i + j in total:  # at least i and j make at least i + j
                self.add([*(-half[k] for half, k in halves if k), total[i + j]])
            if i + j + 1 in total:  # at most i and j make at most i + j
                self.add([*(half[k + 1] for half, k in halves if k + 1 in half), -total[i + j + 1]])
        return total


def beside(cell: Cell) -> Iterator[Cell]:
    row, col = cell
    yield from ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col))


def distances(start: Cell, is_free: Callable[[Cell], bool], most: float = inf) -> dict[Cell, int]:
    """The fewest steps to each cell that `most` steps through free cells reach."""
    found, queue = {start: 0}, [start]
    for cell in queue:
        for other in beside(cell) if found[cell] < most else ():
            if other not in found and is_free(other):
                found[other] = found[cell] + 1
                queue.append(other)
    return found
