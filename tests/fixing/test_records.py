"""A mended record holds the new board and solution wherever it held the old ones."""

import json

import pytest

import nurikave as nk
from nurikave.formats import penpa
from nurikave.formats.puzzlink import write as write_link
from tests.support import cli, json_lines, puzzle_of

DRAFT = puzzle_of("nurikabe", "2 . 20 / . . . / . . .")
MEANT = (".#.", ".#.", "###")
MENDED = puzzle_of("nurikabe", "2 . 2 / . . . / . . .")


def matrix(puzzle, empty=0, clue=int):
    return [[empty if c == "." else clue(c) for c in row.split()] for row in puzzle.grid]


BOARDS = {
    "zeros": matrix,
    "nulls": lambda puzzle: matrix(puzzle, None),
    "strings": lambda puzzle: matrix(puzzle, "", str),
    "flat": lambda puzzle: [cell for row in matrix(puzzle) for cell in row],
    "rows": lambda puzzle: [row.replace(".", "-") for row in puzzle.grid],
    "text": lambda puzzle: f"3 3\n{puzzle}\n",
    "csv": lambda puzzle: "3x3\n" + str(puzzle).replace(" ", ",").replace(".", ""),
    "one line": lambda puzzle: "3x3:" + ",".join(str(puzzle).replace(".", "-").split()),
    "link": lambda puzzle: write_link(puzzle).strip().replace("puzz.link/p", "pzv.jp/p.html"),
}
SOLUTIONS = {
    "ones for wall": lambda rows: [[int(c == "#") for c in row] for row in rows],
    "truth for open": lambda rows: [[c == "." for c in row] for row in rows],
    "rows": list,
    "digits": lambda rows: [" ".join(row).replace("#", "1").replace(".", "0") for row in rows],
}


@pytest.mark.parametrize("board", BOARDS)
def test_the_board_goes_back_in_its_shape(board):
    record = {"rows": 3, "cols": 3, "solution": MEANT, "data": {"board": BOARDS[board](DRAFT)}}
    fixed = nk.fix(nk.parse(record, kind="nurikabe", grid_field="data.board"))
    assert fixed == MENDED
    assert json.dumps(fixed.to_json()["data"]) == json.dumps({"board": BOARDS[board](MENDED)})


def test_a_penpa_link_stays_one():
    fixed = nk.fix(nk.parse({"url": penpa.encode(DRAFT, "", "", None), "solution": MEANT}))
    assert "penpa" in fixed.url
    assert nk.parse(fixed.url) == fixed


@pytest.mark.parametrize("shape", SOLUTIONS)
def test_the_solution_goes_back_and_no_stale_tier_stays(shape, tmp_path):
    data = {"board": matrix(DRAFT), "key": SOLUTIONS[shape]([".#.", "###", "###"]), "tier": "hard"}
    record = {"level": 12, "title": "hard", "difficulty": "Hard", "data": data}
    (tmp_path / "a.json").write_text(json.dumps(record))
    flags = "--kind=nurikabe", "--grid-field=data.board", "--solution-field=data.key"
    assert cli("fix", tmp_path / "a.json", *flags, "--out", tmp_path / "b.jsonl").returncode == 0
    (written,) = json_lines((tmp_path / "b.jsonl").read_text())
    fixed = nk.parse(written)
    assert json.dumps(written["data"]) == json.dumps(
        {"board": matrix(fixed), "key": SOLUTIONS[shape](fixed.solution)}
    )
    assert (written["level"], written["title"], "difficulty" in written) == (12, "hard", False)
    assert cli("crosscheck", tmp_path / "b.jsonl", *flags).returncode == 0


def test_a_board_under_any_name_and_an_answer_that_shows_the_clues():
    answer = [[2, -1, 20], [0, -1, 0], [-1, -1, -1]]
    record = {"source": {"board": matrix(DRAFT)}, "answer": answer, "solution": MEANT}
    fixed = nk.fix(nk.parse(record, kind="nurikabe", grid_field="source.board")).to_json()
    assert fixed["source"] == {"board": matrix(MENDED)}
    assert fixed["answer"] == [[2, -1, 2], *answer[1:]]


def test_a_tier_that_is_asked_for_is_written_and_the_source_is_left():
    link = write_link(DRAFT).strip()
    fixed = nk.fix(DRAFT.replace(meta={"tier": "hard"}, source=link), difficulty="easy")
    assert (fixed.meta["tier"], fixed.source) == ("easy", link)
