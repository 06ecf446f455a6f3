import pytest

import nurikave as nk
from nurikave.files import refuse_overwriting, replacing, write_text


def test_an_interrupted_write_leaves_the_good_file_and_no_draft(tmp_path):
    path = tmp_path / "set.txt"
    path.write_text("good")
    with pytest.raises(KeyboardInterrupt), replacing(path) as draft:
        draft.write_text("half")
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == "good"


def test_writing_keeps_links_and_permissions(tmp_path):
    path, link = tmp_path / "set.txt", tmp_path / "link.txt"
    path.touch(mode=0o600)
    link.symlink_to(path)
    write_text(link, "new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)


def test_a_redirected_stream_is_added_to_and_not_replaced(tmp_path):
    log = tmp_path / "log"
    log.write_text("before ")
    with log.open("a") as stream:
        write_text(f"/dev/fd/{stream.fileno()}", "after")
    assert log.read_text() == "before after"


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(nk.InputError, match=r"cannot write .*nowhere"):
        write_text(tmp_path / "nowhere" / "set.txt", "")


def test_an_input_is_recognised_under_another_name_or_in_a_folder(tmp_path):
    path, link = tmp_path / "set.txt", tmp_path / "link.txt"
    path.touch()
    link.symlink_to(path)
    for source in link, tmp_path:
        with pytest.raises(nk.InputError, match="also an input"):
            refuse_overwriting(path, [source])
