import pickle
import random
import re
from datetime import date
from itertools import combinations, islice, pairwise

import pytest

import nurikave as nk
from nurikave.board import differences
from nurikave.deduction.score import score_limits
from nurikave.deduction.techniques import TECHNIQUE_NAMED, TECHNIQUES
from nurikave.generation.nurikabe import STAND_INS
from nurikave.kinds import KINDS
from nurikave.nearness import Nearness
from nurikave.puzzle import TIERS
from tests.support import planted, puzzle_of, small_puzzle

TREE = puzzle_of(
    "nurikabe",
    ". . . ? . . . / . . ? . ? . . / . ? . . . ? . / . . . . . . . / ? . . . . . ? / "
    ". . . . . . . / . . . ? . . .",
)
HOUSE = "???????", "???#???", "??#.#??", "??#.#??", "???????", "???????", "???????"


def made(kind, **order):
    """It is sound, and its record makes it again."""
    puzzle = nk.generate(kind, seed=1, **order)
    grade = nk.grade(puzzle)
    assert nk.check(puzzle, method="sat-lazy").solutions == (puzzle.solution,)
    assert (puzzle.tier, puzzle.score) == (grade.tier, grade.score)
    record = pickle.loads(pickle.dumps(nk.parse(puzzle.to_json())))
    assert nk.generate(kind, seed=record.seed, **record.settings).to_json() == puzzle.to_json()
    return puzzle


def blanked(puzzle, kept=0):
    clues = {
        cell: clue if n < kept else None for n, (cell, clue) in enumerate(puzzle.clues.items())
    }
    return nk.Puzzle(puzzle.kind, puzzle.rows, puzzle.cols, clues)


def distance(one, other):
    views = (nk.transform(one, symmetry) for symmetry in range(8))
    return min(
        (
            len({cell for cell, _ in view.clues.items() ^ other.clues.items()})
            for view in views
            if (view.kind, view.rows, view.cols) == (other.kind, other.rows, other.cols)
        ),
        default=999,
    )


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("kept", [0, 3, 99])
@pytest.mark.parametrize("add_clues", [0, 2])
def test_a_pattern_keeps_its_places_and_numbers(kind, kept, add_clues):
    pattern = blanked(nk.generate(kind, rows=7, seed=5), kept)
    puzzle = made(kind, pattern=pattern, add_clues=add_clues)
    assert all(clue in (None, puzzle.clues[cell]) for cell, clue in pattern.clues.items())
    assert len(puzzle.clues) <= len(pattern.clues) + add_clues
    assert None not in puzzle.clues.values()


@pytest.mark.sweep
@pytest.mark.parametrize("kind", KINDS)
def test_published_patterns_are_filled(kind, corpus):
    puzzles = (p for p in nk.read(corpus / f"janko-{kind}.jsonl") if p.rows == p.cols == 10)
    for pattern in map(blanked, islice(puzzles, 5)):
        assert nk.generate(kind, pattern=pattern, seed=1).clues.keys() == pattern.clues.keys()


@pytest.mark.parametrize("kind", KINDS)
def test_a_solution_agrees_with_its_picture(kind):
    whole = nk.generate(kind, rows=7, seed=3).solution
    half = [row[:4] + "???" for row in whole]
    for picture in HOUSE, half, whole:
        assert not differences(picture, made(kind, picture=picture).solution)


@pytest.mark.parametrize(
    ("kind", "numbers"), [("nurikabe", [2, 3, 5]), ("nurikabe", [3]), ("cave", [2, 3, 5])]
)
def test_only_allowed_numbers_are_used(kind, numbers):
    puzzle = made(kind, rows=7, numbers=numbers)
    assert set(puzzle.clues.values()) <= set(numbers) and puzzle.tier == "medium"


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("kind", "name"),
    [(kind, each.name) for kind in KINDS for each in TECHNIQUES if each.kind in (None, kind)],
)
def test_every_technique_can_be_asked_for_or_is_refused_with_the_reason(kind, name):
    if name in ("island-complete", "between-islands", "two-ways"):
        with pytest.raises(nk.InputError, match=f"no puzzle can need {name}, since"):
            nk.generate(kind, needs=name)
        return
    puzzle = nk.generate(kind, rows=9, needs=name, seed=1)
    assert nk.grade(puzzle, max_tier=puzzle.tier, without=name).outcome == "stuck"


