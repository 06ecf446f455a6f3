"""What a release stored still opens.

Each folder here is named for the commit that wrote its files.
"""

from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean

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


@each_release
def test_stored_rows_keep_their_par2_and_join_new_ones(release):
    rows, costs = stored(release, "bench.jsonl"), defaultdict(list)
    for row in rows:
        is_solved = row["verdict"] != "unknown"
        costs[row["method"]].append(row["seconds"] if is_solved else 2 * row["timeout"])
    summary = nk.report(rows)["summary"].set_index("method")
    assert summary.par2_seconds.to_dict() == pytest.approx({m: mean(c) for m, c in costs.items()})
    new = nk.bench(nk.read(release / "records.jsonl"), "lcg", conflict_limit=999, no_grade=True)
    assert set(nk.report([release / "bench.jsonl", new])["summary"].method) == {*costs, "lcg"}
