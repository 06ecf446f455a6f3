"""A sound puzzle never gets a verdict at another size."""

import re

import pytest

import nurikave as nk
from nurikave.cli.main import main
from tests.formats.examples import LINK, PUZZLE, TEXT, entries, refusal, spelled
from tests.support import json_lines

SOUND = [*nk.bank(count=12, seed=1), *nk.generate_many("cave", 6, level=3, seed=1, jobs=1)]


def rows_of(puzzle):
    return [row.split() for row in puzzle.grid]


def without_blank_end(rows):
    return rows if set(rows[-1]) != {"."} else without_blank_end(rows[:-1])


@pytest.mark.parametrize("puzzle", SOUND, ids=range(len(SOUND)))
@pytest.mark.parametrize("separator", ",\t")
def test_blank_rows_and_columns_at_the_end(puzzle, separator):
    rows, size = rows_of(puzzle), (puzzle.rows, puzzle.cols)
    blank = [["."] * puzzle.cols]
    wider = [[*row, "."] for row in rows]
    for changed in wider, rows + 2 * blank, without_blank_end(rows), without_blank_end(wider):
        text = spelled(separator, "", rows=changed)
        assert nk.parse(text, kind=puzzle.kind, size=size) == puzzle
        if changed != rows:
            cause = refusal(text, puzzle.kind)
            assert f"reads as {len(changed)}×{len(changed[0])}" in cause
            advised = re.search(r"--size (\d+)x(\d+)", cause).groups()
            assert nk.check(nk.parse(text, kind=puzzle.kind, size=tuple(map(int, advised))))


@pytest.mark.parametrize("puzzle", SOUND[::4], ids=range(len(SOUND[::4])))
def test_blank_rows_and_columns_all_round(puzzle):
    blank = [["."] * puzzle.cols]
    rows = [[".", *row, "."] for row in blank + rows_of(puzzle) + blank]
    assert "does not show the board's size" in refusal(spelled(",", "", rows=rows), puzzle.kind)


def test_blank_rows_within_a_board_and_between_two():
    rows = rows_of(puzzle := SOUND[0])
    blank = [["."] * puzzle.cols]
    for changed in rows[:3] + blank + rows[3:], rows + blank + rows, [[*r, ".", *r] for r in rows]:
        assert "a part of it has exactly one" in refusal(spelled(",", "", rows=changed))


def test_a_blank_first_row_is_not_lost_above_a_comment(tmp_path):
    (error,) = entries(tmp_path, "\t" * 4 + "\n# remark\n" + spelled("\t", ""), "cave")
    assert "inside one grid or between two" in error


def test_a_board_that_is_sound_at_no_size_is_read_as_it_stands():
    assert nk.parse(spelled(",", ""), kind="nurikabe") == PUZZLE


def test_a_board_too_hard_to_settle_is_refused(monkeypatch):
    monkeypatch.setattr("nurikave.formats.sizes.is_sound", lambda puzzle: None)
    assert "too hard to rule out" in refusal(spelled(",", ""))


@pytest.mark.parametrize("empty", [".", ""])
@pytest.mark.parametrize("gap", ["\n", "-----\n", "\n# half way\n"])
def test_a_board_that_is_parted_into_two_squares(tmp_path, empty, gap):
    puzzle = nk.generate("nurikabe", rows=10, cols=5, seed=1)
    upper, lower = (spelled(",", empty, rows=rows_of(puzzle)[at : at + 5]) for at in (0, 5))
    (error,) = entries(tmp_path, upper + gap + lower, "nurikabe")
    assert "one grid or a puzzle each" in error


def test_a_list_of_clues_whose_size_is_columns_first():
    puzzle = nk.generate("nurikabe", rows=6, cols=7, seed=3)
    clues = "".join(f"{c} {r} {n}\n" for (r, c), n in puzzle.clues.items())
    options = {"kind": "nurikabe", "clue_list": "x,y,value", "origin": 0}
    assert nk.parse(f"6 7\n{clues}", **options) == puzzle
    with pytest.raises(nk.InputError, match=r"6×7|outside"):
        nk.parse(f"7 6\n{clues}", **options)
    assert nk.parse(f"7 6\n{clues}", size=(6, 7), **options) == puzzle


@pytest.mark.parametrize(
    "source", [TEXT, {"p": spelled(",", "")}, "2,\n,,,,?\n,10,,3\n,\n", rows_of(PUZZLE)]
)
def test_the_size_adds_and_drops_blank_ends_but_no_clue(source):
    for size in (3, 5), (6, 7):
        assert nk.parse(source, kind="nurikabe", size=size) == nk.Puzzle(
            "nurikabe", *size, PUZZLE.clues
        )
    with pytest.raises(nk.InputError, match="R2C5 is outside the 4×4 board"):
        nk.parse(source, kind="nurikabe", size=(4, 4))


@pytest.mark.parametrize("source", [LINK, f"4x5\n{TEXT}", PUZZLE.to_json()])
def test_the_size_is_not_for_an_input_that_states_its_own(source):
    assert nk.parse(source, kind="nurikabe", size=(9, 9)) == PUZZLE


def test_the_flag_also_drops_more_rows_than_a_board_may_have(tmp_path, capsys):
    (tmp_path / "a.csv").write_text(spelled(",", "") + ",,,,\n" * 996)
    assert main(["convert", str(tmp_path / "a.csv"), "--kind=cave", "--size=4x5", "--json"]) == 0
    assert tuple(json_lines(capsys.readouterr().out)[0]["grid"]) == PUZZLE.grid


@pytest.mark.parametrize("size", ["5", "0x3", 5, (5,), (5, 129), (2.5, 3)])
def test_bad_sizes(size):
    with pytest.raises(nk.InputError, match=r"a size is|1 to 128"):
        nk.parse(TEXT, kind="cave", size=size)
