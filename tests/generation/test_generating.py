import os
import pickle
from dataclasses import replace
from itertools import count, pairwise
from statistics import median

import pytest

import nurikave as nk
from nurikave._generation import start_generator
from nurikave.board import rows_of
from nurikave.errors import OutOfTimeError, WrongAnswerError
from nurikave.generation import making
from nurikave.generation.cave import LEVELS
from nurikave.generation.nurikabe import fewest_open_cells, most_open_cells
from nurikave.generation.order import Order
from nurikave.kinds import KINDS
from nurikave.puzzle import TIERS
from nurikave.referee.regions import regions
from nurikave.runtime.deadline import Deadline
from nurikave.solving import presets
from nurikave.symmetry import canonical_form
from tests.support import _layouts

# A change to any of these needs a higher GENERATOR.
PINNED = [
    ("nurikabe", {"rows": 7, "difficulty": "easy"}, "nurikabe-7x7-cdfc7debb926cf9d"),
    ("nurikabe", {"rows": 8, "difficulty": "hard"}, "nurikabe-8x8-146278c015a3881f"),
    ("nurikabe", {"rows": 6, "symmetry": "rotational"}, "nurikabe-6x6-f23c10cffa8a8498"),
    ("cave", {"rows": 8}, "cave-8x8-f05bac25dc4c2fc2"),
    ("cave", {"level": 3}, "cave-7x7-f1ed56c28e8afc52"),
    ("cave", {"level": 8}, "cave-10x10-94514900a2f57e36"),
]


def assert_sound(puzzle, tier):
    verdict, grade = nk.check(puzzle, method="search"), nk.grade(puzzle)
    assert verdict.solutions == (puzzle.solution,)
    assert (tier, puzzle.score, puzzle.what_ifs) == (grade.tier, grade.score, grade.what_ifs)
    assert puzzle.tier == tier
    if rank := TIERS.index(tier):
        assert "".join(nk.grade(puzzle, max_tier=TIERS[rank - 1]).marks).count("?") > 1


def is_symmetric(puzzle, symmetry):
    turn = {None: 0, "rotational": 2, "mirror": 4}[symmetry]
    return set(nk.transform(puzzle, turn).clues) == set(puzzle.clues)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("tier", TIERS[:3])
@pytest.mark.parametrize(("rows", "cols"), [(2, 9), (5, 4), (8, 6)])
@pytest.mark.parametrize("symmetry", [None, "rotational", "mirror"])
def test_a_puzzle_is_unique_and_of_its_tier(kind, tier, rows, cols, symmetry):
    puzzle = nk.generate(kind, rows=rows, cols=cols, difficulty=tier, symmetry=symmetry, seed=2)
    assert (puzzle.kind, puzzle.rows, puzzle.cols) == (kind, rows, cols)
    assert_sound(puzzle, tier)
    assert is_symmetric(puzzle, symmetry)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("nurikabe", {"max_island": 1, "difficulty": "easy"}),
        ("nurikabe", {"max_island": 2, "difficulty": "hard"}),
        ("nurikabe", {"island_share": 0.3}),
        ("nurikabe", {"island_share": 0.55, "difficulty": "easy"}),
        ("nurikabe", {"island_share": 0.75}),
        ("nurikabe", {"island_share": 0.4, "max_island": 4, "symmetry": "rotational"}),
        ("cave", {"island_share": 0.15}),
        ("cave", {"island_share": 0.45, "difficulty": "easy"}),
        ("cave", {"island_share": 0.9, "symmetry": "rotational"}),
    ],
)
def test_options_are_met(kind, options):
    puzzle = nk.generate(kind, rows=7, seed=1, **options)
    assert_sound(puzzle, options.get("difficulty", "medium"))
    share = "".join(puzzle.solution).count(".") / 49
    assert abs(share - options.get("island_share", share)) <= 0.04
    assert max(puzzle.clues.values()) <= options.get("max_island", 49)
    assert is_symmetric(puzzle, options.get("symmetry"))


