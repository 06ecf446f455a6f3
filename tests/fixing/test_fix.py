import random
from itertools import combinations, islice

import pytest

import nurikave as nk
from nurikave.errors import OutOfTimeError, WrongAnswerError
from nurikave.fixing import fix
from nurikave.fixing.changes import cells_changed, in_words
from nurikave.fixing.for_solution import Numbered
from nurikave.fixing.limits import Limits
from nurikave.fixing.mending import mended
from nurikave.kinds import CAVE, KINDS
from nurikave.runtime.deadline import Deadline
from tests.support import planted, puzzle_of, small_puzzle


def fixed_soundly(draft):
    fixed = nk.fix(draft)
    assert nk.check(fixed, method="search").solutions == (fixed.solution,)
    assert bool(fixed.changes) == (fixed != draft) == (not nk.check(draft))
    return fixed


def damaged(puzzle, rng):
    """Drafts with one clue renumbered and one removed, if that spoils them."""
    clues = dict(puzzle.clues)
    cell = rng.choice([cell for cell in clues if clues[cell]])
    renumbered = puzzle.replace(clues=clues | {cell: clues[cell] + 1})
    del clues[cell]
    return [draft for draft in (renumbered, puzzle.replace(clues=clues)) if not nk.check(draft)]


def without_solution(puzzle):
    return nk.Puzzle(puzzle.kind, puzzle.rows, puzzle.cols, puzzle.clues)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seeds", [range(8), pytest.param(range(8, 40), marks=pytest.mark.sweep)])
def test_any_small_draft_is_mended(kind, seeds):
    for seed in seeds:
        fixed_soundly(small_puzzle(kind, seed))


@pytest.mark.parametrize("kind", KINDS)
def test_one_damaged_clue_takes_one_change(kind):
    rng = random.Random(1)
    for puzzle in nk.generate_many(kind, 5, rows=7, seed=1, jobs=1):
        for draft in damaged(puzzle, rng):
            kept = fixed_soundly(draft)
            assert (kept.solution, len(kept.changes)) == (puzzle.solution, 1)
            assert not {"tier", "seed", "warning"} & set(kept.fields)
            assert len(fixed_soundly(without_solution(draft)).changes) == 1


@pytest.mark.sweep
@pytest.mark.parametrize("kind", KINDS)
def test_damaged_published_puzzles(kind, corpus):
    rng = random.Random(1)
    puzzles = (p for p in nk.read(corpus / f"janko-{kind}.jsonl") if p.rows == p.cols == 10)
    for puzzle in islice(puzzles, 4):
        for draft in damaged(puzzle, rng):
            assert fixed_soundly(draft).solution == puzzle.solution
            assert cells_changed(draft.clues, fixed_soundly(without_solution(draft)).clues) <= 2


@pytest.mark.parametrize("seed", range(6))
def test_a_cave_keeps_its_solution_with_the_fewest_clues_there_are(seed):
    draft, shading = planted("cave", 3, 4, seed)
    fixed = fixed_soundly(draft.replace(solution=shading))
    assert fixed.solution == shading
    if fixed.changes:
        numbers = Numbered(CAVE, shading).numbers.items()
        for fewer in combinations(numbers, len(fixed.changes) - 1):
            assert not nk.check(draft.replace(clues={**draft.clues, **dict(fewer)}))


def test_a_nurikabe_keeps_its_solution_by_moving_a_clue():
    draft = puzzle_of("nurikabe", ". . . / . 2 . / . . .", solution=["###", "#..", "###"])
    assert nk.check(draft).verdict == "multiple"
    fixed = fixed_soundly(draft)
    assert fixed.changes == ("Moved the 2 at R2C2 to R2C3.",)
    assert fixed.solution == draft.solution


def test_a_unique_puzzle_comes_back_as_it_was():
    puzzle = nk.bank()[0].replace(setter="A")
    assert nk.fix(puzzle).to_json() == puzzle.to_json() | {"changes": []}


@pytest.mark.parametrize("claim", [["###", "###", "###"], ["#"], 7])
def test_a_solution_that_cannot_be_kept_is_reported(claim):
    fixed = fixed_soundly(puzzle_of("nurikabe", "2 . . / . . . / . . 20", solution=claim))
    assert "could not be kept" in fixed.warning


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("text", [". . . . / . . . . / . . . .", "1 1 1 / 1 ? 1 / 9 99 9"])
def test_hopeless_drafts(kind, text):
    assert fixed_soundly(puzzle_of(kind, text)).changes


@pytest.mark.parametrize("kind", KINDS)
def test_the_last_resort_stays_near_the_draft(kind):
    puzzle = nk.generate(kind, rows=7, seed=1)
    draft, shading = (
        puzzle.replace(clues=dict(islice(puzzle.clues.items(), 2, None))),
        puzzle.solution,
    )
    clues = next(filter(None, mended(Limits(draft), [shading], Deadline(60))))
    assert nk.check(draft.replace(clues=clues))
    assert len(clues.items() & draft.clues.items()) >= len(draft.clues) / 2


