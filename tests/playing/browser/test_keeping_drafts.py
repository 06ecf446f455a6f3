"""The editor loses no work, whatever else is open or has gone away."""

import json
import random
import shutil
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from nurikave.editing.drafts import puzzle_of
from nurikave.editing.store import DraftStore
from tests.editing.server import running_editor
from tests.playing.browser.notebook import WINDOW, open_notebook, run_cell, running_lab
from tests.playing.browser.setter import Setter

pytestmark = pytest.mark.browser

FORMAT_1 = Path(__file__).parents[2] / "released/b8358fb"
CELLS = [
    "import nurikave as nk\neditor = nk.edit()\neditor",
    "editor.puzzle = nk.Puzzle('cave', 5, 5, {(0, 0): 2})",
]


def port_of(server):
    return urlsplit(server.url).port


def kill(server):
    server.kill()
    server.wait()


def test_stale_dialogs_lose_nothing(server, open_editor):
    a = open_editor(server)
    a.type({(0, 0): 1})
    a.expect_saved()
    b = open_editor(server, a.page.context.new_page())
    a.button("Drafts").click()
    b.type({(2, 2): 2, (4, 4): 3, (6, 6): 4})
    a.open_draft("Nurikabe 10×10")
    a.type({(8, 8): 5})
    for tab in a, b:
        tab.expect_clues({(0, 0): 1, (2, 2): 2, (4, 4): 3, (6, 6): 4, (8, 8): 5})

    a.button("Size, kind and title").click()
    b.change_board(title="Newer", rows=12)
    b.type({(11, 0): 6})
    a.page.get_by_label("Author").fill("Me")
    a.button("Apply").click()
    a.expect_saved()
    b.expect_saved()
    (draft,) = DraftStore().all()
    assert (draft["title"], draft["author"], draft["rows"]) == ("Newer", "Me", 12)
    assert len(draft["clues"]) == 6


def test_changes_made_while_the_server_is_away_are_merged_or_copied(server, open_editor):
    a = open_editor(server)
    a.change_board(title="<i>Mine</i>")
    a.expect_saved()
    b = open_editor(server)  # as in another browser
    kill(server)
    a.type({(0, 0): 1, (2, 2): 2})
    b.type({(0, 0): 3, (4, 4): 4})
    expect(a.notice).to_contain_text("server does not answer")
    b.page.goto("about:blank")
    with running_editor(port=port_of(server)) as again:
        open_editor(again, a.page.context.new_page())
        a.expect_saved()  # it has found the new server too
        b = open_editor(again, b.page)
        a.expect_clues({(0, 0): 3, (2, 2): 2, (4, 4): 4})
        expect(a.notice).to_contain_text("The other version is copy 1 in Drafts")
        expect(b.notice).to_contain_text("Drafts now also has <i>Mine</i> (copy 1)")
        b.press("Control+z")  # from the store's history
        b.expect_clues({(0, 0): 3, (2, 2): 2})
        b.button("Drafts").click()
        b.open_draft("<i>Mine</i> (copy 1)")
        b.expect_clues({(0, 0): 1, (2, 2): 2})


def test_drafts_are_told_apart_deleted_and_restored(server, open_editor):
    setter = open_editor(server)
    setter.change_board(title="Only a title", rows=2, columns=2)
    for clue in 1, 2:
        setter.button("Drafts").click()
        setter.button("New Nurikabe").click()
        setter.type({(0, 0): clue})
    setter.button("Drafts").click()
    entries = setter.page.locator("dialog li:visible")
    expect(entries).to_contain_text(["Several solutions", "Unique: easy", "Only a title"])
    expect(entries.first.locator("[aria-current]")).to_contain_text("open")
    pictures = entries.locator("canvas").evaluate_all("all => all.map(one => one.toDataURL())")
    assert len(set(pictures)) == 3

    entries.first.get_by_role("button", name="Delete").click()
    expect(entries.first).to_contain_text("Restore")
    setter.press("Escape")
    setter.type({(1, 1): 1})
    expect(setter.notice).to_contain_text("This draft is deleted")
    setter.expect_saved()
    setter = open_editor(server, setter.page.context.new_page())
    setter.expect_clues({(0, 0): 1})
    setter.button("Drafts").click()
    entries = setter.page.locator("dialog li:visible")
    expect(entries).to_have_count(2)
    setter.page.get_by_text("Deleted (1)").click()
    setter.button("Restore").click()
    expect(setter.page.get_by_text("Deleted (1)")).to_have_count(0)
    entries.first.get_by_role("button").first.click()
    setter.expect_clues({(0, 0): 2, (1, 1): 1})


