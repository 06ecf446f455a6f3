import pickle
import random
from itertools import islice

import pytest

import nurikave as nk
from nurikave.board import differences, rows_of
from nurikave.kinds import KINDS
from tests.support import cli, fitting, json_lines, planted, puzzle_of, small_puzzle

HALF = puzzle_of("nurikabe", "2 . 1 . 3 . / . . . . . . / " + " / ".join([". . . . . ."] * 4))


def shared(shadings):
    columns = zip(*map("".join, shadings), strict=True)
    marks = "".join(each[0] if len(set(each)) == 1 else "?" for each in columns)
    return rows_of(marks, len(shadings[0][0]))


def thinned(puzzle, seed):
    cells = random.Random(seed).sample(list(puzzle.clues), (len(puzzle.clues) + 1) // 2)
    return puzzle.replace(clues={cell: puzzle.clues[cell] for cell in cells})


@pytest.mark.parametrize("kind", KINDS)
def test_a_draft_equals_brute_force(kind):
    impossible = 0
    for seed in range(70):
        puzzle = small_puzzle(kind, seed) if seed % 2 else thinned(small_puzzle(kind, seed), seed)
        result, shadings = nk.draft(puzzle), fitting(puzzle)
        assert (result.completable, result.complete) == (bool(shadings), True), puzzle.grid
        if shadings:
            assert (result.forced, result.conflict) == (shared(shadings), ()), puzzle.grid
            continue
        impossible += 1
        clues = {cell: puzzle.clues[cell] for cell in result.conflict}
        assert not fitting(puzzle.replace(clues=clues))
        for spared in clues:
            assert fitting(puzzle.replace(clues={c: clues[c] for c in clues if c != spared}))
    assert impossible >= 5


@pytest.mark.parametrize("kind", KINDS)
def test_what_is_forced_holds_in_a_planted_solution(kind):
    for seed in range(25):
        puzzle, shading = planted(kind, 7, 8, seed, unknown=0.1)
        result = nk.draft(thinned(puzzle, seed), timeout=2)
        assert result.completable is not False and not differences(result.forced, shading)


@pytest.mark.parametrize("kind", KINDS)
def test_what_is_forced_holds_in_published_solutions(kind, corpus):
    for puzzle in islice(nk.read(corpus / f"janko-{kind}.jsonl"), 0, None, 30):
        result = nk.draft(thinned(puzzle, 1), timeout=0.2)
        assert result.completable is not False and not differences(result.forced, puzzle.solution)


@pytest.mark.parametrize("kind", KINDS)
def test_suggestions_equal_brute_force(kind):
    for seed in range(6):
        puzzle = thinned(small_puzzle(kind, seed), seed)
        cell, expected = (seed % puzzle.rows, seed % puzzle.cols), {}
        for number in range(1, puzzle.rows * puzzle.cols + 1):
            if shadings := fitting(puzzle.replace(clues={**puzzle.clues, cell: number})):
                expected[number] = len("".join(shared(shadings)).replace("?", ""))
        found = nk.suggest(puzzle, cell)
        assert found == expected and list(found) == sorted(expected) and found.complete


def test_results_are_plain_data_that_draw():
    for result in nk.draft(HALF), nk.suggest(HALF, "R5C5", largest=3):
        assert pickle.loads(pickle.dumps(result)) == result
        assert result._repr_svg_().startswith("<svg")


def test_a_time_out_says_only_what_is_known():
    result = nk.draft(HALF, timeout=1e-9)
    assert (result.completable, result.complete, bool(result)) == (None, False, False)
    assert "it is not known whether it can be completed" in str(result)
    assert not nk.suggest(HALF, (4, 4), timeout=1e-9).complete


@pytest.mark.parametrize("cell", [(6, 0), "R0C1", "here", ["R1C1", "R1C2"]])
def test_suggest_takes_one_cell_of_the_board(cell):
    with pytest.raises(nk.InputError):
        nk.suggest(HALF, cell)


def test_why_blames_no_good_clue_of_a_half_clued_board():
    result = nk.check(HALF, why=True)
    assert (result.verdict, result.to_json()["completable"]) == ("none", True)
    assert "draft" in str(result) and "[" not in str(result)
    broken = nk.check(HALF.replace(clues={**HALF.clues, (0, 0): 40}), why=True)
    assert broken.completable is False and "draft" not in str(broken)


def test_the_command():
    lines = (
        '{"kind": "nurikabe", "grid": ["1 . . .", ". . . ."]}\n{"kind": "cave", "grid": ["1 2"]}'
    )
    run = cli("draft", "-", "--json", stdin=lines)
    first, second = json_lines(run.stdout)
    assert (first["completable"], first["forced"], first["complete"]) == (
        True,
        [".#??", "##??"],
        True,
    )
    assert (second["completable"], second["index"], run.returncode) == (False, 1, 1)
    assert (
        "the 1 at R1C1 and the 2 at R1C2 cannot both hold" in cli("draft", "-", stdin=lines).stdout
    )
