"""What a release stored still opens.

Each folder here is named for the commit that wrote its files.
"""

from collections import Counter
from pathlib import Path

import pytest

import nurikave as nk
from tests.support import json_lines

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/records.jsonl"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def stored(release, name):
    return json_lines((release / name).read_text("utf-8"))


@each_release
def test_records_open_whole(release):
    puzzles = list(nk.read(release / "records.jsonl"))
    assert [puzzle.to_json() for puzzle in puzzles] == stored(release, "records.jsonl")
    for puzzle in puzzles:
        again = nk.generate(puzzle.kind, seed=puzzle.seed, **puzzle.settings)
        assert again.settings == puzzle.settings
        assert again.generator > puzzle.generator


@each_release
@pytest.mark.parametrize("name", ["bench.jsonl", "crosscheck.jsonl"])
def test_rows_make_a_report(release, name, tmp_path):
    rows = stored(release, name)
    report = nk.report(release / name, out=tmp_path / "report.html")
    runs = [run for row in rows for run in row.get("runs", [row])]
    solved = Counter(run["method"] for run in runs if run["verdict"] == "unique")
    assert report["summary"].groupby("method").solved.sum().to_dict() == solved
    assert list(report["puzzles"].id) == list(dict.fromkeys(row["id"] for row in rows))
    assert rows[-1]["id"] in (tmp_path / "report.html").read_text("utf-8")
