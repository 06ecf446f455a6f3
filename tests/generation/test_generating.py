import os
import pickle
from dataclasses import replace
from itertools import count, pairwise
from statistics import median

import pytest

import nurikave as nk
from nurikave._layouts import start_walk
from nurikave.deduction import grading
from nurikave.errors import OutOfTimeError, WrongAnswerError
from nurikave.generation import making, steering
from nurikave.generation.cave import LEVELS
from nurikave.generation.orders import checked_settings
from nurikave.generation.seeded_random import SeededRandom
from nurikave.kinds import KINDS
from nurikave.puzzle import TIERS
from nurikave.runtime.deadline import Deadline
from nurikave.solving import presets
from nurikave.symmetry import canonical_form

# A change to any of these needs a higher GENERATOR. Those of the levels must never change.
PINNED = [
    ("nurikabe", {"rows": 7, "difficulty": "easy"}, "nurikabe-7x7-716751f3fc5c8265"),
    ("nurikabe", {"rows": 8, "difficulty": "hard"}, "nurikabe-8x8-995c91f0bb629602"),
    ("nurikabe", {"rows": 6, "symmetry": "rotational"}, "nurikabe-6x6-68544107ae2909f6"),
    ("cave", {"rows": 8}, "cave-8x8-348a45d2c8b84578"),
    ("cave", {"level": 3}, "cave-7x7-d38939ee2c816342"),
    ("cave", {"level": 8}, "cave-10x10-d63716e76766c56c"),
]


def assert_sound(puzzle, tier):
    verdict, grade = nk.check(puzzle, method="search"), nk.grade(puzzle)
    assert verdict.solutions == (puzzle.solution,)
    assert (tier, puzzle.score, puzzle.what_ifs) == (grade.tier, grade.score, grade.what_ifs)
    assert puzzle.tier == tier
    if rank := TIERS.index(tier):
        assert "".join(nk.grade(puzzle, max_tier=TIERS[rank - 1]).marks).count("?") > 1


def is_symmetric(puzzle):
    return set(nk.transform(puzzle, 2).clues) == set(puzzle.clues)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("tier", TIERS[:3])
@pytest.mark.parametrize(("rows", "cols"), [(4, 4), (2, 9), (8, 5)])
@pytest.mark.parametrize("symmetry", [None, "rotational"])
def test_a_puzzle_is_unique_and_of_its_tier(kind, tier, rows, cols, symmetry):
    puzzle = nk.generate(kind, rows=rows, cols=cols, difficulty=tier, symmetry=symmetry, seed=2)
    assert (puzzle.kind, puzzle.rows, puzzle.cols) == (kind, rows, cols)
    assert_sound(puzzle, tier)
    assert is_symmetric(puzzle) or not symmetry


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
    assert is_symmetric(puzzle) or "symmetry" not in options


def test_levels_have_their_size_tier_and_what_ifs_and_rise():
    medians = []
    for number, level in LEVELS.items():
        puzzles = list(nk.generate_many("cave", 5, level=number, seed=1, jobs=1))
        for puzzle in puzzles:
            assert_sound(puzzle, level.tier)
            assert (puzzle.rows, puzzle.cols, puzzle.level) == (level.side, level.side, number)
            assert level.what_ifs[0] <= puzzle.what_ifs <= level.what_ifs[1]
        medians.append(median(puzzle.score for puzzle in puzzles))
    assert all(lower < higher for lower, higher in pairwise(medians))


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
        ("nurikabe", {"symmetry": "mirror"}, "rotational or none"),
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
    ("module", "judge", "falsify"),
    [
        (making, "check", lambda verdict: replace(verdict, solutions=verdict.solutions * 2)),
        (steering, "grade", lambda grade: replace(grade, marks=grade.marks[::-1])),
        (steering, "grade", lambda grade: replace(grade, tier=None, outcome="stuck")),
        (grading, "rules_broken_by", lambda _: nk.broken_rules(nk.Puzzle("cave", 1, 1, {}), ["#"])),
    ],
)
def test_a_disagreement_is_raised_and_not_retried(module, judge, falsify, monkeypatch):
    honest = getattr(module, judge)
    monkeypatch.setattr(module, judge, lambda *args, **options: falsify(honest(*args, **options)))
    with pytest.raises(WrongAnswerError):
        making.make_puzzle(checked_settings("cave", 6), 1, Deadline(20))


def test_a_layout_that_deduction_contradicts_is_raised():
    demands = checked_settings("nurikabe", 1, 3).demands
    draft = start_walk(SeededRandom(1), demands, demands.pattern, "#.#", [])
    with pytest.raises(WrongAnswerError, match=r"contradicts the solution #\.#, with 1 at R1C2"):
        draft.repair(Deadline(20), "medium", 1)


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
