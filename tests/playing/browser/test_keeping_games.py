"""No ordinary action loses a game."""

import pytest
from playwright.sync_api import expect

from tests.playing.browser.player import Player, set_hidden
from tests.playing.samples import CAVE, NURIKABE

pytestmark = pytest.mark.browser
DEAF = "addEventListener('storage', event => event.stopImmediatePropagation())"


def second_tab(player):
    page = player.page.context.new_page()
    page.goto(player.page.url)
    return Player(page)


@pytest.mark.parametrize("script", ["", DEAF], ids=["listening", "frozen"])
def test_a_stale_tab_does_not_overwrite_a_newer_game(play, script):
    first = play(CAVE, prepare=lambda page: page.add_init_script(script or ";"))
    second = second_tab(first)
    second.press("h", "h")
    marks = second.marks()
    second.page.close()
    if not script:
        expect(first.button("Hint (1)")).to_be_visible()
    set_hidden(first.page, True)
    first.reload()
    assert first.marks() == marks
    expect(first.button("Hint (1)")).to_be_visible()


def test_if_both_tabs_have_moved_the_others_board_is_one_undo_away(play):
    first = play(CAVE, prepare=lambda page: page.add_init_script(DEAF))
    second = second_tab(first)
    second.press("h")
    first.page.wait_for_function("Object.values(localStorage).join().includes('\"hintsUsed\":1')")
    marks = second.marks()
    second.page.close()
    first.click((3, 0))
    assert first.marks()[3] == "#????"
    first.button("Undo").click()
    assert first.marks() == marks
    expect(first.button("Hint (2)")).to_be_visible()


def test_an_unfinished_game_is_listed_and_is_resumed_when_dealt(visit, full_game):
    player = visit(full_game)
    player.button("Cave").click()
    player.press("h")
    puzzle, marks = player.puzzle(), player.marks()
    player.page.evaluate("Math.random = () => 0.999")  # which deals the last two by turns
    player.button("New Puzzle").dblclick()
    if player.puzzle() != puzzle:
        expect(player.button("Go back")).to_be_visible()
        player.press("p", "p")
        player.reload()
        player.button("Unfinished games").click()
        (entry,) = player.page.locator("dialog .games button").all()
        expect(entry).to_contain_text("Cave, level 1")
        entry.click()
    assert (player.puzzle(), player.marks()) == (puzzle, marks)

    player.page.evaluate("let turn = 0; Math.random = () => (turn++ * 0.381966) % 1")
    player.press("n")
    for _ in range(80):
        if player.button("Hint (2)").count():
            break
        player.press("n")
    assert (player.puzzle(), player.marks()) == (puzzle, marks)
    games = player.page.evaluate("Object.keys(localStorage).filter(k => k.includes('game/cave'))")
    assert len(games) == 1


def test_a_restart_keeps_the_time_of_the_solve(play):
    player = play(NURIKABE, prepare=lambda page: page.clock.pause_at(0))
    player.page.clock.run_for(65_000)
    player.solve()
    player.button("Restart").click()
    player.reload()
    expect(player.clock).to_have_text("0:00")
    expect(player.page.locator(".caption")).to_contain_text("best 1:05")


def test_a_store_that_fills_up_is_told_of(play):
    player = play(NURIKABE)
    player.click((1, 0))
    player.page.evaluate(
        """() => {
            for (let size = 1 << 22, n = 0; size; )
                try { localStorage[`filler${n++}`] = "x".repeat(size); } catch { size >>= 1; }
        }"""
    )
    player.click((1, 1))
    player.reload()
    assert player.marks()[1] == "##???"  # saved without its history
    player.page.evaluate("Storage.prototype.setItem = () => { throw new Error('full') }; 0")
    player.click((1, 2))
    expect(player.notice).to_contain_text("will not be kept")
    player.press("h")
    expect(player.page.locator(".caption")).to_contain_text("Not saved")


def test_a_slower_solve_in_another_tab_keeps_the_best_time(play):
    def prepare(page):
        page.add_init_script(DEAF)
        page.clock.pause_at(0)

    first = play(NURIKABE, prepare=prepare)
    second = second_tab(first)
    second.solve()
    second.button("Restart").click()
    second.page.close()
    first.page.clock.run_for(600_000)
    first.solve()
    first.reload()
    expect(first.page.locator(".caption")).to_contain_text("best 0:")


def test_another_tabs_save_leaves_a_hints_reason(play):
    first = play(CAVE)
    second = second_tab(first)
    first.press("h")
    expect(second.button("Hint (2)")).to_be_visible()
    first.page.evaluate("addEventListener('storage', () => (window.heard = true))")
    set_hidden(second.page, True)
    first.page.wait_for_function("window.heard")
    expect(first.notice).to_contain_text("· easy")