@pytest.mark.sweep
@pytest.mark.parametrize("name", STAND_INS)
def test_a_technique_with_a_stand_in_decides_nothing_of_its_own(name):
    tier, rng = TECHNIQUE_NAMED[STAND_INS[name][0]].tier, random.Random(name)
    boards = (planted("nurikabe", rng.randint(3, 8), rng.randint(3, 8), n)[0] for n in range(150))
    used = 0
    for puzzle in [*boards, *nk.bank(count=150, seed=1)]:
        grade = nk.grade(puzzle, max_tier=tier)
        assert nk.grade(puzzle, max_tier=tier, without=name).marks == grade.marks
        used += name in grade.techniques
    assert used > 50


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("band", [(1.3, 1.5), (2.2, 2.25), (3.2, 3.3)])
def test_a_score_lies_in_its_band(kind, band):
    assert band[0] <= made(kind, rows=7, score=band).score <= band[1]


@pytest.mark.parametrize("kind", KINDS)
def test_an_expert_puzzle_is_beyond_what_ifs(kind):
    puzzle = made(kind, rows=8, difficulty="expert")
    assert puzzle.tier == "expert" and nk.grade(puzzle, max_tier="hard").outcome == "stuck"


@pytest.mark.parametrize("kind", KINDS)
def test_the_count_of_clues_and_the_largest_lie_in_their_ranges(kind):
    puzzle = made(kind, rows=7, clues="7:8", largest=(10, 11))
    assert 7 <= len(puzzle.clues) <= 8 and 10 <= max(puzzle.clues.values()) <= 11


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("what_ifs", "max_chain"), [((0, 0), None), ((3, 4), None), ((1, 2), 4)])
def test_what_ifs_are_as_many_and_as_short_as_ordered(kind, what_ifs, max_chain):
    explained = nk.explain(made(kind, rows=8, what_ifs=what_ifs, max_chain=max_chain))
    assert what_ifs[0] <= explained.what_ifs <= what_ifs[1]
    assert all(len(step.chain) <= (max_chain or 999) for step in explained.steps)


@pytest.mark.parametrize(
    ("kind", "tier", "without"),
    [
        ("nurikabe", "easy", ["out-of-reach"]),
        ("nurikabe", "hard", ["wall-link", "island-shapes", "no-shape"]),
        ("cave", "medium", ["way-out", "cave-link"]),
    ],
)
def test_a_puzzle_is_finished_without_what_was_left_out(kind, tier, without):
    puzzle = made(kind, rows=7, difficulty=tier, without=without)
    assert nk.grade(puzzle, without=without).tier == puzzle.tier == tier


@pytest.mark.sweep
@pytest.mark.parametrize(("kind", "first"), [("nurikabe", "island-exit"), ("cave", "must-see")])
def test_each_lesson_of_a_course_needs_its_technique_and_no_later_one(kind, first):
    names = [each.name for each in TECHNIQUES if each.kind in (None, kind)]
    for place in range(names.index(first), len(names)):
        name, later = names[place], names[place + 1 :]
        puzzle = nk.generate(kind, rows=7, needs=name, without=later, seed=1)
        assert nk.grade(puzzle, without=later).tier == puzzle.tier == TECHNIQUE_NAMED[name].tier
        assert nk.grade(puzzle, without=[name, *later]).outcome == "stuck"


