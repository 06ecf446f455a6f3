import json
from hashlib import sha256

import pytest

import nurikave as nk
from nurikave.files.output_folder import MANIFEST, write_folder


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != MANIFEST}


def test_only_what_was_written_and_is_unchanged_is_replaced_or_removed(tmp_path):
    (tmp_path / "own.tex").write_bytes(b"mine")
    write_folder(tmp_path, {"a.tex": b"1", "b.csv": b"1", "edited.tex": b"1"})
    (tmp_path / "edited.tex").write_bytes(b"mine now")
    write_folder(tmp_path, {"a.tex": b"2"})
    assert contents(tmp_path) == {"own.tex": b"mine", "a.tex": b"2", "edited.tex": b"mine now"}


@pytest.mark.parametrize("name", ["own.tex", "edited.tex"])
def test_a_file_of_the_users_in_the_way_stops_everything(tmp_path, name):
    write_folder(tmp_path, {"a.tex": b"1", "b.tex": b"1", "edited.tex": b"1"})
    (tmp_path / name).write_bytes(b"mine")
    before = contents(tmp_path), (tmp_path / MANIFEST).read_bytes()
    with pytest.raises(nk.InputError, match=f"{name} would be lost"):
        write_folder(tmp_path, {"a.tex": b"2", name: b"2"})
    assert (contents(tmp_path), (tmp_path / MANIFEST).read_bytes()) == before


def test_a_file_that_already_holds_the_result_is_adopted(tmp_path):
    (tmp_path / "a.tex").write_bytes(b"1")
    for data in b"1", b"2":
        write_folder(tmp_path, {"a.tex": data})
    assert contents(tmp_path) == {"a.tex": b"2"}


def test_a_manifest_of_format_1_is_read_and_reaches_no_other_folder(tmp_path):
    (folder := tmp_path / "paper").mkdir()
    for path in tmp_path / "outside", folder / "old.tex":
        path.write_bytes(b"1")
    digests = dict.fromkeys(["../outside", "old.tex"], sha256(b"1").hexdigest())
    (folder / ".nurikave-files.json").write_text(json.dumps({"format": 1, "sha256": digests}))
    write_folder(folder, {})
    assert contents(folder) == {} and (tmp_path / "outside").exists()


@pytest.mark.parametrize("text", ["{", "[]", '{"format": 2, "sha256": {}}'])
def test_a_manifest_that_cannot_be_read_stays(tmp_path, text):
    (tmp_path / MANIFEST).write_text(text)
    with pytest.raises(nk.InputError, match="damaged or from a later release"):
        write_folder(tmp_path, {"a.tex": b"1"})
    assert (contents(tmp_path), (tmp_path / MANIFEST).read_text()) == ({}, text)
