import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import nurikave as nk
from nurikave.editing.drafts import DraftStore
from nurikave.kinds import KINDS
from tests.editing.server import running_editor
from tests.playing.browser.player import PHONE, cells_holding
from tests.playing.browser.setter import Setter

pytestmark = pytest.mark.browser


@pytest.fixture
def open_editor(new_page):
    """A script error fails, and so does a request to anywhere else."""
    faults = []

    def open_page(server, page=None, **device):
        page = page or new_page(**device)
        page.on("pageerror", faults.append)
        page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
        page.goto(server.url)
        return Setter(page)

    yield open_page
    assert faults == []


@pytest.fixture
def server():
    with running_editor() as running:
        yield running


@pytest.mark.parametrize("kind", KINDS)
def test_a_puzzle_is_set_from_an_empty_board_and_play_tested(kind, server, open_editor):
    setter, puzzle = open_editor(server), nk.generate(kind, rows=6, difficulty="hard", seed=1)
    setter.set_from_empty(puzzle)
    expect(setter.notice).to_contain_text(f"what-if ×{puzzle.what_ifs}")
    expect(setter.board.locator("[data-tier=hard]")).to_have_count(puzzle.what_ifs)
    setter.button("Play").click()
    game = setter.page.locator(".editor .app")
    for row, col in cells_holding("#", puzzle.solution):
        game.locator(f"#R{row + 1}C{col + 1}").click()
    expect(game).to_have_attribute("data-state", "solved")
    setter.button("Back to editing").first.click()
    assert setter.puzzle() == puzzle


def test_forced_conflicting_and_ambiguous_cells_are_shown(server, open_editor):
    setter = open_editor(server)
    setter.change_board(rows=3, columns=4)
    setter.type({(0, 0): 1})
    setter.expect_report("draft", "Needs more clues")
    assert tuple(setter.marks()) == nk.draft(setter.puzzle()).forced
    setter.type({(0, 1): 2})
    setter.expect_report("impossible", "the 1 at R1C1 and the 2 at R1C2 cannot both hold")
    expect(setter.board.locator("[data-mistake]")).to_have_count(2)
    expect(setter.button("2")).to_have_attribute("title", "No 2 fits here")
    setter.press("Delete")
    setter.type({(2, 3): 6})
    setter.expect_report("multiple")
    ambiguous = nk.check(setter.puzzle(), why=True).ambiguous
    expect(setter.board.locator("[data-ambiguous]")).to_have_count(len(ambiguous))


def test_clues_are_moved_deleted_mirrored_and_undone(server, open_editor):
    setter = open_editor(server)
    setter.type({(0, 0): 12, (5, 5): 3})
    setter.drag((0, 0), (1, 1), (2, 2))
    setter.press("l", "Shift+ArrowRight")
    assert setter.puzzle().clues == {(2, 3): 12, (5, 5): 3}
    expect(setter.cell((2, 3))).to_have_attribute("data-locked", "")
    setter.click((5, 5), button="right")
    setter.change_board(symmetry=True)
    setter.type({(0, 1): 4})
    assert setter.puzzle().clues == {(0, 1): 4, (2, 3): 12, (9, 8): None}
    setter.change_board(rows=4)
    expect(setter.notice).to_contain_text("1 clue fell off")
    setter.press(*["Control+z"] * 8)
    assert setter.puzzle() == nk.Puzzle("nurikabe", 10, 10, {(0, 0): 12})
    setter.press("Control+y")
    assert setter.puzzle().clues == {(0, 0): 12, (5, 5): 3}


def test_a_phone_sets_and_moves_clues_by_touch(server, open_editor):
    setter = open_editor(server, **PHONE)
    setter.tap((1, 1))
    setter.button("7").tap()
    setter.touch([setter.centre((1, 1))], [setter.centre((2, 2))], [setter.centre((3, 3))])
    assert setter.puzzle().clues == {(3, 3): 7}
    setter.button("Erase").tap()
    assert not setter.puzzle().clues
    assert setter.page.evaluate("document.documentElement.scrollWidth") == 375


