import subprocess
import sys

import pytest
from pypdf import PdfReader

import nurikave as nk
from nurikave.cli.main import main
from nurikave.formats.writing import DRAWN, SUFFIXES, converted
from tests.playing.samples import AMBIGUOUS, CAVE, NURIKABE

HARDER = nk.parse("nurikabe/7/5/2r3gag2n1n").replace(id="harder", score=0)


def contents(path):
    """A PDF also holds the time at which it was made."""
    if path.suffix == ".pdf":
        return [(page.mediabox, page.extract_text()) for page in PdfReader(path).pages]
    return path.read_bytes()


@pytest.mark.parametrize("to", SUFFIXES)
def test_write_and_convert_make_the_same_file(tmp_path, to):
    puzzles = [AMBIGUOUS, HARDER, NURIKABE.replace(author="Ada")]
    options = {"to": to, "drafts": True, "sort": "difficulty", "jobs": 1}
    if to in DRAWN:
        options |= {"no_grades": True}
    if to == "pdf":
        options |= {"title": "Sunday", "paper": "a5", "per_page": 2, "no_solutions": True}
    flags = [f"--{k.replace('_', '-')}={v}".removesuffix("=True") for k, v in options.items()]
    source, first, second = (tmp_path / f"{name}{SUFFIXES[to]}" for name in "abc")
    nk.write(puzzles, source, to="jsonl")
    nk.write(iter(puzzles), first, **options)
    assert main(["convert", str(source), "--out", str(second), *flags]) == 0
    assert contents(first) == contents(second)
    if to not in DRAWN:
        assert list(nk.read(first)) == puzzles[::-1]


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.SVG", b"<svg"), ("a.pdf", b"%PDF"), ("a.png", b"\x89PNG"), ("a.dat", b"{")],
)
def test_the_suffix_chooses_a_drawing_and_an_unknown_one_records(tmp_path, name, start):
    nk.write(CAVE, tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)


@pytest.mark.parametrize(("name", "to"), [("a.xlsx", None), ("a.txt", "gif")])
def test_a_refusal_lists_every_format(tmp_path, name, to):
    with pytest.raises(
        nk.InputError, match=r"jsonl, text, csv, url, pzprv3, penpa, svg, png, pdf$"
    ):
        nk.write(CAVE, tmp_path / name, to=to)


@pytest.mark.parametrize("to", DRAWN)
def test_a_drawing_does_not_replace_puzzles(tmp_path, to):
    nk.write(CAVE, tmp_path / "a")
    with pytest.raises(nk.InputError, match="holds puzzles"):
        nk.write(CAVE, tmp_path / "a", to=to)


@pytest.mark.parametrize(
    ("to", "options", "cause"),
    [
        ("pdf", {"paper": "a3"}, "unknown paper"),
        ("pdf", {"per_page": 0}, "1 to 48"),
        ("pdf", {"per_page": 1000}, "1 to 48"),
        ("pdf", {"title": 7}, "a title is text"),
        ("csv", {"sort": "size"}, "not by 'size'"),
        ("svg", {"title": "A"}, "--title is only for --to pdf"),
        ("csv", {"no_grades": True}, "--no-grades is only for --to svg"),
    ],
)
def test_a_bad_option_is_refused_before_the_work(to, options, cause):
    with pytest.raises(nk.InputError, match=cause):
        converted([CAVE], to, **options)


@pytest.mark.parametrize("to", ["png", "pdf"])
def test_a_terminal_gets_no_binary_file(to, capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert main(["convert", "nurikabe/3/1/2h", "--to", to]) == 2
    assert f"give --out FILE.{to}" in capsys.readouterr().err


def test_nothing_cannot_be_drawn(tmp_path):
    with pytest.raises(nk.InputError, match="no puzzle"):
        nk.write([], tmp_path / "a.svg")


def test_writing_records_loads_no_solver_and_no_drawing_library():
    code = (
        "import sys, nurikave as nk; nk.write(nk.Puzzle('cave', 1, 1, {}), '-');"
        "assert not {'nurikave.checking', 'matplotlib', 'fpdf'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)
