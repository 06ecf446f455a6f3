import random
from itertools import combinations, islice

import pytest

import nurikave as nk
from nurikave.errors import OutOfTimeError
from nurikave.fixing.changes import cells_changed, in_words
from nurikave.fixing.for_solution import Numbered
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
def test_any_small_draft_is_mended(kind):
    for seed in range(40):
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


def test_the_last_resort_stays_near_the_draft():
    draft, shading = planted("nurikabe", 7, 7, 1)
    _, clues = draft.kind.part("fixing").fresh_clues(draft, shading, Deadline(60))
    assert nk.check(draft.replace(clues=clues))
    assert len(clues.items() & draft.clues.items()) >= len(draft.clues) / 2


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