def test_levels_keep_to_their_table_and_rise():
    medians = []
    for number, (side, tier, what_ifs, band) in LEVELS.items():
        puzzles = list(nk.generate_many("cave", 15, level=number, seed=number, jobs=1))
        assert_sound(puzzles[0], tier)
        for puzzle in puzzles:
            assert (puzzle.rows, puzzle.cols, puzzle.level, puzzle.tier) == (
                side,
                side,
                number,
                tier,
            )
            assert what_ifs[0] <= puzzle.what_ifs <= what_ifs[1]
            assert band[0] <= puzzle.score <= band[1]
        medians.append(median(puzzle.score for puzzle in puzzles))
    assert all(lower < higher for lower, higher in pairwise(medians))


def test_the_bands_of_levels_do_not_overlap_so_that_they_rise_with_any_seed():
    assert all(lower.score[1] < higher.score[0] for lower, higher in pairwise(LEVELS.values()))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("tier", TIERS[:3])
def test_a_large_board_is_sound(kind, tier):
    assert_sound(nk.generate(kind, rows=16, cols=13, difficulty=tier, seed=1), tier)


@pytest.mark.sweep
def test_giants_have_large_islands_and_few_ones():
    puzzles = list(nk.generate_many("nurikabe", 15, rows=20, cols=36, seed=1))
    numbers = [list(puzzle.clues.values()) for puzzle in puzzles]
    assert median(map(max, numbers)) >= 18
    assert median(each.count(1) / len(each) for each in numbers) <= 0.15


@pytest.mark.parametrize("kind", KINDS)
def test_a_hard_puzzle_has_short_what_ifs(kind):
    puzzles = nk.generate_many(kind, 10, difficulty="hard", seed=1, jobs=1)
    assert sum(nk.grade(puzzle).longest_chain > 10 for puzzle in puzzles) <= 1


@pytest.mark.parametrize("symmetry", [None, "rotational", "mirror"])
@pytest.mark.parametrize("size", [(1, 1), (1, 6), (5, 1), (2, 2), (2, 7), (4, 4), (7, 6)])
@pytest.mark.parametrize("kind", KINDS)
def test_moves_keep_a_layout_legal(kind, size, symmetry):
    generator = start_generator(Order(kind, *size, symmetry=symmetry), "1")
    for _ in range(10):
        draft = generator.sketch(Deadline(60))
        puzzle = nk.Puzzle(kind, *size, draft.clues)
        assert not nk.broken_rules(puzzle, rows_of(draft.solution, size[1]))


@pytest.mark.parametrize("size", [(1, 6), (2, 5), (3, 3), (3, 4)])
def test_the_bounds_that_refuse_an_order_refuse_no_real_layout(size):
    for shading in _layouts("nurikabe", *size):
        islands = [len(island) for island in regions(shading, ".")]
        most = most_open_cells(*size, max(islands, default=1))
        assert fewest_open_cells(*size) <= sum(islands) <= most
        assert len(islands) <= most_open_cells(*size, 1)


@pytest.mark.parametrize(("kind", "options", "expected"), PINNED)
def test_pinned_seeds(kind, options, expected):
    assert nk.generate(kind, seed=1, **options).id == expected


def test_a_batch_depends_on_its_seed_alone_and_each_record_makes_itself_again():
    def batch(seed, jobs):
        return [p.to_json() for p in nk.generate_many("nurikabe", 6, rows=5, seed=seed, jobs=jobs)]

    records = batch(1, jobs=1)
    assert records == batch(1, jobs=2)
    assert not {r["id"] for r in records} & {r["id"] for r in batch(2, jobs=1)}
    for record in records:
        again = nk.generate(record["kind"], seed=record["seed"], **record["settings"])
        assert pickle.loads(pickle.dumps(again)).to_json() == record


def test_a_drawn_seed_is_recorded():
    puzzle = nk.generate("cave", level=1)
    assert nk.generate("cave", level=1, seed=puzzle.seed) == puzzle


def test_a_batch_has_no_repeats_and_says_when_it_runs_dry():
    made = []
    with pytest.raises(nk.InputError, match=r"only \d+ different puzzles, not 500"):
        made.extend(nk.generate_many("cave", 500, rows=2, difficulty="easy", seed=1, jobs=1))
    assert len({canonical_form(puzzle)[0] for puzzle in made}) == len(made) > 1


