import json

import pytest

import nurikave as nk
from tests.support import cli, json_lines, puzzle_of

EASY = puzzle_of("nurikabe", "2 . 2 / . . . / . . .", id="easy")
AMBIGUOUS = puzzle_of("cave", ". . 2 / . . . / . 2 .", id="<b>draft</b>")


def records(*puzzles):
    return "".join(json.dumps(puzzle.to_json()) + "\n" for puzzle in puzzles)


def test_grade_gives_the_fields_of_the_python_call():
    run = cli("grade", "-", "--json", stdin=records(EASY, AMBIGUOUS))
    assert run.returncode == 0
    lines = json_lines(run.stdout)
    for index, (line, puzzle) in enumerate(zip(lines, (EASY, AMBIGUOUS), strict=True)):
        assert line == nk.grade(puzzle).to_json() | {"index": index, "seconds": line["seconds"]}


def test_grade_draws_how_far_a_stuck_puzzle_got():
    flags = "--max-tier", "easy", "--without", "between-islands,out-of-reach"
    run = cli("grade", "-", *flags, stdin=records(EASY))
    assert "stuck" in run.stdout and " 2  _  2" in run.stdout


def test_an_unknown_technique_is_refused_once():
    run = cli("grade", "-", "--without", "luck", stdin=records(EASY, EASY))
    assert (run.returncode, run.stdout, run.stderr.count("unknown technique")) == (2, "", 1)


def test_a_time_out_has_its_exit_status():
    vast = nk.Puzzle("cave", 128, 128, {})
    run = cli("grade", "-", "--json", "--timeout", 0.2, stdin=records(vast))
    assert (run.returncode, json_lines(run.stdout)[0]["outcome"]) == (3, "timeout")


def test_explain_prints_every_step():
    run = cli("explain", "-", stdin=records(AMBIGUOUS))
    assert all(step.reason in run.stdout for step in nk.explain(AMBIGUOUS).steps)


def test_the_page_has_every_step_and_keeps_ids_as_text(tmp_path):
    page = tmp_path / "steps.html"
    assert cli("explain", "-", "--out", page, stdin=records(EASY, AMBIGUOUS)).returncode == 0
    html = page.read_text("utf-8")
    assert all(step.reason in html for p in (EASY, AMBIGUOUS) for step in nk.explain(p).steps)
    assert html.index("<h1>easy") < html.index("<h1>&lt;b&gt;draft")


@pytest.mark.parametrize("is_input", [True, False])
def test_explain_loses_no_file(tmp_path, is_input):
    kept = tmp_path / "kept.jsonl"
    kept.write_text(records(EASY))
    run = cli("explain", kept if is_input else "-", "--out", kept, stdin="{broken\n")
    assert (run.returncode, kept.read_text()) == (2, records(EASY))


def test_a_page_that_lacks_a_puzzle_does_not_replace_a_good_one(tmp_path):
    page = tmp_path / "steps.html"
    page.write_text("good")
    run = cli("explain", "-", "--out", page, stdin=records(EASY) + "{}\n")
    assert (run.returncode, page.read_text()) == (2, "good")


def test_hint_reads_marks_from_a_windows_file(tmp_path):
    marks = tmp_path / "marks.txt"
    marks.write_text("? # ?\r\n? ? ?\r\n? ? ?\r\n", "utf-8-sig", newline="")
    (line,) = json_lines(cli("hint", "-", "--marks", marks, "--json", stdin=records(EASY)).stdout)
    assert line == nk.hint(EASY, ["?#?", "???", "???"]).to_json() | {"index": 0}


@pytest.mark.parametrize("link", ["nurikabe/3/3/2", "nurikabe/5/1/1g1g1"])
def test_hint_gives_its_error_as_a_json_line(link):
    run = cli("hint", link, "--json")
    (line,) = json_lines(run.stdout)
    assert run.returncode == 2 and line["id"] and line["error"] in run.stderr


def test_hint_names_a_missing_marks_file(tmp_path):
    run = cli("hint", "-", "--marks", tmp_path / "lost.txt", stdin=records(EASY))
    assert run.returncode == 2 and "lost.txt" in run.stderr


def test_hint_lists_all_moves_or_judges_one():
    listed, judged = (
        json_lines(cli("hint", "-", *flags, "--json", stdin=records(EASY)).stdout)
        for flags in (["--all", "--max-tier=medium"], ["--move", "r1c2=open"])
    )
    assert listed == [nk.moves(EASY, max_tier="medium").to_json() | {"index": 0}]
    assert judged == [nk.judge(EASY, None, (0, 1), "open").to_json() | {"index": 0}]
    run = cli("hint", "-", "--move=R1C2", stdin=records(EASY))
    assert run.returncode == 2 and "R1C2=wall" in run.stderr