@pytest.mark.parametrize(("kind", "needs"), [("nurikabe", "wall-link"), ("cave", "way-out")])
def test_wishes_combine(kind, needs):
    pattern = nk.Puzzle(kind, 7, 7, {(0, 1): 3, (4, 0): None})
    wishes = {"picture": HOUSE, "numbers": range(2, 8), "needs": needs, "score": "1.8:3"}
    puzzle = made(kind, pattern=pattern, add_clues=20, symmetry="rotational", **wishes)
    assert puzzle.clues[0, 1] == 3 and set(nk.transform(puzzle, 2).clues) == set(puzzle.clues)
    assert not differences(HOUSE, puzzle.solution) and 1.8 <= puzzle.score <= 3
    assert set(puzzle.clues.values()) <= set(range(2, 8))
    assert nk.grade(puzzle, max_tier=puzzle.tier, without=needs).outcome == "stuck"


@pytest.mark.parametrize(
    ("kind", "order", "message"),
    [
        ("cave", {"pattern": TREE}, "the pattern is a nurikabe"),
        ("nurikabe", {"pattern": TREE, "rows": 8}, "pattern is 7×7, which conflicts with rows 8"),
        ("nurikabe", {"pattern": TREE, "picture": ["??"]}, "the picture, which is 1×2"),
        ("nurikabe", {"pattern": TREE, "symmetry": "rotational"}, "6 added clues"),
        ("nurikabe", {"pattern": TREE, "numbers": [1]}, "at most 8 cells, and 9 must be open"),
        ("nurikabe", {"pattern": TREE, "sizes": "5:7"}, "sizes conflict with pattern"),
        ("nurikabe", {"pattern": ["? ? ."]}, "R1C1 and R1C2 would share an island"),
        ("nurikabe", {"pattern": ["4 . . . ."], "numbers": [2]}, "4 at R1C1 is not one of"),
        ("nurikabe", {"pattern": [". . ."]}, "the pattern has no clue"),
        ("nurikabe", {"pattern": ["1 . 1 . 1"]}, "no shading that keeps the rules"),
        ("nurikabe", {"pattern": ["? ."], "picture": ["#?"]}, "where the picture has wall"),
        ("nurikabe", {"add_clues": 2}, "only be added to a pattern"),
        ("nurikabe", {"picture": ["?##", "?##"]}, "2×2 block of wall from R1C2"),
        ("nurikabe", {"picture": ["#.#", "?.?"]}, "wall at R1C3 has no way"),
        ("nurikabe", {"picture": ["..#", "###"], "numbers": [3]}, "R1C1 needs a 2"),
        ("nurikabe", {"picture": ["?x"]}, "row 1 of the picture holds 'x'"),
        ("nurikabe", {"picture": ["??", "?"]}, "row 2 of the picture has 1 cell"),
        ("cave", {"picture": ["...", ".#.", "..."]}, "no shading that keeps the rules of cave"),
        ("cave", {"picture": ["...", ".#.", "..."]}, "R2C2"),
        ("cave", {"pattern": ["3 . .", ". . .", ". . ."]}, "several solutions, and no \\?"),
        ("cave", {"rows": 3, "min_distance": 10}, "more than a board's cells"),
        ("cave", {"picture": ["##"]}, "all wall"),
        ("cave", {"rows": 4, "numbers": [9]}, "sees at most 7 cells"),
        ("cave", {"numbers": "2,x"}, "not 'x'"),
        ("nurikabe", {"numbers": [5], "max_island": 4}, "above the largest island"),
        ("cave", {"needs": "no-pool"}, "a technique of nurikabe"),
        ("cave", {"needs": "guess"}, "unknown technique"),
        ("cave", {"needs": "what-if", "difficulty": "medium"}, "no medium puzzle can need it"),
        ("nurikabe", {"needs": "wall-exit", "difficulty": "hard"}, "only a puzzle of the easy"),
        ("nurikabe", {"needs": "two-ways"}, "no puzzle can need two-ways, since island-border"),
        ("cave", {"needs": "way-out", "without": "way-out"}, "both needed and left out"),
        (
            "cave",
            {"needs": "too-much", "without": "must-see", "difficulty": "easy"},
            "opens a cell",
        ),
        (
            "cave",
            {"without": "what-if", "difficulty": "hard"},
            "leaving out what-if rules out hard",
        ),
        ("cave", {"without": ["guess"]}, "unknown technique"),
        (
            "cave",
            {"what_ifs": "2:3", "difficulty": "medium"},
            "asking for what-ifs rules out medium",
        ),
        ("cave", {"what_ifs": "1:2", "max_chain": 0}, "a longest chain of 0 rules out hard"),
        ("cave", {"what_ifs": "1:2", "level": 8}, "level 8 has what-ifs from 5"),
        ("cave", {"what_ifs": "1.5:2"}, "whole numbers from 0"),
        ("cave", {"max_chain": -1}, "a whole number from 0"),
        ("cave", {"largest": "20:30"}, "sees at most 19 cells"),
        ("cave", {"largest": "6:9", "numbers": [2, 3, 10]}, "allows none above 3"),
        ("cave", {"clues": "9:9", "symmetry": "mirror"}, "pairs all clues"),
        ("nurikabe", {"clues": "2:3", "largest": "1:5"}, "3 clues of up to 5 are too few"),
        ("nurikabe", {"clues": "60:70"}, "60 clues are too many"),
        ("nurikabe", {"clues": "2:3", "pattern": TREE}, "the pattern takes 8 to 8 clues"),
        ("nurikabe", {"pattern": ["9 . . . ?"], "largest": "2:3"}, "a largest clue of 3"),
        ("cave", {"score": "3:2"}, "the lower first"),
        ("cave", {"score": (0.1, 0.2)}, "too low"),
        ("cave", {"score": (4, 5), "difficulty": "easy"}, "too high: no easy 10×10 cave"),
        ("cave", {"score": (2.0001, 2.0002)}, "three decimals"),
        ("cave", {"score": (0, 3), "ramp": True, "sizes": (5, 9)}, "too low: no 5×5 cave"),
        ("cave", {"sizes": "5.5:7"}, "whole numbers"),
        ("cave", {"min_distance": 0}, "least distance"),
        ("cave", {"exclude": 7}, "exclude takes puzzles"),
    ],
)
def test_an_order_that_cannot_be_met_is_refused_before_any_work(kind, order, message):
    with pytest.raises(nk.InputError, match=message):
        nk.generate_many(kind, 3, **order)


