"""Every study treats the paths that it writes to alike."""

import json
import os

import pytest

from nurikave.cli.main import main
from tests.studies.examples import UNIQUE

ROW = {"id": "a", "kind": "cave", "method": "auto", "verdict": "unique", "seconds": 1, "timeout": 9}
CROSSCHECK = "crosscheck set.jsonl --method search --method deduction --jobs 1"

pytestmark = pytest.mark.parametrize(
    "command",
    [
        "bench set.jsonl --method search --out",
        f"{CROSSCHECK} --keep",
        f"{CROSSCHECK} --reject",
        f"{CROSSCHECK} --report",
        "report rows.jsonl --out",
        "report rows.jsonl --assets",
    ],
)


@pytest.fixture(autouse=True)
def inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "set.jsonl").write_text(json.dumps(UNIQUE.to_json()))
    (tmp_path / "rows.jsonl").write_text(json.dumps(ROW))


def test_missing_folders_are_made(command):
    assert main([*command.split(), "new/folder/result"]) == 0
    assert os.path.exists("new/folder/result")


def test_a_dash_is_not_taken_for_a_file_name(command, capsys):
    assert main([*command.split(), "-"]) == 2
    assert "standard output" in capsys.readouterr().err
    assert sorted(os.listdir()) == ["rows.jsonl", "set.jsonl"]


def test_a_file_in_the_way_of_a_folder_is_named(command, capsys):
    assert main([*command.split(), "set.jsonl/result"]) == 2
    assert "cannot make the folder set.jsonl" in capsys.readouterr().err
