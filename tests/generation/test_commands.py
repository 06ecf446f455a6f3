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
        while process.poll() is None and not (growing.exists() and growing.stat().st_size):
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
