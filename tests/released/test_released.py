"""What a released main offered still stands, and what it stored still opens.

Each folder here is named for the commit that wrote its files.
"""

import json
from pathlib import Path

import pytest

import nurikave as nk
from tests.released.surface import surface
from tests.support import json_lines

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/surface.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def stored(release, name):
    return json_lines((release / name).read_text("utf-8"))


@each_release
def test_every_public_name_parameter_attribute_and_flag_is_kept(release):
    then, now = json.loads((release / "surface.json").read_text("utf-8")), surface()
    assert set(then["methods"]) <= set(now["methods"])
    for part in "parameters", "attributes", "flags":
        for name, offered in then[part].items():
            assert set(offered) <= set(now[part][name]), name
    for name, offered in then["parameters"].items():
        positional = [each for each in offered if not each.startswith("*")]
        assert now["parameters"][name][: len(positional)] == positional, name
        added = set(now["parameters"][name]) - set(offered)
        assert all("=" in each for each in added), name


@each_release
def test_records_open_whole(release):
    puzzles = list(nk.read(release / "records.jsonl"))
    assert [puzzle.to_json() for puzzle in puzzles] == stored(release, "records.jsonl")
    for puzzle in puzzles:
        again = nk.generate(puzzle.kind, seed=puzzle.seed, **puzzle.settings)
        assert again.settings == puzzle.settings
        assert again == puzzle if "level" in puzzle.fields else again.generator > puzzle.generator


@each_release
@pytest.mark.parametrize("name", ["bench.jsonl", "crosscheck.jsonl"])
def test_rows_make_a_report(release, name, tmp_path):
    nk.report(release / name, out=tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "search" in page and "3 puzzles" in page
