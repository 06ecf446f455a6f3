import json
import re

import pytest
from playwright.sync_api import expect

import nurikave as nk
from nurikave.editing.store import DraftStore
from nurikave.kinds import KINDS
from tests.editing.server import running_editor
from tests.playing.browser.player import PHONE, cells_holding

pytestmark = pytest.mark.browser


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
    counted = nk.count(setter.puzzle(), per_cell=True)
    expect(setter.notice).to_contain_text(f"Several solutions: {counted.count}")
    shares = [walls / counted.count for row in counted.wall_counts for walls in row]
    shown = setter.board.locator("[data-share]").evaluate_all("a => a.map(c => c.dataset.share)")
    assert shown == [f"{int(100 * share + 0.5)}%" for share in shares if 0 < share < 1]
    setter.type({(0, 1): 2})
    setter.expect_report("impossible")
    expect(setter.board.locator("[data-share]")).to_have_count(0)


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
    setter.change_board(rows=8)
    expect(setter.notice).to_contain_text("2 clues fell off")
    setter.expect_saved()
    setter.reload()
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
    link = "https://puzz.link/p?cave/6/6/3zu"
    setter.page.get_by_label("A link or a grid").fill(f"{link}\n{link}")
    setter.button("Read it").click()
    expect(setter.page.get_by_role("alert")).to_contain_text("several puzzles. Paste one at a time")
    setter.page.get_by_label("A link or a grid").fill(link)
    setter.button("Read it").click()
    setter.expect_report("multiple")
    setter.button("Export").click()
    setter.button("Copy puzz.link").click()
    expect(setter.page.get_by_label("The text")).to_have_value(link)
    expect(setter.page.get_by_role("alert")).to_contain_text("has several solutions")
    setter.press("Escape")
    setter.button("Lock").click()
    setter.button("Finish").click()
    setter.button("Easy").click()
    setter.expect_report("unique", "Unique: easy")
    assert setter.puzzle().clues[0, 0] == 3
    setter.button("Export").click()
    setter.button("Copy Penpa link").click()
    expect(setter.page.get_by_label("The text")).to_be_visible()
    expect(setter.page.get_by_role("alert")).to_be_hidden()
    assert nk.parse(setter.page.get_by_label("The text").input_value()) == setter.puzzle()
    with setter.page.expect_download() as download:
        setter.button("Save Record").click()
    assert nk.parse(download.value.path().read_bytes()) == setter.puzzle()


def test_an_input_leads_back_to_its_changes_and_is_never_written(open_editor, tmp_path):
    puzzle = nk.bank()[0].replace(title="</script><b>")
    nk.write(puzzle, tmp_path / "mine.jsonl")
    with running_editor(tmp_path / "mine.jsonl") as server:
        setter = open_editor(server)
        setter.type({(0, 0): 9})
        setter.expect_saved()
    with running_editor(tmp_path / "mine.jsonl") as server:
        setter = open_editor(server)
        assert setter.puzzle().clues[0, 0] == 9
        expect(setter.page.locator(".caption h2")).to_have_text(puzzle.title)
        setter.button("Back to the input").click()
        assert [setter.puzzle()] == [puzzle] == list(nk.read(tmp_path / "mine.jsonl"))


def test_a_paste_spares_the_draft_before_it(server, open_editor):
    setter = open_editor(server, permissions=["clipboard-write"])
    setter.type({(0, 0): 1})
    setter.page.evaluate("navigator.clipboard.writeText('2 . .\\n. . 1')")
    setter.press("Control+v")
    expect(setter.notice).to_contain_text("Pasted as a new draft")
    setter.expect_saved()
    setter.reload()
    assert setter.puzzle().grid == ("2 . .", ". . 1")
    setter.press("Control+z")
    setter.expect_clues({(0, 0): 1})
    setter.press("Control+y")
    setter.expect_clues({(0, 0): 2, (1, 2): 1})
    assert len(DraftStore().all()) == 2


