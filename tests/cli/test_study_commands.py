import json
import signal
import subprocess
import sys
import time

import pytest

import nurikave as nk
from nurikave.cli.main import main
from tests.studies.examples import OBLONG, QUICK, TWO_WAYS, UNIQUE, UNIQUE_CAVE, codes
from tests.support import cli, json_lines

JUDGES = [f"--method={name}" for name in QUICK] + ["--jobs=1"]
PLUGIN = """
import pathlib, time
import nurikave as nk

def stall(puzzle):
    while puzzle.id == "unique-cave" and not pathlib.Path(__file__).with_name("go").exists():
        time.sleep(0.05)
    return nk.check(puzzle, "search").solutions

nk.register_method("stall", stall)
nk.register_method("denier", lambda puzzle: [])
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "plugin.py").write_text(PLUGIN)
    return tmp_path


def save(*entries):
    """An input file of puzzles and of raw lines."""
    lines = (e if isinstance(e, str) else json.dumps(e.to_json()) for e in entries)
    with open("in.jsonl", "w") as file:
        file.writelines(f"{line}\n" for line in lines)
    return "in.jsonl"


def start(*arguments):
    command = [sys.executable, "-m", "nurikave", *arguments]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True)


@pytest.mark.parametrize(
    ("entries", "judges", "status", "oks"),
    [
        ([UNIQUE], JUDGES, 0, [True]),
        ([UNIQUE, TWO_WAYS], JUDGES, 1, [True, False]),
        ([UNIQUE], ["--method=search"], 3, [None]),
        ([UNIQUE, TWO_WAYS], ["--method=search"], 1, [None, False]),
        ([TWO_WAYS, "{broken", UNIQUE], JUDGES, 2, [False, None, True]),
        ([OBLONG], ["--timeout=1e-9", *JUDGES], 3, [None]),
    ],
)
def test_crosscheck_status_and_lines(entries, judges, status, oks, capsys):
    assert main(["crosscheck", save(*entries), "--json", *judges]) == status
    output = capsys.readouterr()
    rows = json_lines(output.out)
    assert [(row["index"], row.get("ok")) for row in rows] == list(enumerate(oks))
    assert ("two families" in output.err) == (len(judges) == 1)


def test_crosscheck_catches_a_plugin_that_lies():
    result = cli("crosscheck", save(UNIQUE), "--plugin=plugin.py", "--method=denier", *JUDGES)
    assert result.returncode == 1
    assert "disagreement: denier finds no solution" in result.stdout


def test_keep_and_reject_account_for_every_entry(folder, capsys):
    first = UNIQUE.replace(author={"name": "Zoë"})
    turned = nk.transform(UNIQUE, 1).replace(id="\x1b[2J", note=[1])
    source = save(first, TWO_WAYS, "{broken", turned)
    assert main(["crosscheck", source, "--keep=k.jsonl", "--reject=r.jsonl", *JUDGES]) == 2
    assert json_lines((folder / "k.jsonl").read_text()) == [first.to_json()]
    *records, unreadable = json_lines((folder / "r.jsonl").read_text())
    assert all(record.pop("crosscheck_problems") for record in records)
    assert records == [TWO_WAYS.to_json(), turned.to_json()] and "line 3" in unreadable["error"]
    shown = capsys.readouterr().out
    assert "1 passed, 2 failed, 1 unreadable" in shown and "\x1b" not in shown


def test_an_undecided_puzzle_is_not_kept(folder):
    (folder / "k.jsonl").write_text("from an earlier run")
    main(["crosscheck", save(UNIQUE), "--keep=k.jsonl", "--reject=r.jsonl", "--method=search"])
    assert (folder / "k.jsonl").read_text() == "from an earlier run"
    assert list(nk.read(folder / "r.jsonl")) == [UNIQUE]


@pytest.mark.parametrize(
    "arguments",
    [
        "crosscheck",
        "crosscheck in.jsonl --sample",
        "crosscheck in.jsonl --keep in.jsonl",
        "crosscheck in.jsonl --reject ./in.jsonl",
        "crosscheck in.jsonl --report in.jsonl",
        "crosscheck in.jsonl --keep old.jsonl --reject ./old.jsonl",
        "crosscheck mistyped.jsonl --keep old.jsonl",
        "crosscheck in.jsonl --method guess --keep old.jsonl",
        "bench in.jsonl --out in.jsonl",
        "bench in.jsonl --out old.jsonl",
        "bench mistyped.jsonl --out new.jsonl",
        "report in.jsonl --out old.jsonl",
        "report old.jsonl --out old.jsonl",
    ],
)
def test_a_refusal_changes_no_file(arguments, folder):
    save(UNIQUE)
    (folder / "old.jsonl").write_text("precious")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert main(arguments.split()) == 2
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_tier_field(capsys):
    source = save(UNIQUE.replace(level="hard"))
    assert main(["crosscheck", source, "--tier-field=level", "--json", *JUDGES]) == 1
    assert codes(json.loads(capsys.readouterr().out)) == ["wrong-tier"]


def test_a_tier_field_that_no_record_has_fails_the_gate(folder, capsys):
    (folder / "k.jsonl").write_text("precious")
    source = save(UNIQUE.replace(level="hard"))
    assert main(["crosscheck", source, "--tier-field=levle", "--keep=k.jsonl", *JUDGES]) == 2
    assert "no record has a field 'levle'" in capsys.readouterr().err
    assert (folder / "k.jsonl").read_text() == "precious"
    with pytest.raises(nk.InputError, match="levle"):
        nk.crosscheck([UNIQUE], QUICK, tier_field="levle")


@pytest.mark.parametrize(
    ("meanings", "status"), [("1=easy,2=hard", 0), ("1=hard", 1), ("2=easy", 1), ("1=simple", 2)]
)
def test_tier_map(meanings, status):
    command = ["crosscheck", save(UNIQUE.replace(stars=1)), "--tier-field=stars", *JUDGES]
    assert main([*command, f"--tier-map={meanings}"]) == status


def test_ctrl_c_keeps_the_old_file_and_the_new_records(folder):
    (folder / "k.jsonl").write_text("precious")
    with start("crosscheck", "-", "--keep=k.jsonl", *JUDGES) as process:
        process.stdin.write(json.dumps(UNIQUE.to_json()) + "\n")
        process.stdin.flush()
        assert "passed" in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
    assert (folder / "k.jsonl").read_text() == "precious"
    assert json_lines((folder / "k.partial.jsonl").read_text()) == [UNIQUE.to_json()]


def test_the_sample_passes_and_its_lines_make_a_report(folder, capsys):
    assert main(["crosscheck", "--sample", "--report=out/r.html", "--json", "--jobs=1"]) == 0
    lines = capsys.readouterr().out
    assert {row["kind"] for row in json_lines(lines)} == {"nurikabe", "cave"}
    assert "48 of 48 puzzles passed" in (folder / "out/r.html").read_text()
    (folder / "rows.jsonl").write_text(lines, encoding="utf-16")
    assert main(["report", "rows.jsonl"]) == 0
    assert "48 of 48 puzzles passed" in capsys.readouterr().out


def test_bench_saves_rows_behind_a_slow_one_and_carries_on_after_a_kill(folder):
    out = folder / "rows.jsonl"
    arguments = ["bench", save(UNIQUE_CAVE, UNIQUE, OBLONG), "--plugin=plugin.py", "--method=stall"]
    arguments += ["--out=rows.jsonl", "--jobs=2"]
    with start(*arguments) as process:
        while process.poll() is None and not (out.exists() and out.read_text().count("\n") == 2):
            time.sleep(0.05)
        process.kill()
    saved = out.read_text()
    (folder / "go").touch()
    result = cli(*arguments, "--json")
    assert "already has 2 of 3 rows" in result.stderr and out.read_text().startswith(saved)
    assert [row["id"] for row in json_lines(result.stdout)] == ["unique-cave", "unique", "oblong"]
    assert [row["verdict"] for row in json_lines(out.read_text())] == ["unique"] * 3


def test_bench_runs_on_past_an_unreadable_puzzle(capsys):
    assert main(["bench", save(UNIQUE, "{broken", TWO_WAYS, "{broken"), "--json"]) == 2
    rows = json_lines(capsys.readouterr().out)
    assert [row["index"] for row in rows] == [0, 1, 2, 3]
    assert [row.get("verdict") for row in rows] == ["unique", None, "multiple", None]


def test_bench_then_report(folder, capsys):
    assert main(["bench", save(UNIQUE, TWO_WAYS), "--repeat=2", "--out=rows.jsonl"]) == 0
    assert "PAR-2" in capsys.readouterr().out
    assert main(["report", "rows.jsonl", "--out=r.html", "--assets=paper"]) == 0
    assert "4 runs on 2 puzzles" in (folder / "r.html").read_text()
    assert (folder / "paper/cactus.pdf").exists()


def test_a_record_that_cannot_be_read_is_rejected_with_its_fields(tmp_path):
    bad = [
        {"kind": "cave", "grid": ["1 .", "."], "note": "ragged"},
        {"grid": ["1"], "note": "no kind"},
    ]
    lines = "".join(json.dumps(record) + "\n" for record in [*bad, {"kind": "cave", "grid": ["1"]}])
    cli("crosscheck", "-", "--reject", tmp_path / "bad.jsonl", "--jobs", 1, stdin=lines)
    rejected = json_lines((tmp_path / "bad.jsonl").read_text())
    for record, line in zip(bad, rejected, strict=True):
        assert line.items() >= record.items() and line["error"]