def test_a_pattern_with_few_fillings_is_refused_once_all_are_tried():
    with pytest.raises(nk.InputError, match=r"no hard .* all were tried.*closest was medium"):
        nk.generate("nurikabe", pattern=["? . .", ". . .", ". . 1"], difficulty="hard")


def test_a_time_out_says_what_came_closest_and_what_to_loosen():
    with pytest.raises(nk.OutOfTimeError, match="a wider band") as caught:
        nk.generate("nurikabe", rows=5, score=(3.4, 4), difficulty="medium", seed=1, timeout=0.5)
    assert 2 < float(re.search(r"the closest scored ([\d.]+)", str(caught.value))[1]) < 3.4


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.sweep
def test_no_puzzle_scores_outside_the_limits_that_refuse_a_band(kind):
    small = (small_puzzle(kind, seed) for seed in range(300))
    large = (nk.generate(kind, rows=6, difficulty=tier, seed=n) for tier in TIERS for n in range(5))
    for puzzle in [*small, *large]:
        if (grade := nk.grade(puzzle)).tier:
            least, most = score_limits(kind, puzzle.rows * puzzle.cols, grade.tier)
            assert least <= grade.score <= most


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("count", [3, 40])
def test_a_ramp_rises_evenly_in_score_and_size(kind, count):
    order = {"sizes": (5, 8), "score": (1.4, 2.9), "ramp": True, "min_distance": 3, "seed": 1}
    puzzles = list(nk.generate_many(kind, count, jobs=2, **order))
    assert puzzles == list(nk.generate_many(kind, count, jobs=1, **order))
    assert all(a.score <= b.score and a.rows <= b.rows for a, b in pairwise(puzzles))
    assert all(TIERS.index(a.tier) <= TIERS.index(b.tier) for a, b in pairwise(puzzles))
    assert (puzzles[0].rows, puzzles[-1].rows) == (5, 8)
    for place, puzzle in enumerate(puzzles):
        assert abs(puzzle.score - (1.4 + 1.5 * (place + 0.5) / count)) < 0.06
    assert nk.generate(kind, seed=puzzles[-1].seed, **puzzles[-1].settings) == puzzles[-1]