def test_no_edit_elsewhere_removes_a_locked_clue(server, open_editor):
    setter = open_editor(server)
    setter.type({(9, 9): 3})
    setter.press("l")
    setter.change_board(symmetry=True)
    setter.press_at((0, 0), "Backspace")
    setter.expect_clues({(9, 9): 3})
    setter.press("4", "Backspace")
    expect(setter.notice).to_contain_text("The 3 at R10C10 is locked, so it stays")
    setter.change_board(rows=5)
    expect(setter.page.get_by_role("alert")).to_contain_text("would fall off: the 3 at R10C10")
    setter.expect_clues({(9, 9): 3})


def test_resizing_a_symmetric_board_keeps_its_pairs(server, open_editor):
    setter = open_editor(server)
    setter.change_board(rows=7, columns=7, symmetry=True)
    setter.type({(1, 1): 2, (3, 1): 3, (3, 3): 4, (5, 2): 5})
    for rows, columns in (9, 11), (7, 7), (8, 7), (8, 8), (7, 8), (7, 7):
        setter.change_board(rows=rows, columns=columns)
        puzzle = setter.puzzle()
        assert nk.transform(puzzle, 2).clues.keys() == puzzle.clues.keys()
        assert sorted(filter(None, puzzle.clues.values())) == [2, 3, 4, 5]


def test_a_number_takes_digits_while_its_caret_shows(server, open_editor):
    setter = open_editor(server)
    setter.page.clock.install()
    caret = setter.page.locator(".editor[data-typing]")
    setter.type({(0, 0): 1})
    setter.page.clock.fast_forward(10_000)
    expect(caret).to_be_visible()
    expect(setter.button("5")).to_have_text("15")
    setter.press("5")
    expect(caret).to_be_hidden()
    setter.press_at((2, 2), "2")
    setter.press("Enter", "3")
    setter.expect_clues({(0, 0): 15, (2, 2): 3})
    setter.press(*["Control+z"] * 3)
    setter.expect_clues({})
    setter.change_board(kind="cave", rows=7, columns=7)
    setter.type({(0, 0): 14})
    expect(setter.notice).to_contain_text("14 is too large: no clue on this board is over 13")
    setter.press("Delete")
    expect(setter.button("1")).to_have_attribute("title", re.compile("With 1 here"))
    setter.type({(0, 1): 2})
    setter.cell((0, 0)).click()
    expect(setter.button("1")).to_have_attribute("title", "No 1 fits here")
    setter.type({(0, 1): 13})
    setter.cell((0, 0)).click()
    expect(setter.button("1")).to_have_attribute("title", "No 1 fits here, but 10 does")


def test_on_a_zoomed_board_a_swipe_pans_and_a_held_clue_moves(server, open_editor):
    setter = open_editor(server, **PHONE)
    setter.change_board(rows=17, columns=17)
    setter.type({(8, 8): 3})
    setter.button("Zoom in").tap()
    setter.button("Zoom in").tap()
    setter.page.clock.install()
    setter.page.clock.pause_at(2**32)
    x, y = setter.centre((8, 8))
    setter.touch([(x, y)], [(x - 30, y)], [(x - 60, y)])
    assert setter.puzzle().clues == {(8, 8): 3} and setter.centre((8, 8)) == (x - 60, y)
    frames = [setter.centre((8, 8))], [setter.centre((9, 9))]
    setter.touch(*frames, rest=lambda: setter.page.clock.run_for(500))
    setter.expect_clues({(9, 9): 3})


def test_finish_says_that_time_ran_out_and_goes_on(open_editor):
    with running_editor("--timeout", 0.001) as server:
        setter = open_editor(server)
        setter.change_board(rows=30, columns=30)
        setter.button("Finish").click()
        setter.button("Medium").click()
        dialog = setter.page.get_by_role("dialog")
        expect(dialog).to_contain_text("Time ran out after 0.001 s")
        expect(dialog).not_to_contain_text("lock")
        setter.button("Look for 0.002 s more").click()
        expect(dialog).to_contain_text("Time ran out after 0.002 s")