def test_typing_never_waits_and_a_late_answer_is_never_shown(server, open_editor, new_page):
    page, held = new_page(), []

    def hold_reports(socket):
        def pass_on(message):
            is_report = json.loads(message).get("topic") == "analyse"
            held.append((socket, message)) if is_report else socket.send(message)

        socket.connect_to_server().on_message(pass_on)

    def wait_for_last_report(count):
        while sum(json.loads(message)["answer"]["is_final"] for _, message in held) < count:
            page.wait_for_timeout(20)

    page.route_web_socket("**/socket*", hold_reports)
    setter = open_editor(server, page)
    wait_for_last_report(1)
    setter.type({(0, 0): 1})
    wait_for_last_report(2)
    stale = len(held)
    setter.press("Delete")
    setter.type({(5, 5): 1})
    for socket, message in held[:stale]:
        socket.send(message)
    page.wait_for_timeout(200)
    assert setter.puzzle().clues == {(5, 5): 1} and "#" not in "".join(setter.marks())


def test_it_is_pasted_finished_and_saved(server, open_editor):
    setter = open_editor(server)
    setter.button("Paste a puzzle").click()
    setter.page.get_by_label("A link or a grid").fill("<b>nothing</b>")
    setter.button("Read it").click()
    expect(setter.page.get_by_role("alert")).to_contain_text("It cannot be read")
    setter.page.get_by_label("A link or a grid").fill("https://puzz.link/p?cave/6/6/3zu")
    setter.button("Read it").click()
    setter.expect_report("multiple")
    setter.button("Lock").click()
    setter.button("Finish").click()
    setter.button("Easy").click()
    setter.expect_report("unique", "Unique: easy")
    assert setter.puzzle().clues[0, 0] == 3
    setter.button("Export").click()
    setter.button("Copy Penpa link").click()
    expect(setter.page.get_by_label("The text")).to_be_visible()
    assert nk.parse(setter.page.get_by_label("The text").input_value()) == setter.puzzle()
    with setter.page.expect_download() as download:
        setter.button("Save Record").click()
    assert nk.parse(download.value.path().read_bytes()) == setter.puzzle()


def test_a_draft_outlives_a_reload_a_second_tab_and_a_killed_server(server, open_editor):
    first = open_editor(server)
    first.change_board(title="<i>Mine</i>")
    first.type({(0, 0): 1})
    first.reload()
    expect(first.button("Undo")).to_be_enabled()
    while len(DraftStore().all()[0]["clues"]) < 1:
        first.page.wait_for_timeout(20)
    second = open_editor(server)  # as in another browser
    second.type({(2, 2): 2})
    expect(first.cell((2, 2))).to_have_text("2")
    second.page.close()
    server.kill()
    server.wait()
    first.type({(4, 4): 3})
    expect(first.notice).to_contain_text("server does not answer")
    with running_editor(port=urlsplit(server.url).port) as again:
        third = open_editor(again, first.page.context.new_page())
        first.expect_report("draft")  # it has found the new server too
        while len(DraftStore().all()[0]["clues"]) < 3:
            third.page.wait_for_timeout(20)
    with running_editor() as elsewhere:
        fresh = open_editor(elsewhere)
        assert fresh.puzzle().clues == {(0, 0): 1, (2, 2): 2, (4, 4): 3}
        fresh.button("Drafts").click()
        fresh.button("New Cave").click()
        fresh.button("Drafts").click()
        fresh.page.get_by_role("button", name="<i>Mine</i>").click()
        assert len(fresh.puzzle().clues) == 3


def test_an_input_leads_back_to_its_changes_and_is_never_written(open_editor, tmp_path):
    puzzle = nk.bank()[0].replace(title="</script><b>")
    nk.write(puzzle, tmp_path / "mine.jsonl")
    with running_editor(tmp_path / "mine.jsonl") as server:
        setter = open_editor(server)
        setter.type({(0, 0): 9})
        while not DraftStore().all():
            setter.page.wait_for_timeout(20)
    with running_editor(tmp_path / "mine.jsonl") as server:
        setter = open_editor(server)
        assert setter.puzzle().clues[0, 0] == 9
        expect(setter.page.locator(".caption h2")).to_have_text(puzzle.title)
        setter.button("Undo").click()
        assert [setter.puzzle()] == [puzzle] == list(nk.read(tmp_path / "mine.jsonl"))


def test_a_paste_spares_the_draft_before_it(server, open_editor):
    setter = open_editor(server, permissions=["clipboard-write"])
    setter.type({(0, 0): 1})
    setter.page.evaluate("navigator.clipboard.writeText('2 . .\\n. . 1')")
    setter.press("Control+v")
    expect(setter.notice).to_contain_text("Pasted as a new draft")
    setter.reload()
    assert setter.puzzle().grid == ("2 . .", ". . 1")
    setter.button("Drafts").click()
    expect(setter.page.get_by_role("button", name="Nurikabe 10×10")).to_contain_text("1 clue")