def test_a_candidate_that_is_not_unique_is_an_error(monkeypatch):
    draft = puzzle_of("nurikabe", ". . . / . 2 . / . . .")
    monkeypatch.setattr(fix, "candidates", lambda *_: iter([draft.clues]))
    monkeypatch.setattr(fix, "isolate", lambda work, timeout, _: work(Deadline(timeout)))
    with pytest.raises(WrongAnswerError, match="now has several solutions"):
        nk.fix(draft)


def test_changes_in_words():
    before = {(0, 0): 3, (0, 2): None, (1, 1): 2, (2, 2): 7}
    assert in_words(before, {(0, 1): 3, (0, 2): 4, (1, 1): 2, (3, 3): 8}) == [
        "Moved the 3 at R1C1 to R1C2.",
        "Changed the ? at R1C3 to 4.",
        "Removed the 7 at R3C3.",
        "Added the clue 8 at R4C4.",
    ]


def test_a_time_out_gives_advice():
    clues = {(row, col): 9 for row in range(1, 60, 5) for col in range(1, 60, 5)}
    with pytest.raises(OutOfTimeError, match="longer time-out"):
        nk.fix(nk.Puzzle("nurikabe", 60, 60, clues), timeout=0.05)


def test_only_puzzles_are_taken():
    with pytest.raises(nk.InputError, match="expected a Puzzle"):
        nk.fix("2 . .")


def spoiled(kind, seed=1):
    """With many clues, so that other numbers alone can mend it."""
    puzzle = without_solution(
        nk.generate(kind, rows=7, clues=(9 + 4 * (kind == CAVE), 20), seed=seed)
    )
    cells = list(puzzle.clues)
    return puzzle.replace(
        clues={**puzzle.clues, cells[1]: puzzle.clues[cells[1]] + 1, cells[-1]: None}
    )


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("numbers_only", [False, True])
@pytest.mark.parametrize("tier", [None, "medium", "hard"])
def test_limits_are_kept(kind, numbers_only, tier):
    draft = spoiled(kind)
    locked = list(draft.clues)[1:3]
    fixes = nk.fix(draft, lock=locked, numbers_only=numbers_only, difficulty=tier, options=3)
    assert len(set(fixes)) == 3 and [each.option for each in fixes] == [1, 2, 3]
    changes = [cells_changed(draft.clues, each.clues) for each in fixes]
    assert changes == sorted(changes)
    for fixed in fixes:
        assert nk.check(fixed, method="sat-lazy").solutions == (fixed.solution,)
        assert all(fixed.clues[cell] == draft.clues[cell] for cell in locked)
        assert None not in fixed.clues.values()
        assert fixed.clues.keys() == draft.clues.keys() or not numbers_only
        assert not tier or nk.grade(fixed).tier == fixed.tier == tier


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("tier", ["easy", "hard", "expert"])
def test_a_unique_puzzle_is_brought_to_another_tier(kind, tier):
    puzzle = nk.generate(kind, rows=7, seed=2)
    assert nk.grade(nk.fix(puzzle, difficulty=tier)).tier == tier
    assert nk.fix(puzzle, difficulty="medium") == puzzle


@pytest.mark.parametrize("kind", KINDS)
def test_a_pattern_gets_all_of_its_numbers(kind):
    places = nk.generate(kind, rows=8, seed=1).clues
    fixed = nk.fix(nk.Puzzle(kind, 8, 8, dict.fromkeys(places)), numbers_only=True)
    assert nk.check(fixed) and fixed.clues.keys() == places.keys() and all(fixed.clues.values())


def test_a_locked_unknown_stays_unknown():
    fixed = nk.fix(puzzle_of("nurikabe", "? . . / . . . / 9 . 1"), lock="r1c1")
    assert fixed.clues[0, 0] is None and nk.check(fixed)


@pytest.mark.parametrize(
    ("text", "limits", "message"),
    [
        ("2 . 9", {"lock": ["R1C2"]}, "no clue at R1C2"),
        ("2 . 9", {"lock": ["A1"]}, "named like R1C2"),
        ("2 . 9", {"lock": "R1C1,R1C3"}, "9 at R1C3 needs more"),
        ("2 2 .", {"numbers_only": True}, "would share an island"),
        (". . .", {"numbers_only": True}, "has no clue"),
        ("2 . 9", {"difficulty": "hard"}, "there may be none"),
        ("2 . 9", {"options": 0}, "number of options"),
    ],
)
def test_limits_that_no_fix_keeps_are_refused(text, limits, message):
    with pytest.raises(nk.InputError, match=message):
        nk.fix(puzzle_of("nurikabe", text), **limits)


def test_a_cave_gets_harder_by_losing_one_clue():
    puzzles = list(nk.generate_many("cave", 3, level=5, seed=1, jobs=1))
    fixes = [nk.fix(puzzle, difficulty="hard") for puzzle in puzzles]
    assert any(
        len(fixed.changes) == 1
        and fixed.solution == puzzle.solution
        and len(fixed.clues) < len(puzzle.clues)
        for fixed, puzzle in zip(fixes, puzzles, strict=True)
    )
