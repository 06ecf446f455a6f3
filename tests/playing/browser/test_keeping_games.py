"""No ordinary action loses a game."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.playing.browser.player import second_tab, set_hidden
from tests.playing.samples import CAVE, NURIKABE

pytestmark = pytest.mark.browser
RELEASED = Path(__file__).parents[2] / "released"
DEAF = "addEventListener('storage', event => event.stopImmediatePropagation())"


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


def test_an_unfinished_fresh_board_is_listed_and_goes_on(visit, full_game):
    player = visit(full_game)
    player.button("Cave").click()
    player.press("h")
    puzzle, marks = player.puzzle(), player.marks()
    player.press(*"nnn")
    expect(player.button("Go back")).to_be_visible()
    player.reload()
    (entry,) = unfinished_games(player).get_by_role("button", name="Level 1").all()
    entry.click()
    assert (player.puzzle(), player.marks()) == (puzzle, marks)
    expect(player.button("Hint (2)")).to_be_visible()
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


def test_a_paused_clock_stands_still_in_every_window(play):
    first = play(NURIKABE, prepare=lambda page: page.clock.pause_at(0))
    first.click((1, 0))
    second = second_tab(first)
    first.page.clock.run_for(5_000)
    first.press("p")
    expect(second.notice).to_contain_text("Paused")
    first.page.clock.run_for(60_000)
    set_hidden(second.page, True)
    first.reload()
    expect(first.clock).to_have_text("0:05")


def test_a_reload_opens_the_tabs_own_puzzle(play):
    first = play(NURIKABE, CAVE)
    second = second_tab(first)
    second.press("n")
    first.reload()
    second.reload()
    assert [first.puzzle().kind, second.puzzle().kind] == ["nurikabe", "cave"]


def test_a_solve_with_a_hint_is_no_best_time(play):
    player = play(NURIKABE)
    player.press("h")
    player.solve()
    player.button("Restart").click()
    expect(player.page.locator(".caption")).not_to_contain_text("best")


def unfinished_games(player):
    player.button("Unfinished games").click()
    return player.page.locator("dialog .game")


def test_a_restarted_game_is_not_unfinished(visit, full_game):
    player = visit(full_game)
    player.press("h")
    player.button("Restart").click()
    player.press("n")
    expect(player.button("Go back")).to_have_count(0)
    expect(unfinished_games(player)).to_have_count(0)


@pytest.mark.parametrize(("presses", "left"), [(["Discard"], 0), (["Discard", "Keep"], 1)])
def test_an_unfinished_game_can_be_discarded(visit, full_game, presses, left):
    player = visit(full_game)
    blank = player.marks()
    player.press("h")
    expect(unfinished_games(player)).to_have_count(1)
    for name in presses:
        player.button(name).click()
    player.press("Escape")
    expect(player.page.locator("dialog")).to_have_count(0)
    player.reload()
    assert (player.marks() != blank) == bool(left)
    expect(unfinished_games(player)).to_have_count(left)


@pytest.mark.parametrize(("release", "level", "unfinished"), [("a0b2d80", 3, 2), ("b8358fb", 8, 4)])
def test_the_full_game_of_a_release_opens_whole(visit, full_game, release, level, unfinished):
    saved = json.loads((RELEASED / release / "full-game-saves.json").read_text("utf-8"))
    player = visit(full_game, stored=saved, prepare=lambda page: page.clock.pause_at(0))
    games = {key: json.loads(entry) for key, entry in saved.items() if "/game/" in key}
    dealt = json.loads(saved[f"nurikave/1/deal/cave-{level}"])
    last = games[f"nurikave/1/game/{dealt['key']}/{dealt['symmetry']}"]
    assert "".join(player.marks()) == last["marks"]
    expect(player.page.locator(".caption")).to_contain_text(f"Level {level}")
    expect(player.button("Hint (1)")).to_be_visible()
    assert player.clock.inner_text() == f"0:{int(last['seconds']):02}" != "0:00"
    levels = player.page.get_by_role("button", name="Level ")
    expect(levels.and_(player.page.locator(":not([aria-disabled])"))).to_have_count(level)
    player.button("Level 1, solved").click()
    player.expect_solved()

    for left in range(unfinished, 0, -1):
        entries = unfinished_games(player)
        expect(entries).to_have_count(left)
        entries.last.get_by_role("button").first.click()
        assert "".join(player.marks()) in [game["marks"] for game in games.values()]
        player.press("h")
        player.solve()