@pytest.mark.parametrize(
    ("kind", "options", "message"),
    [
        ("sudoku", {}, "unknown kind"),
        ("nurikabe", {"level": 1}, "levels are for cave"),
        ("nurikabe", {"rows": 0}, "cells a side"),
        ("nurikabe", {"difficulty": "evil"}, "easy, medium, hard or expert"),
        ("nurikabe", {"max_island": 0}, "largest island is a whole number"),
        ("nurikabe", {"max_island": 1}, "always easy"),
        ("nurikabe", {"island_share": 0.1}, "every 2×2 block"),
        ("nurikabe", {"island_share": 0.7, "max_island": 2}, "conflicts with a largest island"),
        ("nurikabe", {"island_share": float("nan")}, "above 0 and at most 1"),
        ("nurikabe", {"symmetry": "diagonal"}, "none, rotational or mirror"),
        ("nurikabe", {"seed": 1.5}, "a seed is a whole number"),
        ("nurikabe", {"timeout": 0}, "time-out"),
        ("nurikabe", {"jobs": 0}, "jobs"),
        ("cave", {"level": 9}, "from 1 to 8"),
        ("cave", {"level": 1, "rows": 9}, "conflicts with rows 9"),
        ("cave", {"level": 1, "difficulty": "hard"}, "conflicts with difficulty"),
        ("cave", {"max_island": 3}, "a cave has no islands"),
        ("cave", {"island_share": 0.2, "difficulty": "easy"}, "in sight"),
    ],
)
def test_bad_settings_are_refused_before_any_work(kind, options, message):
    with pytest.raises(nk.InputError, match=message):
        nk.generate_many(kind, 3, **options)


@pytest.mark.parametrize("kind", KINDS)
def test_a_tiny_board_with_no_such_puzzle_gives_up_by_itself(kind):
    with pytest.raises(nk.InputError, match="a larger board"):
        nk.generate(kind, rows=1, difficulty="hard", seed=1)


def test_a_time_out_gives_advice():
    with pytest.raises(OutOfTimeError, match=r"longer time-out.*a smaller board"):
        nk.generate("nurikabe", rows=100, seed=1, timeout=0.1)


@pytest.mark.parametrize(
    ("judge", "falsify"),
    [
        ("check", lambda verdict: replace(verdict, solutions=verdict.solutions * 2)),
        ("rules_broken_by", lambda _: nk.broken_rules(nk.Puzzle("cave", 1, 1, {}), ["#"])),
    ],
)
def test_a_disagreement_is_raised_and_not_retried(judge, falsify, monkeypatch):
    honest = getattr(making, judge)
    monkeypatch.setattr(making, judge, lambda *args, **options: falsify(honest(*args, **options)))
    with pytest.raises(WrongAnswerError):
        nk.generate("cave", rows=6, seed=1)


def test_a_layout_that_deduction_contradicts_is_raised():
    generator, draft = (
        start_generator(Order("nurikabe", 1, 3), "1"),
        r"solution #\.#, with 1 at R1C2",
    )
    with pytest.raises(WrongAnswerError, match=draft):
        generator.choose(Deadline(20), ["#.#"])


@pytest.mark.parametrize("deaths", [1, 2])
def test_a_worker_that_dies_costs_one_retry(deaths, monkeypatch):
    monkeypatch.setattr(presets, "known", dict(presets.known))
    order, calls = {"rows": 6, "seed": 1, "jobs": 1}, count()
    unharmed = list(nk.generate_many("cave", 4, **order))

    def check(puzzle, **options):
        is_doomed = 2 <= next(calls) < 2 + deaths
        return nk.check(puzzle, method="dies" if is_doomed else "auto", **options)

    monkeypatch.setattr(making, "check", check)
    nk.register_method("dies", lambda puzzle: os._exit(9))
    if deaths == 1:
        assert list(nk.generate_many("cave", 4, **order)) == unharmed
    else:
        with pytest.raises(nk.NurikaveError, match="could not be proved"):
            list(nk.generate_many("cave", 4, **order))