def test_the_browser_hands_nothing_to_another_store(server, open_editor, monkeypatch, tmp_path):
    old = open_editor(server)
    old.type({(0, 0): 1})
    old.expect_saved()
    kill(server)
    old.type({(2, 2): 2})
    with monkeypatch.context() as patch:
        patch.setenv("NURIKAVE_DATA", str(tmp_path))
        with running_editor(port=port_of(server)) as other:
            setter = open_editor(other, old.page.context.new_page())
            with old.page.expect_websocket() as attempt:
                pass
            assert urlsplit(other.url).query not in attempt.value.url
            assert not setter.puzzle().clues and DraftStore().all() == []
    old.page.close()
    with running_editor(port=port_of(server)) as again:
        open_editor(again, setter.page).expect_clues({(0, 0): 1, (2, 2): 2})


def test_what_format_1_left_in_the_store_and_the_browser_opens_whole(open_editor, new_page):
    store = DraftStore()
    store.path.parent.mkdir(parents=True)
    shutil.copy(FORMAT_1 / "drafts.sqlite", store.path)
    left = json.loads((FORMAT_1 / "editor-local-storage.json").read_text("utf-8"))
    with running_editor() as server:
        page = new_page()
        page.goto(f"http://127.0.0.1:{port_of(server)}/")
        page.evaluate("left => Object.assign(localStorage, left)", left)
        setter = open_editor(server, page)
        setter.expect_clues({(0, 0): 2, (2, 2): 4, (4, 4): 5})  # the last was never handed over
        setter.press("Control+z")
        setter.expect_clues({(0, 0): 2, (2, 2): 4})
        setter.button("Drafts").click()
        setter.open_draft("Fir tree 木")
        setter.expect_clues({(0, 0): 3, (1, 3): 12, (3, 2): None, (4, 5): None})
        assert setter.cells_with("locked") == {(0, 0)} and len(store.all()) == 3
        setter.button("Drafts").click()
        page.get_by_text("Only in this browser (1)").click()
        setter.open_draft("Never handed over")
        setter.expect_saved()
        assert len(store.all()) == 4 and store.all()[0]["clues"] == [[7, 7]]
        assert not left.keys() & set(page.evaluate("Object.keys(localStorage)"))


def test_two_tabs_and_a_notebook_lose_no_clue(open_editor, new_page, tmp_path):
    with ExitStack() as stack:
        url = stack.enter_context(running_lab(CELLS, tmp_path))
        server = stack.enter_context(running_editor())
        a = open_editor(server)
        a.change_board(title="Shared", rows=4, columns=4)
        a.expect_saved()
        b = open_editor(server, a.page.context.new_page())
        open_notebook(page := new_page(viewport=WINDOW), url)
        run_cell(page, 0)
        notebook = Setter(page)
        notebook.button("Drafts").click()
        notebook.open_draft("Shared")

        notebook.cell((3, 3)).click()
        a.type({(0, 0): 1, (0, 2): 2})
        a.expect_saved()
        notebook.press("3")
        expect(notebook.notice).to_contain_text("The changes are merged")
        for editor in a, b, notebook:
            editor.expect_clues({(0, 0): 1, (0, 2): 2, (3, 3): 3})

        rng, editors = random.Random(1), [a, b, notebook]
        wanted = set(a.puzzle().clues.items())
        clues = [((row, col), n) for row in range(3) for col in range(3) for n in range(4, 10)]
        rng.shuffle(clues)
        for turn, (cell, number) in enumerate(clues[:24]):
            if turn == 6:
                kill(server)
            elif turn == 18:
                server = stack.enter_context(running_editor(port=port_of(server)))
                open_editor(server, rng.choice([a, b]).page)
            editor = rng.choice(editors)
            close_stale_dialog(editor)
            is_erasing = rng.random() < 0.15
            seen = editor.press_at(cell, "Delete" if is_erasing else str(number))
            wanted = wanted - {(cell, seen)} | (set() if is_erasing else {(cell, number)})
            then = rng.choice(["Drafts", "Size, kind and title", "reload", None])
            if then == "reload" and editor is not notebook and server.poll() is None:
                editor.page.goto("about:blank")
                open_editor(server, editor.page)
            elif then not in ("reload", None):
                editor.button(then).click()
        for editor in editors:
            close_stale_dialog(editor)
            editor.expect_saved()
        drafts = DraftStore().all()
        assert wanted <= {clue for draft in drafts for clue in puzzle_of(draft).clues.items()}
        assert [draft["title"] for draft in drafts if "copy" not in draft] == ["Shared"]
        assert len(drafts) > 1 and len(wanted) > 9  # so some cells were contested

        run_cell(page, 1)
        notebook.expect_clues({(0, 0): 2})
        assert DraftStore().all()[1:] == drafts
        notebook.button("Undo").click()
        expect(notebook.page.locator(".caption h2")).to_have_text("Shared")


def close_stale_dialog(editor):
    """By choosing the open draft or applying the settings, as they were when it was opened."""
    if editor.page.get_by_role("dialog", name="The board").count():
        editor.button("Apply").click()
    elif editor.page.get_by_role("dialog", name="Drafts").count():
        choices = editor.page.locator("dialog:is([aria-label=Drafts]) :is([aria-current], .fault)")
        choices.click()
        editor.press("Escape")
