import json
import sys
import webbrowser

import pytest

from nurikave.cli.main import main
from tests.playing.samples import AMBIGUOUS, CAVE, NURIKABE


@pytest.fixture(autouse=True)
def opened(tmp_path, monkeypatch):
    """The addresses that the command hands to a browser. It runs in an empty folder."""
    addresses = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(webbrowser, "open", addresses.append)
    return addresses


@pytest.fixture
def play(tmp_path):
    def run(entries, *flags):
        lines = [e if isinstance(e, str) else json.dumps(e.to_json()) for e in entries]
        (tmp_path / "in.jsonl").write_text("\n".join(lines))
        return main(["play", "in.jsonl", "--jobs", "1", *flags])

    return run


def test_the_page_goes_where_out_says(play, tmp_path, capsys):
    assert play([NURIKABE, CAVE], "--out", "set.html") == 0
    assert "2 puzzles to set.html" in capsys.readouterr().out
    assert play([NURIKABE, CAVE], "--out", "-") == 0
    assert capsys.readouterr().out == (tmp_path / "set.html").read_text(encoding="utf-8")


def test_a_title_names_the_page_and_needs_an_input(play, capsys):
    assert play([NURIKABE, CAVE], "--title", "Tea & <b>", "--out", "-") == 0
    assert "<title>Tea &amp; &lt;b&gt;</title>" in capsys.readouterr().out
    assert main(["play", "--title", "Tea"]) == 2
    assert "give an INPUT" in capsys.readouterr().err


def test_without_out_a_terminal_opens_the_page(play, tmp_path, opened, monkeypatch):
    assert (play([CAVE]), opened) == (0, [])
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert play([CAVE]) == 0
    assert opened == [(tmp_path / "nurikave-puzzles.html").as_uri()]


@pytest.mark.parametrize(
    ("entries", "flags", "status", "reason"),
    [
        ([CAVE], [], 2, "not a page of ours"),
        ([CAVE, AMBIGUOUS], ["--out", "nurikave-puzzles.html"], 1, "two-ways has multiple"),
        ([CAVE, '{"kind": "cave"}'], ["--out", "nurikave-puzzles.html"], 2, "is left as it was"),
        ([CAVE], ["--out", "nurikave-puzzles.html", "--timeout", "1e-9"], 3, "not proved unique"),
        ([CAVE], ["--out", "in.jsonl"], 2, "also an input"),
        ([CAVE], ["--seed", "2"], 2, "only for the full game"),
    ],
)
def test_a_refusal_says_why_and_loses_nothing(
    play, tmp_path, capsys, entries, flags, status, reason
):
    earlier = tmp_path / "nurikave-puzzles.html"
    earlier.write_text("mine")
    assert play(entries, *flags) == status
    assert reason in capsys.readouterr().err
    assert earlier.read_text() == "mine"
    assert len(list(tmp_path.iterdir())) == 2


def test_an_unreadable_puzzle_is_reported_and_the_others_are_offered(play, tmp_path, capsys):
    assert play([CAVE, '{"kind": "cave"}'], "--out", "new.html") == 2
    assert "1 puzzle to new.html" in capsys.readouterr().out
    assert "<title>cavern</title>" in (tmp_path / "new.html").read_text(encoding="utf-8")
