"""Changing clues so that one chosen shading is the only solution."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count, islice

from nurikave.board import Cell, Shading
from nurikave.fixing.changes import Clues, cells_changed
from nurikave.fixing.limits import Limits
from nurikave.kinds import WITH_OPTIONAL_CLUES, Kind, part_of
from nurikave.puzzle import Puzzle
from nurikave.referee.rules import broken_rules
from nurikave.runtime.deadline import Deadline
from nurikave.solving.run import find_solutions

_RIVALS_A_CALL = 4
_GREEDY_CHOICES = 8  # how many of a step's best changes a greedy search may come back to


class Numbered:
    """A shading, as what a clue would say on each of its open cells.

    A *place* is a group of cells that holds one clue at most.
    """

    def __init__(self, kind: Kind, shading: Shading) -> None:
        self.shading = shading
        self._clues_are_optional = kind in WITH_OPTIONAL_CLUES
        numbered = list(part_of(kind, "fixing").clue_places(shading))
        self.places: list[list[Cell]] = [place for place, _ in numbered]
        self.numbers: dict[Cell, int] = {cell: n for place, n in numbered for cell in place}
        self._place_of = {cell: n for n, place in enumerate(self.places) for cell in place}

    def solves(self, clues: Clues) -> bool:
        numbers = self.numbers
        if not all(c in numbers and clue in (None, numbers[c]) for c, clue in clues.items()):
            return False
        return self._clues_are_optional or (
            len(self.places) == len(clues) == len({self._place_of[cell] for cell in clues})
        )


def fitted(puzzle: Puzzle, answer: Numbered) -> Clues:
    """The clues, changed only as far as it takes to make the answer one of the solutions."""
    old, numbers = puzzle.clues, answer.numbers
    if puzzle.kind in WITH_OPTIONAL_CLUES:
        cells = [cell for cell in old if cell in numbers]
    else:
        cells = [
            max(place, key=lambda cell: (cell in old, old.get(cell) == numbers[cell]))
            for place in answer.places
        ]
    return {cell: None if old.get(cell, 0) is None else numbers[cell] for cell in cells}


def is_possible(puzzle: Puzzle, shading: Shading) -> bool:
    """Whether some clues have this shading as a solution."""
    clues = fitted(puzzle, Numbered(puzzle.kind, shading))
    return not broken_rules(puzzle.replace(clues=clues), shading)


class ClueSearch:
    """Each rival solution must be ruled out by some change, so the search branches on those."""

    def __init__(self, limits: Limits, shading: Shading, deadline: Deadline) -> None:
        self._puzzle = puzzle = limits.draft
        self._allows = limits.allow
        self._deadline = deadline
        self._answer = Numbered(puzzle.kind, shading)
        self._fitted = fitted(puzzle, self._answer)
        self._rivals: list[Numbered] = []

    def unique_clues(self, effort: int) -> Iterator[Clues]:
        """Those that `effort` steps find, the fewest changes first, and then any one."""
        if not self._allows(self._fitted):
            return
        area = max(100, self._puzzle.rows * self._puzzle.cols)
        # A step's time and memory grow with the square of the area; `effort` is for 10×10.
        yield from map(
            self._trimmed, self._search(max(4, effort * 100**2 // area**2), greedy=False)
        )
        greedy = self._search(effort + len(self._answer.numbers), greedy=True)
        yield from map(self._trimmed, islice(greedy, 1))

    def _trimmed(self, clues: Clues) -> Clues:
        """Unique clues for the answer, less each change that they can do without."""
        for place in self._answer.places:
            restored = {cell: clue for cell, clue in clues.items() if cell not in place}
            restored |= {cell: self._fitted[cell] for cell in place if cell in self._fitted}
            if restored != clues and not self._rivals_of(restored):
                clues = restored
        return clues

    def _search(self, effort: int, *, greedy: bool) -> Iterator[Clues]:
        order = count()
        queue = [((0, 0), next(order), self._fitted)]
        seen: set[object] = set()
        for step in range(effort):
            if not queue:
                break
            clues = heappop(queue)[-1]
            rivals = self._rivals_of(clues)
            if not rivals:
                yield clues
                continue
            choices = []
            for edited in filter(self._allows, self._edits(clues)):
                self._deadline.check()
                if not rivals[0].solves(edited) and frozenset(edited.items()) not in seen:
                    alive = sum(rival.solves(edited) for rival in rivals)
                    cost = cells_changed(self._puzzle.clues, edited)
                    rank = (-step, alive) if greedy else (cost, alive)
                    choices.append((rank, next(order), edited))
            for choice in sorted(choices)[:_GREEDY_CHOICES] if greedy else choices:
                seen.add(frozenset(choice[-1].items()))
                heappush(queue, choice)

    def _rivals_of(self, clues: Clues) -> list[Numbered]:
        """Other solutions of these clues. The solver is asked only if no known one fits."""
        if known := [rival for rival in self._rivals if rival.solves(clues)]:
            return known
        puzzle = self._puzzle.replace(clues=clues)
        found = find_solutions(puzzle, self._deadline, 1 + _RIVALS_A_CALL)
        new = [Numbered(puzzle.kind, other) for other in found if other != self._answer.shading]
        self._rivals += new
        return new

    def _edits(self, clues: Clues) -> Iterator[Clues]:
        """The clues after one more change that the answer survives."""
        for place in self._answer.places:
            others = {cell: clue for cell, clue in clues.items() if cell not in place}
            yield from (others | {cell: self._answer.numbers[cell]} for cell in place)
