import errno
import io
import subprocess
import sys

import filelock
import pytest

import nurikave as nk
from nurikave.files.output import Output, RecordOutput
from nurikave.formats.contents import PAGE, RECORDS
from tests.formats.examples import LINK, PUZZLE
from tests.platforms import ON_WINDOWS, posix_only


def write(path, text, inputs=()):
    with Output(path, inputs, content=PAGE) as output:
        output.write(text)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_an_interrupted_write_leaves_what_was_there_and_nothing_else(tmp_path):
    (tmp_path / "page").write_text("good")
    for path in tmp_path / "page", tmp_path / "new" / "folder" / "page":
        with pytest.raises(KeyboardInterrupt), Output(path, content=PAGE) as output:
            output.write("half")
            raise KeyboardInterrupt
    assert (names(tmp_path), (tmp_path / "page").read_text()) == (["page"], "good")


@pytest.mark.parametrize("sort", [Output, RecordOutput])
@posix_only
def test_writing_keeps_links_and_permissions(tmp_path, sort):
    path, link = tmp_path / "set.txt", tmp_path / "link.txt"
    path.touch(mode=0o600)
    link.symlink_to(path)
    with sort(link, content=RECORDS) as output:
        output.write("new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)
    assert names(tmp_path) == ["link.txt", "set.txt"] and link.is_symlink()


@posix_only
def test_a_redirected_stream_is_added_to_and_not_replaced(tmp_path):
    log = tmp_path / "log"
    log.write_text("before ")
    with log.open("a") as stream:
        write(f"/dev/fd/{stream.fileno()}", "after")
    assert log.read_text() == "before after"


@posix_only
def test_an_input_is_recognised_under_another_name_or_in_a_folder(tmp_path):
    path, link = tmp_path / "set.txt", tmp_path / "link.txt"
    path.touch()
    link.symlink_to(path)
    for source in link, tmp_path:
        with pytest.raises(nk.InputError, match="also an input"):
            write(path, "", [str(source)])


@pytest.mark.parametrize("second", [Output, RecordOutput])
@pytest.mark.parametrize("first", [Output, RecordOutput])
def test_a_second_writer_is_refused_and_disturbs_nothing(tmp_path, first, second):
    path = tmp_path / "set.jsonl"
    other_name = tmp_path / "link" if not ON_WINDOWS else tmp_path / "SET.JSONL"
    if not ON_WINDOWS:
        other_name.symlink_to(path)
    with first(path, content=RECORDS) as output:
        output.write("first")
        for name in path, other_name:
            with pytest.raises(nk.InputError, match="another run is writing it"):
                second(name, content=RECORDS).__enter__()
    assert ({*names(tmp_path)} - {"link"}, path.read_text()) == ({"set.jsonl"}, "first")


def test_an_earlier_partial_file_stays(tmp_path):
    for number in 0, 1:
        with (
            pytest.raises(KeyboardInterrupt),
            RecordOutput(tmp_path / "set.jsonl", content=RECORDS) as output,
        ):
            output.add({"run": number})
            raise KeyboardInterrupt
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {
        "set.partial.jsonl": '{"run": 0}\n',
        "set.partial1.jsonl": '{"run": 1}\n',
    }


@posix_only
def test_a_link_in_the_place_of_the_lock_is_not_followed(tmp_path):
    (tmp_path / "precious").write_text("mine")
    (tmp_path / "page.in-progress").symlink_to(tmp_path / "precious")
    with pytest.raises(nk.InputError, match="cannot write"):
        write(tmp_path / "page", "new")
    assert (tmp_path / "precious").read_text() == "mine"


@posix_only
def test_the_longest_name_can_be_written(tmp_path):
    write(tmp_path / ("é" * 127), "text")
    with RecordOutput(tmp_path / ("é" * 124 + ".jsonl"), content=RECORDS) as output:
        output.add({})
    assert [len(name.encode()) for name in names(tmp_path)] == [254, 254]


@posix_only
def test_a_full_disk_is_still_the_systems_error():
    with pytest.raises(OSError, match="cannot write /dev/full: No space") as caught:
        nk.write(PUZZLE, "/dev/full")
    assert caught.value.errno == errno.ENOSPC and isinstance(caught.value, nk.InputError)


def test_a_folder_can_be_gathered_into_a_file_within_it(tmp_path):
    (tmp_path / "a.txt").write_text(LINK)
    nk.write(nk.read(tmp_path), tmp_path / "z" / "all.jsonl")
    assert list(nk.read(tmp_path / "z" / "all.jsonl")) == [PUZZLE]


def test_a_dash_prints_also_in_a_notebook(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.StringIO())
    nk.write(PUZZLE, "-", to="url")
    assert sys.stdout.getvalue() == LINK + "\n"


def test_a_lock_that_cannot_be_taken_is_an_error(tmp_path, monkeypatch):
    def fail(*arguments):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(filelock.FileLock, "acquire", fail)
    with pytest.raises(nk.InputError, match=r"cannot write .*page: No locks"):
        write(tmp_path / "page", "new")
    assert names(tmp_path) == []


def test_the_users_own_file_under_the_locks_name_stays(tmp_path):
    (tmp_path / "page.in-progress").write_text("mine")
    write(tmp_path / "page", "new")
    assert [path.read_text() for path in sorted(tmp_path.iterdir())] == ["new", "mine"]


def test_a_killed_runs_leftovers_go(tmp_path):
    script = "import os, sys; from nurikave.files.output import *; from nurikave.formats.contents "
    script += "import PAGE\nwith Output('page', content=PAGE) as o: o.write('half'); os._exit(0)"
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    assert len(names(tmp_path)) == 2
    write(tmp_path / "page", "new")
    assert (names(tmp_path), (tmp_path / "page").read_text()) == (["page"], "new")
