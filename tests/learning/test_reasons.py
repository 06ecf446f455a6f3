"""The checking mode: each reason that a propagator gives must hold in every solution."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, islice

import pytest

import nurikave as nk
from nurikave._learning import Learner
from nurikave.kinds import KINDS
from nurikave.referee.regions import regions
from nurikave.runtime.deadline import Deadline
from tests.support import fitting, planted, searched, small_puzzle, without


class World:
    """What each variable is in one solution, from the definitions in models/lcg.md."""

    def __init__(self, puzzle, shading, dropped=()):
        self.puzzle, self.shading = puzzle, shading
        self.kept = set(puzzle.clues) - set(dropped)
        self.island = {cell: set(each) for each in regions(shading, ".") for cell in each}
        self.numbered = {cell for cell in self.kept if puzzle.clues[cell] is not None}
        last_row, last_col = puzzle.rows - 1, puzzle.cols - 1
        self.edge = [(0, col) for col in range(last_col)]
        self.edge += [(row, last_col) for row in range(last_row)]
        self.edge += [(last_row, col) for col in range(last_col, 0, -1)]
        self.edge += [(row, 0) for row in range(last_row, 0, -1)]

    def value(self, name, *places):
        cells = (None if place < 0 else divmod(place, self.puzzle.cols) for place in places)
        return getattr(self, f"is_{name}")(*cells)

    def cells_of(self, clue):
        return self.island[clue] if clue in self.numbered else set()

    def is_true(self, *_):
        return True

    def is_false(self, *_):
        return False

    def is_wall(self, cell, _):
        return cell not in self.island

    def is_kept(self, clue, _):
        return clue in self.kept

    def is_owns(self, clue, cell):
        if clue is None:
            return cell in self.island and not self.island[cell] & self.numbered
        return cell in self.cells_of(clue)

    def is_meet(self, clue, other):
        cells, rows, cols = self.cells_of(clue), self.puzzle.rows, self.puzzle.cols
        if other is None:
            return any(row in (0, rows - 1) or col in (0, cols - 1) for row, col in cells)
        return any(abs(a - c) == abs(b - d) == 1 for a, b in cells for c, d in self.cells_of(other))

    def is_starts(self, clue, cell):
        before = self.edge[self.edge.index(cell) - 1]
        return cell in self.cells_of(clue) and before not in self.cells_of(clue)

    def is_sees(self, clue, cell):
        (top, bottom), (left, right) = map(sorted, zip(clue, cell, strict=True))
        line = {(row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)}
        return line - {clue} <= self.island.keys()


def check_reasons(puzzle, worlds, seed, **options):
    """Asks at random, and gives how often each name was the implied one."""
    rng, deadline = random.Random(seed), Deadline(600)
    learner = Learner(puzzle, seed=seed, keeps_reasons=True, **options)
    places = [row * puzzle.cols + col for row, col in puzzle.clues]
    for _ in range(25):
        marks = "".join(rng.choices("#.?", [1, 1, 12], k=puzzle.rows * puzzle.cols))
        liked = "".join(rng.choices("#.", k=len(marks)))
        dropped = [each for each in places if options.get("may_drop_clues") and rng.random() < 0.4]
        learner.solve(deadline, marks, liked, dropped)

    @cache
    def where(name, first, second, holds):
        """A bit for each world."""
        values = (world.value(name, first, second) == holds for world in worlds)
        return sum(value << bit for bit, value in enumerate(values))

    for reason in (reasons := learner.reasons()):
        satisfied = 0
        for fact in reason:
            satisfied |= where(*fact)
        assert satisfied.bit_count() == len(worlds), (puzzle.grid, reason)
    return Counter(reason[0][0] for reason in reasons if worlds)


@pytest.mark.parametrize("is_draft", [False, True])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.sweep
def test_by_brute_force_with_any_clues_dropped(kind, is_draft):
    implied = Counter()
    for seed in range(40):
        if (puzzle := small_puzzle(kind, seed)).rows * puzzle.cols > 12 and kind == "cave":
            continue  # it has thousands of solutions
        puzzle = puzzle.replace(clues=dict(islice(puzzle.clues.items(), 3)))
        worlds = [
            World(puzzle, shading, dropped)
            for count in range(len(puzzle.clues) + 1)
            for dropped in combinations(puzzle.clues, count)
            for shading in fitting(without(puzzle, dropped, is_draft), is_draft)
        ]
        implied += check_reasons(puzzle, worlds, seed, is_draft=is_draft, may_drop_clues=True)
    assert min(implied["wall"], implied["owns" if kind == "nurikabe" else "sees"]) > 50


@pytest.mark.parametrize("kind", KINDS)
def test_on_boards_with_room_for_long_fences_and_cycles(kind):
    implied = Counter()
    for seed in range(30):
        puzzle, _ = planted(kind, 5 + seed % 2, 6, seed, unknown=seed % 3 / 5)
        worlds = [World(puzzle, shading) for shading in islice(searched(puzzle), 100)]
        implied += check_reasons(puzzle, worlds, seed)
    names = ("wall", "owns", "meet") if kind == "nurikabe" else ("wall", "sees")
    assert min(implied[name] for name in names) > 20


def test_a_reason_that_does_not_hold_is_caught():
    puzzle = nk.Puzzle("nurikabe", 3, 3, {(0, 0): 3})
    with pytest.raises(AssertionError):
        check_reasons(puzzle, [World(puzzle, ("...", "..#", "###"))], seed=1)
