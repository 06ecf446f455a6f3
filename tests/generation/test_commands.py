import json
import signal
import subprocess
import sys
import time

import pytest

import nurikave as nk
from tests.support import cli, json_lines, puzzle_of

LEVEL_ONE = "generate", "cave", "--level", 1, "--seed", 5, "--jobs", 1


def test_generate_prints_what_the_library_makes():
    result = cli(*LEVEL_ONE, "--count", 3, "--json")
    puzzles = nk.generate_many("cave", 3, level=1, seed=5, jobs=1)
    assert json_lines(result.stdout) == [p.to_json() | {"index": n} for n, p in enumerate(puzzles)]


def test_a_drawn_seed_is_reported():
    result = cli("generate", "cave", "--level", 1)
    assert f"seed {result.stderr.split()[-1]}\n" in result.stdout


def test_out_replaces_a_file_when_all_is_made(tmp_path):
    out = tmp_path / "set.jsonl"
    out.write_text("old")
    result = cli(*LEVEL_ONE, "--count", 3, "--out", out)
    assert (result.returncode, result.stdout) == (0, "")
    assert len(list(nk.read(out))) == 3
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.parametrize(
    ("flags", "status"), [(["--max-island", 1], 2), (["--rows", 99, "--timeout", 0.1], 3)]
)
def test_a_run_that_makes_nothing_touches_nothing(flags, status, tmp_path):
    old = tmp_path / "old.jsonl"
    old.write_text("old")
    for out in old, tmp_path / "new.jsonl":
        assert cli("generate", "nurikabe", *flags, "--out", out).returncode == status
    assert list(tmp_path.iterdir()) == [old]
    assert old.read_text() == "old"


def lines_in(path):
    return path.read_bytes().count(b"\n")


@pytest.mark.parametrize("has_old", [False, True])
def test_ctrl_c_keeps_what_was_made_and_what_was_there(has_old, tmp_path):
    out = tmp_path / "set.jsonl"
    growing = tmp_path / "set.partial.jsonl" if has_old else out
    if has_old:
        out.write_text("old")
    arguments = [*map(str, LEVEL_ONE), "--count", "999999", "--out", str(out)]
    with subprocess.Popen(
        [sys.executable, "-m", "nurikave", *arguments],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        # A record that Ctrl-C meets as it is written is taken back, so one is not enough.
        while process.poll() is None and not (growing.exists() and lines_in(growing) > 1):
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        errors = process.communicate()[1]
    assert process.returncode == 130
    assert f"of 999,999 to {growing}" in errors
    assert next(nk.read(growing)) == nk.generate("cave", level=1, seed=5)
    assert all(puzzle.tier == "easy" for puzzle in nk.read(growing))
    assert not has_old or out.read_text() == "old"


def test_an_unwritable_out_is_refused(tmp_path):
    result = cli(*LEVEL_ONE, "--out", tmp_path)
    assert result.returncode == 2
    assert "it is a folder" in result.stderr


def test_bank_deals_as_the_library_does():
    result = cli("bank", "--difficulty", "hard", "--size", 12, "--count", 2, "--seed", 3, "--json")
    dealt = nk.bank(difficulty="hard", size=12, count=2, seed=3)
    assert [record["id"] for record in json_lines(result.stdout)] == [puzzle.id for puzzle in dealt]
    assert len(cli("bank", "--size", "8x8", "--json").stdout.splitlines()) == 130
    assert cli("bank", "--size", 6).returncode == 2


def test_fix_gives_records_and_words():
    draft = json.dumps(puzzle_of("nurikabe", "2 . 20 / . . . / . . .").to_json())
    record, unreadable = json_lines(cli("fix", "-", "--json", stdin=draft + "\n{\n").stdout)
    assert nk.check(nk.parse(record))
    assert "error" in unreadable
    result = cli("fix", "-", stdin=draft)
    assert result.returncode == 0
    assert "unique after 1 change\n" + record["changes"][0] in result.stdout


def test_an_order_is_read_from_files(tmp_path):
    (tmp_path / "pattern.txt").write_text("? . . . .\n. . . . .\n. . . ? .\n. . . . .\n. 2 . . .\n")
    (tmp_path / "picture.txt").write_bytes(b"\xef\xbb\xbf" + b"? ? ? ? #\r\n" * 5)
    order = "--pattern", tmp_path / "pattern.txt", "--picture", tmp_path / "picture.txt"
    flags = *order, "--add-clues", "2", "--seed", "a Monday", "--count", "3", "--min-distance", "2"
    assert cli("generate", "nurikabe", *flags, "--out", tmp_path / "a.jsonl").returncode == 0
    again = cli("generate", "nurikabe", *flags, "--exclude", tmp_path / "a.jsonl", "--json")
    puzzles = [*nk.read(tmp_path / "a.jsonl"), *map(nk.parse, json_lines(again.stdout))]
    assert len({puzzle.canonical_id for puzzle in puzzles}) == 6
    assert all(p.clues[4, 1] == 2 and {row[-1] for row in p.solution} == {"#"} for p in puzzles)
    run = cli("generate", "cave", "--exclude", tmp_path / "a.jsonl", "--out", tmp_path / "a.jsonl")
    assert run.returncode == 2 and list(nk.read(tmp_path / "a.jsonl")) == puzzles[:3]
    run = cli("generate", "nurikabe", "--pattern", tmp_path / "a.jsonl")
    assert run.returncode == 2 and "holds several" in run.stderr


def test_fix_writes_its_options_and_spares_a_file_if_one_draft_fails(tmp_path):
    draft, out = (
        '{"kind": "nurikabe", "grid": ["2 . . .", ". . . .", ". . . 20"]}\n',
        tmp_path / "o",
    )
    run = cli("fix", "-", "--lock", "R1C1", "--options", "2", "--json", "--out", out, stdin=draft)
    assert [(each["index"], each["option"]) for each in json_lines(run.stdout)] == [(0, 1), (0, 2)]
    assert list(nk.read(out)) == list(map(nk.parse, json_lines(run.stdout)))
    before = out.read_bytes()
    assert cli("fix", "-", "--lock", "R2C2", "--out", out, stdin=draft).returncode == 2
    assert out.read_bytes() == before


def test_the_size_that_a_refusal_advises_is_taken(tmp_path):
    (tmp_path / "old.csv").write_text("2,,2,\n,,,\n,,,\n")
    order = "generate", "nurikabe", "--rows", 5, "--seed", 1, "--exclude", tmp_path / "old.csv"
    refused = cli(*order)
    assert refused.returncode == 2 and "--size" in refused.stderr
    assert cli(*order, "--size", "3x3").returncode == 0
    assert "use --rows and --cols" in cli("generate", "cave", "--size", "3x3").stderr
