import random
from itertools import combinations

import pytest

import nurikave as nk
from nurikave.studies.repeats import Repeats
from tests.studies.examples import OBLONG, QUICK, UNIQUE, codes


def problems(puzzles, near=None):
    repeats = Repeats(near)
    return [
        {each["code"]: each for each in repeats.problems(*numbered)}
        for numbered in enumerate(puzzles)
    ]


def distance(first, second):
    views = (nk.transform(second, symmetry) for symmetry in range(8))
    return min(
        len({cell for cell, _ in first.clues.items() ^ view.clues.items()})
        for view in views
        if view.rows == first.rows
    )


@pytest.mark.parametrize("near", [1, 2, 3, 50])
def test_near_repeats_are_those_that_comparing_all_pairs_finds(near):
    rng = random.Random(near)
    cells = [(row, col) for row in range(3) for col in range(4)]
    boards = [{cell: rng.randint(1, 3) for cell in rng.sample(cells, 3)} for _ in range(60)]
    puzzles = [nk.transform(nk.Puzzle("cave", 3, 4, clues), rng.randrange(8)) for clues in boards]
    close = {j for (_, a), (j, b) in combinations(enumerate(puzzles), 2) if distance(a, b) <= near}
    assert close
    assert {j for j, found in enumerate(problems(puzzles, near)) if found} == close


def test_a_near_repeat_names_its_original():
    other = nk.transform(OBLONG.replace(clues={**OBLONG.clues, (1, 2): None}, id="b"), 1)
    rows = nk.crosscheck([OBLONG, other], QUICK, near=1)
    assert "near-duplicate" in codes(rows.iloc[1])
    assert "1 cell from oblong (puzzle 1 of the input), turned" in str(rows.problems[1])


def test_one_id_for_two_puzzles():
    namesake, nameless = OBLONG.replace(id=UNIQUE.id), [UNIQUE.replace(id="puzzle")]
    assert list(problems([UNIQUE, namesake, UNIQUE])[1]) == ["duplicate-id"]
    assert list(problems([UNIQUE, namesake, UNIQUE])[2]) == ["duplicate"]
    assert problems([*nameless, OBLONG.replace(id="puzzle")]) == [{}, {}]
