import pickle
from collections import Counter
from itertools import pairwise

import pytest
from scipy.stats import chisquare

import nurikave as nk
from tests.counting.ways import let_win
from tests.support import brute_force, cli, json_lines, puzzle_of

FEW = puzzle_of("cave", "2 . . / . . ?")
LOOSE = [
    puzzle_of("cave", ". . . / . . . / . . . / . 4 ."),
    puzzle_of("nurikabe", "? . . . / . . . . / . . . . / . . 4 ."),
]


def assert_is_uniform(drawn, possible):
    seen = Counter(drawn)
    assert set(seen) == set(possible)
    assert chisquare(list(seen.values())).pvalue > 0.001


@pytest.mark.parametrize("puzzle", [FEW, *LOOSE])
def test_samples_are_uniform(puzzle):
    everything = brute_force(puzzle)
    drawn = nk.sample(puzzle, 20 * len(everything), seed=1)
    assert drawn.total == len(everything)
    assert_is_uniform(drawn, everything)


def test_draws_are_independent_within_a_sample_and_across_seeds():
    everything = brute_force(FEW)
    pairs = list(pairwise(nk.sample(FEW, 600, seed=2)))[::2]
    assert_is_uniform(pairs, [(a, b) for a in everything for b in everything])
    assert_is_uniform([nk.sample(FEW, seed=seed)[0] for seed in range(100)], everything)


def test_draws_from_a_vast_number_match_each_cells_share():
    puzzle, draws = nk.Puzzle("cave", 4, 30, {(1, 3): 6, (2, 20): 3}), 500
    whole, drawn = nk.count(puzzle, per_cell=True), nk.sample(puzzle, draws, seed=3)
    assert drawn.total == whole.count > 2**64
    assert not any(nk.broken_rules(puzzle, solution) for solution in drawn[:20])
    for row, line in enumerate(whole.wall_counts):
        for col, walls in enumerate(line):
            share = sum(each[row][col] == "#" for each in drawn) / draws
            assert share == pytest.approx(walls / whole.count, abs=0.09)


@pytest.mark.parametrize("puzzle", LOOSE)
@pytest.mark.parametrize("turn", range(4))
def test_a_seed_gives_the_same_whichever_way_counts(puzzle, turn, monkeypatch):
    puzzle = nk.transform(puzzle, turn)
    let_win("frontier", monkeypatch)
    counted = nk.sample(puzzle, 30, seed="spring")
    let_win("listing", monkeypatch)
    assert nk.sample(puzzle, 10, seed="spring").solutions == counted[:10]


def test_a_seed_gives_the_same_on_every_platform():
    assert nk.sample(LOOSE[1], 2, seed=7).solutions == (
        ("....", "#.#.", "####", "...."),
        ("....", "##.#", ".###", "...#"),
    )


def test_a_drawn_seed_gives_the_sample_again():
    drawn = nk.sample(LOOSE[0], 5, marks=["#??", "???", "???", "???"])
    assert {solution[0][0] for solution in drawn} == {"#"}
    assert nk.sample(LOOSE[0], 5, marks="#?? ??? ??? ???", seed=drawn.seed) == drawn
    assert pickle.loads(pickle.dumps(drawn)) == drawn and "first 4" in drawn._repr_svg_()


def test_nothing_is_drawn_without_a_whole_count():
    with pytest.raises(nk.OutOfTimeError):
        nk.sample(nk.Puzzle("cave", 24, 24, {}), timeout=0.05)
    with pytest.raises(nk.NurikaveError, match="no solution that fits the marks"):
        nk.sample(FEW, marks=["#??", "???"])
    with pytest.raises(nk.NurikaveError, match="NURIKAVE_MEMORY_MB"):
        nk.sample(FEW, 10**12)


def test_the_command_prints_a_line_a_solution():
    done = cli("sample", "cave/2/2/2i", "cave/2/2/5i", "--count", 3, "--seed", 4, "--json")
    *lines, last = json_lines(done.stdout)
    expected = nk.sample(nk.parse("cave/2/2/2i"), 3, seed=4)
    assert [tuple(line["solution"]) for line in lines] == list(expected)
    assert {(line["index"], line["kind"], line["seed"], line["total"]) for line in lines} == {
        (0, "cave", 4, 4)
    }
    assert (last["index"], done.returncode) == (1, 1) and "no solution" in last["error"]