def test_a_ramp_finds_its_own_band():
    first, *_, last = nk.generate_many("nurikabe", 12, rows=7, ramp=True, seed=1)
    assert first.score < 1.8 and last.score > 2.5


def test_sizes_grow_without_a_ramp():
    puzzles = nk.generate_many("cave", 6, sizes="4:6", seed=1)
    assert [(each.rows, each.tier) for each in puzzles] == [
        (n, "medium") for n in (4, 4, 5, 5, 6, 6)
    ]


def test_a_text_is_a_seed():
    def daily(seed):
        return nk.generate("cave", level=2, seed=seed)

    assert daily("2031-01-02") == daily(date(2031, 1, 2)) != daily("2031-01-03")
    assert daily("caf\u00e9") == daily(" cafe\u0301 ") and daily("7") == daily(7)
    assert daily("2031-01-02").seed == 201937963059567


def test_batches_keep_their_distance_from_themselves_and_from_what_is_excluded(tmp_path):
    order = {"rows": 5, "difficulty": "easy", "seed": 1, "min_distance": 3}
    first = list(nk.generate_many("nurikabe", 30, **order))
    nk.write([nk.transform(each, 5) for each in first], tmp_path / "first.jsonl")
    second = list(nk.generate_many("nurikabe", 30, exclude=tmp_path / "first.jsonl", **order))
    assert min(distance(*pair) for pair in combinations(first + second, 2)) >= 3
    one = nk.generate("nurikabe", exclude=first, **order)
    assert min(distance(one, each) for each in first) >= 3


@pytest.mark.parametrize("most", [0, 1, 2, 7, 50])
def test_the_index_finds_just_what_comparing_all_pairs_does(most):
    puzzles = [small_puzzle(kind, seed) for seed in range(40) for kind in KINDS]
    nearness = Nearness(most)
    for count, puzzle in enumerate(puzzles):
        found = {near.number for near in nearness.near(puzzle)}
        assert found == {n for n in range(count) if distance(puzzle, puzzles[n]) <= most}
        nearness.add(puzzle)


def test_a_canonical_id_is_shared_by_the_eight_symmetries_alone():
    puzzle = puzzle_of("cave", "2 . . / . ? 3")
    assert {nk.transform(puzzle, n).canonical_id for n in range(8)} == {
        "cave-2x3-6ea523975224a08c2daffbca"
    }
    others = puzzle_of("nurikabe", "2 . . / . ? 3"), puzzle_of("cave", "2 . . / . 3 ?")
    assert puzzle.canonical_id not in {other.canonical_id for other in others}


def test_a_ramp_goes_on_where_a_small_board_runs_out_of_puzzles():
    order = {"rows": 5, "score": (1.04, 1.4), "ramp": True, "min_distance": 5, "seed": 1}
    puzzles = list(nk.generate_many("nurikabe", 60, **order))
    assert all(a.score <= b.score <= 1.4 for a, b in pairwise(puzzles))
    assert any(high - low > 0.1 for low, high in (each.settings["score"] for each in puzzles))


@pytest.mark.parametrize("seed", range(2))
def test_a_ramp_of_easy_puzzles_steps_over_the_gaps_among_their_scores(seed):
    puzzles = nk.generate_many("nurikabe", 20, sizes="5:8", ramp=True, difficulty="easy", seed=seed)
    assert all(a.score <= b.score for a, b in pairwise(puzzles))
