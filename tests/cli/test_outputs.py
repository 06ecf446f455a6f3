"""Every command treats the paths that it writes to alike."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

import nurikave as nk
from nurikave.cli.main import main
from nurikave.files.output import Output
from nurikave.formats.contents import PAGE
from tests.platforms import posix_only
from tests.support import cli, json_lines

ROW = {"id": "a", "kind": "cave", "method": "auto", "verdict": "unique", "seconds": 1, "timeout": 9}
CROSSCHECK = "crosscheck set.jsonl --method search --method deduction --jobs 1"
GENERATE = "generate cave --level 1 --seed 1 --jobs 1"
RECORDS = [
    "bench set.jsonl --method search --out",
    f"{CROSSCHECK} --keep",
    f"{CROSSCHECK} --reject",
    f"{GENERATE} --out",
    "convert set.jsonl --out",
    "fix one.txt --out",
    "instances sparse-cave --out",
]
DOCUMENTS = [
    f"{CROSSCHECK} --report",
    "report rows.jsonl --out",
    "explain set.jsonl --out",
    "play set.jsonl --out",
    "export one.txt --out",
    "export one.txt --method cpsat-tree --out",
    "convert set.jsonl --to svg --out",
]
ASSETS = "report rows.jsonl --assets"
NURIKAVE = sys.executable, "-m", "nurikave"


@pytest.fixture(autouse=True)
def inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    puzzles = nk.bank(size=5, count=6, seed=1)
    nk.write([puzzles[0].replace(id="https://puzz.link/p?cave/2/2/2i"), *puzzles], "set.jsonl")
    nk.write(puzzles[0], "one.txt")
    Path("rows.jsonl").write_text(json.dumps(ROW))


def run(command, path):
    return main([*command.split(), path])


def new_files():
    return sorted(set(os.listdir()) - {"set.jsonl", "one.txt", "rows.jsonl"})


@pytest.mark.parametrize("command", [*RECORDS, *DOCUMENTS, ASSETS])
def test_missing_folders_are_made_and_a_command_replaces_its_own_result(command):
    for _ in range(2):
        assert run(command, "new/folder/result") in (0, 1)  # the set has a duplicate
        assert os.listdir("new/folder") == ["result"]


@pytest.mark.parametrize("command", [*RECORDS, *DOCUMENTS, ASSETS])
def test_a_file_in_the_way_of_a_folder_is_named(command, capsys):
    assert run(command, "set.jsonl/result") == 2
    assert "cannot make the folder set.jsonl" in capsys.readouterr().err


@pytest.mark.parametrize("command", [*RECORDS, *DOCUMENTS, ASSETS])
def test_a_dash_is_not_taken_for_a_file_name(command, capsys):
    status, (printed, errors) = run(command, "-"), capsys.readouterr()
    if command.startswith(("convert", "export", "generate", "instances", "play")):
        assert status == 0 and printed
    else:
        assert status == 2 and "standard output" in errors
    assert new_files() == []


@pytest.mark.parametrize("command", [*RECORDS, *DOCUMENTS])
def test_a_file_that_is_being_written_is_refused(command, capsys):
    with Output("result", content=PAGE) as output:
        output.write("first")
        assert run(command, "result") == 2
    assert "result: another run is writing it" in capsys.readouterr().err
    assert (new_files(), Path("result").read_text()) == (["result"], "first")


@pytest.mark.parametrize("command", DOCUMENTS)
@pytest.mark.parametrize("text", ["nurikabe/3/1/2h", "Draft\n2 . .\n. . .", json.dumps(ROW)])
def test_a_document_does_not_replace_puzzles_or_rows(command, text, capsys):
    Path("other.html").write_text(text)
    assert run(command, "other.html") == 2
    assert "other.html holds puzzles or rows" in capsys.readouterr().err
    assert (new_files(), Path("other.html").read_text()) == (["other.html"], text)


def test_assets_do_not_replace_puzzles():
    nk.write(nk.read("set.jsonl"), "puzzles.csv")
    assert (run("report rows.jsonl --out page.html --assets", "."), new_files()) == (
        2,
        ["puzzles.csv"],
    )
    assert len(list(nk.read("puzzles.csv"))) == 7


@pytest.mark.parametrize(
    "command", ["convert set.jsonl", "convert - < set.jsonl", "fix --json set.jsonl", "convert ."]
)
@posix_only
def test_a_command_does_not_read_what_it_prints(command):
    before = Path("set.jsonl").read_text()
    line = f'ulimit -f 999; "$0" -m nurikave {command} >> set.jsonl'
    done = subprocess.run(["bash", "-c", line, sys.executable], capture_output=True, text=True)
    assert done.returncode == 2 and "standard output is also an input" in done.stderr
    assert Path("set.jsonl").read_text() == before


@posix_only
def test_errors_that_are_added_to_an_input_are_not_read_without_end():
    Path("set.jsonl").write_text(Path("set.jsonl").read_text() + "{broken\n")
    line = 'ulimit -f 999; "$0" -m nurikave convert set.jsonl 2>> set.jsonl'
    done = subprocess.run(["bash", "-c", line, sys.executable], capture_output=True, text=True)
    assert len(done.stdout.splitlines()) == 7
    assert Path("set.jsonl").read_text().count("nurikave: ") == 1


def test_a_mistyped_input_does_not_shrink_the_kept_file():
    Path("good.jsonl").write_text("old")
    assert run(f"{CROSSCHECK} typo.jsonl --keep", "good.jsonl") == 2
    assert Path("good.jsonl").read_text() == "old"
    assert len(list(nk.read("good.partial.jsonl"))) == 6


def test_a_new_file_in_an_input_folder_is_passed_over():
    nk.write(nk.read("set.jsonl"), "in/a.jsonl")
    with open("in/z.jsonl", "w") as file:
        subprocess.run([*NURIKAVE, "convert", "in"], stdout=file, check=True)
    assert Path("in/z.jsonl").read_text() == Path("set.jsonl").read_text()
    done = cli(*CROSSCHECK.replace("set.jsonl", "in").split(), "--json", "--keep", "in/zz/k.jsonl")
    assert len(json_lines(done.stdout)) == 14


@pytest.mark.parametrize(
    ("command", "has_old", "kept"),
    [
        (f"{GENERATE} --count 50 --out", False, "out.jsonl"),
        (f"{GENERATE} --count 50 --out", True, "out.partial.jsonl"),
        (f"{CROSSCHECK} --keep", True, "out.partial.jsonl"),
        ("bench set.jsonl --method search --out", False, "out.jsonl"),
        ("convert set.jsonl --out", True, None),
        ("convert set.jsonl --to svg --out", False, None),
    ],
)
@posix_only
def test_a_failed_write_names_the_file_and_keeps_whole_records(command, has_old, kept):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1500, 1500))

    if has_old:
        Path("out.jsonl").write_text("old")
    quiet = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    done = cli(*command.split(), "out.jsonl", preexec_fn=limit, env=quiet)
    assert done.returncode == 2 and "cannot write out.jsonl: File too large" in done.stderr
    assert set(new_files()) == {kept, has_old and "out.jsonl"} - {None, False}
    assert not has_old or Path("out.jsonl").read_text() == "old"
    if kept:
        assert Path(kept).read_text().endswith("}\n") and json_lines(Path(kept).read_text())


@posix_only
def test_a_full_standard_output_is_named():
    with open("/dev/full", "w") as full:
        done = subprocess.run([*NURIKAVE, "check", "one.txt"], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 2
    assert done.stderr == b"nurikave: cannot write standard output: No space left on device\n"


def test_a_killed_run_keeps_others_out_only_while_it_lives():
    endless = *NURIKAVE, *GENERATE.split(), "--count", "999999", "--out", "out.jsonl"
    with subprocess.Popen(endless) as first:
        while first.poll() is None and not (new_files() and nonempty("out.jsonl")):
            time.sleep(0.02)
        status = run(f"{GENERATE} --out", "out.jsonl")
        first.kill()
    assert (status, new_files()) == (2, ["out.jsonl", "out.jsonl.in-progress"])
    assert json_lines(Path("out.jsonl").read_text())
    assert (run(f"{GENERATE} --out", "out.jsonl"), new_files()) == (0, ["out.jsonl"])


def nonempty(name):
    return os.path.exists(name) and os.path.getsize(name)


@pytest.mark.parametrize("command", [*RECORDS, *DOCUMENTS])
def test_a_read_only_file_stays(command, capsys):
    Path("old").write_text("mine")
    Path("old").chmod(0o444)
    assert run(command, "old") == 2
    assert "old: it is read-only" in capsys.readouterr().err
    assert (new_files(), Path("old").read_text()) == (["old"], "mine")


@pytest.mark.parametrize("command", RECORDS[1:])
@pytest.mark.parametrize("release", ["bench", "crosscheck", "bare"])
def test_puzzles_do_not_replace_rows(command, release, capsys):
    stored = Path(__file__).parents[1] / "released" / "a0b2d80" / f"{release}.jsonl"
    rows = json.dumps(ROW).encode() if release == "bare" else stored.read_bytes()
    Path("old.jsonl").write_bytes(rows)
    assert run(command, "old.jsonl") == 2
    assert "old.jsonl holds rows" in capsys.readouterr().err
    assert (new_files(), Path("old.jsonl").read_bytes()) == (["old.jsonl"], rows)


@pytest.mark.parametrize("command", [*RECORDS, *DOCUMENTS[:-1]])
def test_a_suffix_that_names_another_type_is_refused(command, capsys):
    others = [] if command.startswith("convert") else ["x.pdf", "x.CSV"]
    for name in "x.xlsx", "x.py", "x.jsonl.gz", *others:
        assert run(command, name) == 2
        assert "another suffix" in capsys.readouterr().err
    assert new_files() == []


def test_a_model_is_not_written_under_the_other_backends_suffix():
    assert run("export one.txt --out", "m.pb") == 2
    assert run("export one.txt --method cpsat-tree --out", "m.cnf") == 2
    assert new_files() == []


def test_export_to_a_folder_replaces_only_models(capsys):
    assert [run("export one.txt --out", "models/") for _ in range(2)] == [0, 0]
    [model] = Path("models").iterdir()
    model.write_text("c my own encoding")
    assert run("export one.txt --out", "models/") == 2
    assert "is not an exported model" in capsys.readouterr().err
    assert model.read_text() == "c my own encoding"


@pytest.mark.parametrize("flag", ["--keep", "--reject"])
def test_a_cross_check_that_stays_undecided_replaces_nothing(flag, capsys):
    nk.write(nk.read("set.jsonl"), "old.jsonl")
    assert run(f"crosscheck one.txt --method search {flag}", "old.jsonl") == 3
    assert "old.jsonl is left as it was, since 1 puzzle stayed undecided" in capsys.readouterr().err
    assert Path("old.jsonl").read_text() == Path("set.jsonl").read_text()
    assert new_files() == ["old.jsonl", *["old.partial.jsonl"] * (flag == "--reject")]


def test_a_mistyped_input_does_not_shrink_a_report():
    Path("old.html").write_text("old")
    assert run(f"{CROSSCHECK} typo.jsonl --report", "old.html") == 2
    assert Path("old.html").read_text() == "old"


def test_a_rejected_record_says_why_until_it_passes():
    (puzzle,) = nk.read("one.txt")
    nk.write([puzzle, puzzle.replace(id="twin", reason="mine"), puzzle.replace(clues={})], "in")
    command = CROSSCHECK.replace("set.jsonl", "in")
    assert run(f"{command} --reject", "bad") == 1
    twin, blank = json_lines(Path("bad").read_text())
    assert twin["reason"] == "mine"
    assert [each["code"] for each in twin["crosscheck_problems"]] == ["duplicate"]
    assert twin["crosscheck_problems"][0]["original"] == {"id": puzzle.id, "index": 0}
    assert "no solution" in blank["crosscheck_problems"][0]["message"]

    assert run(command.replace(" in ", " bad ") + " --keep", "good") == 1
    assert [set(each) for each in json_lines(Path("good").read_text())] == [
        set(twin) - {"crosscheck_problems"}
    ]
    assert run("crosscheck one.txt --method search --reject", "open") == 3
    [why] = json.loads(Path("open").read_text())["crosscheck_problems"]
    assert why["code"] == "undecided" and "two" in why["message"]


def test_bench_does_not_take_a_last_line_of_the_users_for_a_torn_row():
    Path("rows.jsonl").write_text(before := json.dumps(ROW) + "\nmeasured on the old laptop\n")
    assert run(RECORDS[0], "rows.jsonl") == 2
    assert Path("rows.jsonl").read_text() == before


def test_puzzles_do_not_replace_a_certificate(capsys):
    folder = nk.certify(next(nk.read("one.txt")), "proofs").certificate
    assert run(f"{GENERATE} --out", os.path.join(folder, "certificate.json")) == 2
    assert "holds a certificate" in capsys.readouterr().err and nk.verify(folder)


def test_an_explanation_that_ran_out_of_time_replaces_no_page():
    Path("old.html").write_text("old")
    assert run("explain one.txt --timeout 1e-9 --out", "old.html") == 3
    assert (new_files(), Path("old.html").read_text()) == (["old.html"], "old")
