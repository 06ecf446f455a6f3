"""Nothing that is meant for publishing holds a local path."""

import base64
import json
import re
import zlib
from pathlib import Path

import pytest
from pypdf import PdfReader

import nurikave as nk
from nurikave.cli.main import main
from nurikave.wording import public_name, without_folders
from tests.reports.examples import row
from tests.studies.examples import UNIQUE

PATHS = "/home/secret/my secret/book.txt#1", r"C:\Users\secret\my secret\book.txt#1"


@pytest.mark.parametrize(
    ("name", "public"),
    [
        *((path, "book.txt#1") for path in PATHS),
        ("../secret/book.xlsx[Week 2]#12", "book.xlsx[Week 2]#12"),
        (r"\\secret\share\book#1", "book#1"),
        ("file:///secret/book.txt", "book.txt"),
        ("~/secret/book.txt", "book.txt"),
        *((name, name) for name in ("2031/02/03", "Vol. 1/2 #3", "/r/puzzles", "cave/2/2/2i")),
        ("https://example.org/book.txt#3", "https://example.org/book.txt#3"),
    ],
)
def test_a_name_loses_only_its_folders(name, public):
    assert public_name(name) == public


@pytest.mark.parametrize(
    ("text", "public"),
    [
        ("/home/a b/c.txt, line 3: no 1/2 here", "c.txt, line 3: no 1/2 here"),
        ("data/sets/c.txt: cannot read it", "c.txt: cannot read it"),
        (r"exec:C:\Program Files (x86)\sat\run.exe -q", "exec:run.exe -q"),
        ("exec:/opt/a/run --log=/tmp/b/log ./bin/x", "exec:run --log=log x"),
        ("no such file: '/home/me/x'", "no such file: 'x'"),
        *((same, same) for same in ("see https://example.org/a/b.txt", "wall / open, and/or 1/2")),
    ],
)
def test_a_message_loses_only_its_folders(text, public):
    assert without_folders(text) == public


def shown(path):
    """All the text in a file, also what is compressed."""
    if path.suffix == ".pdf":
        pdf = PdfReader(path)
        return str(pdf.metadata) + "".join(page.extract_text() for page in pdf.pages)
    text = path.read_text("utf-8", "replace")
    for packed in re.findall(r'octet-stream">(.*?)<', text):
        text += zlib.decompress(base64.b64decode(packed)).decode()
    for packed in re.findall(r"[?&#]p=([^&\s]*)", text):
        text += zlib.decompress(base64.b64decode(packed), -15).decode()
    return f"{path} {text}"


@pytest.mark.parametrize(
    "command",
    [
        "convert in --to penpa --out out/x",
        "convert in --out out/x.svg",
        "convert in --out out/x.pdf",
        "play in --out out/x",
        "explain in --out out/x",
        "certify in --out out",
        "export in --out out/",
        "crosscheck in missing/secret/a.txt --method search --method deduction --report out/x",
    ],
)
def test_an_id_that_came_back_in_a_record(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    nk.write([UNIQUE.replace(id=path) for path in PATHS], "in")
    main(command.split())
    text = "".join(shown(path) for path in Path("out").rglob("*") if path.is_file())
    assert "secret" not in text
    assert "book" in text or command.endswith(".pdf")  # which gives such a puzzle its number alone


def test_a_picture_is_the_same_wherever_its_puzzle_lay(tmp_path):
    for number, id in enumerate([PATHS[0], "book.txt#1"]):
        nk.write(UNIQUE.replace(id=id), tmp_path / f"{number}.png")
    assert (tmp_path / "0.png").read_bytes() == (tmp_path / "1.png").read_bytes()


def test_a_report_keeps_apart_what_differed_only_in_its_folders(tmp_path):
    solvers = "exec:/secret/old/cadical", "exec:/secret/new/cadical"
    rows = [row(id, "sat", 1, solver=solver) for id in PATHS for solver in solvers]
    rows.append({"id": "mine", "error": f"{tmp_path}/secret/a.jsonl, line 2: it has no grid"})
    baseline = f"sat ({solvers[1]})"
    report = nk.report(rows, out=tmp_path / "x.html", assets=tmp_path, baseline=baseline)
    assert report["puzzles"].id.tolist() == list(PATHS)
    assert not any("secret" in shown(path) for path in tmp_path.iterdir())
    assert '"book.txt#1 (2)"' in (tmp_path / "puzzles.csv").read_text()
    assert "exec:cadical (2)" in (tmp_path / "summary.csv").read_text()


def test_json_keeps_the_whole_id(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("Nurikabe\n2 . .\n")
    main(["check", "--json", str(tmp_path / "a.txt")])
    assert json.loads(capsys.readouterr().out)["id"] == f"{tmp_path / 'a.txt'}#1"
