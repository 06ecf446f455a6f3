"""The counter alone, with no presolve before it."""

import random
from itertools import product

import pytest

import nurikave as nk
from nurikave._counting import Counter, cell_order
from nurikave.kinds import KINDS
from nurikave.runtime.deadline import Deadline
from tests.support import brute_force, planted, puzzle_of, searched, small_puzzle

# OEIS A140517
BLANK_CAVES = [
    1,
    13,
    213,
    9349,
    1222363,
    487150371,
    603841648931,
    2318527339461265,
    27359264067916806101,
    988808811046283595068099,
]


def counted(puzzle, marks=None, **more):
    result = nk.count(puzzle, marks=marks, method="frontier", **more)
    assert result.complete
    return result


def some_marks(puzzle, seed, solution=None):
    rng, grid = random.Random(seed), solution or [[None] * puzzle.cols] * puzzle.rows
    return [
        "".join("?" if rng.random() < 0.85 else v or rng.choice("#.") for v in row) for row in grid
    ]


def fit(marks, solutions):
    text = "".join(marks)
    return [
        s for s in solutions if all(a in ("?", b) for a, b in zip(text, "".join(s), strict=True))
    ]


def walls_of(puzzle, solutions):
    return tuple(
        tuple(sum(each[row][col] == "#" for each in solutions) for col in range(puzzle.cols))
        for row in range(puzzle.rows)
    )


def assert_finds(puzzle, marks, expected):
    assert counted(puzzle, marks).count == len(expected), (puzzle.grid, marks)
    assert counted(puzzle, marks, per_cell=True).wall_counts == walls_of(puzzle, expected)
    assert sorted(nk.solutions(puzzle, marks=marks, method="frontier")) == sorted(expected)


def test_blank_caves_are_the_known_sequence():
    sides = range(1, len(BLANK_CAVES) + 1)
    assert [counted(nk.Puzzle("cave", side, side, {})).count for side in sides] == BLANK_CAVES


@pytest.mark.parametrize("kind", KINDS)
def test_it_equals_brute_force(kind):
    for seed in range(80):
        puzzle = small_puzzle(kind, seed)
        assert_finds(puzzle, None, brute_force(puzzle))
        marks = some_marks(puzzle, seed)
        assert_finds(puzzle, marks, fit(marks, brute_force(puzzle)))


@pytest.mark.parametrize("kind", KINDS)
def test_it_equals_the_search_on_larger_boards_in_every_symmetry(kind):
    for seed, size in enumerate([(5, 5), (4, 7), (6, 5), (2, 13)] * 2):
        puzzle, solution = planted(kind, *size, seed, unknown=0.3 * (seed > 3))
        marks = some_marks(puzzle, seed, solution)
        assert counted(puzzle, marks).count == sum(1 for _ in searched(puzzle, marks)) > 0
        assert len({counted(nk.transform(puzzle, turn)).count for turn in range(8)}) == 1


def test_a_cell_beside_two_clues_cannot_join_them():
    puzzle = puzzle_of("nurikabe", ". . . . / . ? . ? / ? . ? . / . . . .")
    assert_finds(puzzle, None, brute_force(puzzle))


@pytest.mark.parametrize("kind", KINDS)
def test_a_wide_board_is_counted_where_marks_leave_little(kind):
    """Its states take several words."""
    (puzzle,) = nk.generate_many(kind, count=1, rows=16, difficulty="easy", seed=1, jobs=1)
    loose = puzzle.replace(clues={c: None if c[0] < 5 else n for c, n in puzzle.clues.items()})
    marks = ["?" * 4 + row[4:] if n < 4 else row for n, row in enumerate(puzzle.solution)]
    expected = list(searched(loose, marks))
    assert len(expected) > 1
    assert_finds(loose, marks, expected)


@pytest.mark.parametrize("kind", KINDS)
def test_the_widest_states_are_counted_rightly_past_64_columns(kind):
    """The same undecided patch on a small board and on the largest, whose other cells are open."""

    def with_patch(side, start):
        cols, last = range(start, start + 4), side - 1
        if kind == "nurikabe":
            rows, clues = cols, {(last, 0): side * side - 4}
        else:
            rows, clues = (0, 1), {(last, c): side + last for c in range(side) if c not in cols}
        line = "".join("?" if col in cols else "." for col in range(side))
        marks = [line if row in rows else "." * side for row in range(side)]
        return nk.Puzzle(kind, side, side, clues), marks

    expected = sum(1 for _ in searched(*with_patch(6, 1)))
    assert counted(*with_patch(128, 62)).count == expected > 1


def test_counts_of_many_digits_are_exact():
    long = nk.Puzzle("cave", 3, 128, {(1, 40): 5, (2, 90): None})
    whole = counted(long, per_cell=True)
    assert whole.count == counted(long).count > 2**200
    for (row, col), mark in product([(0, 0), (1, 64), (2, 127)], "#."):
        marks = ["?" * col + (mark if n == row else "?") + "?" * (127 - col) for n in range(3)]
        walls = whole.wall_counts[row][col]
        assert counted(long, marks).count == (walls if mark == "#" else whole.count - walls)


def test_a_long_strip_follows_its_recurrence():
    """Two rows: a cave's columns are its top, its bottom or both, and top never meets bottom."""
    single, both, total = 0, 0, 0
    for _ in range(128):
        single, both = single + both + 1, 2 * single + both + 1
        total += 2 * single + both
    assert counted(nk.Puzzle("cave", 2, 128, {})).count == total > 2**128


def test_ranks_follow_the_order_of_cells_past_one_digit():
    puzzle = nk.Puzzle("cave", 3, 60, {(0, 50): 4})
    counter = Counter(puzzle, "", keeps_diagram=True)
    assert counter.advance(Deadline(60), 1 << 30)
    total, rng = counter.total(), random.Random(1)
    ranks = sorted({0, 2**64 - 1, 2**64, total - 1, *(rng.randrange(total) for _ in range(50))})
    order = cell_order(puzzle, "")
    paths = ["".join(counter.solution_at(rank)[place] for place in order) for rank in ranks]
    assert paths == sorted(set(paths))
    walled = counter.wall_counts(Deadline(60))[order[0]]
    assert [counter.solution_at(rank)[order[0]] for rank in (walled - 1, walled)] == ["#", "."]
    with pytest.raises(IndexError):
        counter.solution_at(total)


def test_it_goes_along_the_longer_side():
    upright, flat = (counted(nk.Puzzle("cave", *size, {})) for size in [(40, 4), (4, 40)])
    assert upright.statistics.extra["states"] == flat.statistics.extra["states"] < 160 * 50


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("size", [(1, 128), (128, 2)])
@pytest.mark.parametrize("clue", [1, 128, 10**30])
def test_extreme_boards_and_clues(kind, size, clue):
    puzzle = nk.Puzzle(kind, *size, {(0, 0): clue})
    assert nk.check(puzzle, "frontier").verdict == nk.check(puzzle, "lcg").verdict != "unknown"


def test_a_counter_that_was_stopped_cannot_be_asked():
    counter = Counter(nk.Puzzle("cave", 128, 128, {}), "", keeps_diagram=False)
    with pytest.raises(nk.OutOfTimeError):
        counter.advance(Deadline(0.01), 1 << 30)
    for call in counter.total, lambda: counter.advance(Deadline(1), 1 << 30):
        with pytest.raises(ValueError, match=r"stopped|not finished"):
            call()


def test_it_is_a_family_of_its_own_in_a_crosscheck():
    rows = nk.crosscheck(nk.bank(size=7, count=2, seed=1), ["frontier", "search"], jobs=1)
    assert rows["ok"].all()
