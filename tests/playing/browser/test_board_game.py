"""Hints, check, the clock, saved games and the choice of puzzles."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import nurikave as nk
from nurikave.playing.game_page import puzzles_page
from nurikave.symmetry import canonical_form
from tests.playing.browser.player import cells_holding, set_hidden
from tests.playing.samples import CAVE, HOSTILE_NAME, NURIKABE, solution_of

pytestmark = pytest.mark.browser
each_kind = pytest.mark.parametrize("puzzle", [NURIKABE, CAVE], ids=lambda puzzle: puzzle.kind)


def first_unclued_open_cell(puzzle):
    return next(c for c in cells_holding(".", solution_of(puzzle)) if c not in puzzle.clues)


@each_kind
def test_mistakes_show_as_the_referee_has_them_and_clues_get_done(play, puzzle):
    player = play(puzzle)
    seen_broken = seen_done = False
    for cell in [*cells_holding("#", solution_of(puzzle))[1:], first_unclued_open_cell(puzzle)]:
        player.click(cell)
        marks = player.marks()
        broken = {cell for mistake in nk.mistakes(puzzle, marks) for cell in mistake.cells}
        assert player.cells_with("mistake") == broken
        assert player.cells_with("done") <= set(puzzle.clues)
        seen_broken |= bool(broken)
        seen_done |= bool(player.cells_with("done"))
    assert seen_broken and seen_done


def test_check_marks_wrong_walls_and_dots_until_the_next_move(play):
    player = play(NURIKABE)
    wrong_dot, right_wall, next_wall, *_ = cells_holding("#", solution_of(NURIKABE))
    wrong_wall = first_unclued_open_cell(NURIKABE)
    player.click(wrong_wall, right_wall, wrong_dot, wrong_dot)
    player.press("c")
    assert player.cells_with("wrong") == {wrong_wall, wrong_dot}
    player.click(next_wall)
    assert player.cells_with("wrong") == set()


@each_kind
def test_a_hint_takes_back_a_wrong_mark_and_then_gives_the_engines_step(play, puzzle):
    player = play(puzzle)
    blank = player.marks()
    player.click(first_unclued_open_cell(puzzle))
    player.press("h")
    assert player.marks() == blank
    player.press("h")
    step = nk.hint(puzzle).step
    expect(player.notice).to_contain_text(step.reason)
    assert player.cells_with("light=target") == {*step.wall, *step.open}
    assert player.cells_with("light=support") >= set(step.support)
    assert "".join(player.marks()).count("?") == "".join(blank).count("?") - len(
        step.wall + step.open
    )


def test_cave_allows_three_hints_whatever_is_tried(play):
    player = play(CAVE)
    blank = player.marks()
    player.press(*"hhh")
    player.button("Replay").click()
    player.reload()
    player.press("h")
    expect(player.notice).to_contain_text("No hints left")
    assert player.marks() == blank


def test_the_clock_stops_on_pause_while_hidden_and_when_solved(play):
    player = play(NURIKABE, prepare=lambda page: page.clock.pause_at(0))
    page = player.page

    def after_ten_seconds(shown):
        page.clock.run_for(10_000)
        expect(player.clock).to_have_text(shown)

    after_ten_seconds("0:10")
    player.press("p", "ArrowDown", "s", "h")
    after_ten_seconds("0:10")
    assert cells_holding("#", player.marks()) == []
    expect(player.cell((0, 4))).to_have_css("color", "rgba(0, 0, 0, 0)")
    player.reload()
    player.button("Resume").click()
    after_ten_seconds("0:20")
    set_hidden(page, True)
    after_ten_seconds("0:20")
    set_hidden(page, False)
    after_ten_seconds("0:30")
    player.reload()
    player.solve()
    after_ten_seconds("0:30")


def test_a_reload_keeps_the_puzzle_its_marks_and_their_history(play):
    player = play(NURIKABE, CAVE)
    player.click((1, 4))
    player.press("n")
    player.click((1, 0), (1, 1))
    player.reload()
    assert (player.puzzle(), player.marks()[1]) == (CAVE, "##???")
    player.button("Undo").click()
    assert player.marks()[1] == "#????"
    player.page.get_by_role("combobox").select_option(index=0)
    assert (player.puzzle(), player.marks()[1]) == (NURIKABE, "????#")


def test_a_game_that_a_setters_page_saved_goes_on(play):
    release = Path(__file__).parents[2] / "released" / "a0b2d80"
    saved = json.loads((release / "saved-games.json").read_text("utf-8"))
    player = play(*nk.read(release / "records.jsonl"), stored=saved)
    (game,) = [json.loads(entry) for key, entry in saved.items() if "/game/" in key]
    assert "".join(player.marks()) == game["marks"]
    player.button("Undo").click()
    assert "".join(player.marks()) == game["past"][-1]


DAMAGE = [
    "{not json",
    "null",
    json.dumps({"format": 2, "marks": "?" * 25}),
    json.dumps({"format": 1, "marks": "#" * 25, "past": [3], "seconds": "x", "index": -7.5}),
]


def test_damaged_saves_are_ignored(play):
    player = play(NURIKABE, CAVE)
    blank = player.marks()
    for damage in DAMAGE:
        player.click((1, 0))
        set_hidden(player.page, True)
        player.page.evaluate(
            """text => {
                for (const key of Object.keys(localStorage)) localStorage[key] = text;
                Storage.prototype.setItem = () => {}; // or the page mends them as it closes
            }""",
            damage,
        )
        player.reload()
        assert player.marks() == blank
        expect(player.button("Undo")).to_be_disabled()
        expect(player.clock).not_to_contain_text("NaN")


def test_without_storage_the_page_says_so_and_plays_on(play):
    refuse = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no') } })"
    player = play(NURIKABE, CAVE, prepare=lambda page: page.add_init_script(refuse))
    expect(player.notice).to_contain_text("will not be kept")
    player.click((1, 0))
    player.press("n", "n")
    assert player.marks()[1] == "#????"


def test_names_stay_text(play):
    player = play(NURIKABE.replace(id=HOSTILE_NAME), CAVE.replace(title=HOSTILE_NAME))
    for _ in range(2):
        expect(player.page.locator(".caption h2")).to_have_text(HOSTILE_NAME)
        player.press("n")
    assert player.page.locator("img").count() == 0
    assert play(CAVE.replace(id=HOSTILE_NAME)).page.title() == HOSTILE_NAME


def test_a_setters_title_shows_as_text_and_leaves_the_buttons_room(visit):
    html = puzzles_page([NURIKABE, CAVE], title=HOSTILE_NAME, timeout=60, jobs=1)
    page = visit(html, viewport={"width": 360, "height": 640}).page
    expect(page.locator("h1")).to_have_text(HOSTILE_NAME)
    assert page.title() == HOSTILE_NAME
    assert page.locator("h1").bounding_box()["height"] < 40
    expect(page.locator("header button").last).to_be_in_viewport(ratio=1)


def test_the_theme_follows_the_system_until_the_player_chooses(play):
    player = play(NURIKABE, color_scheme="dark")
    expect(player.page.locator(".app")).to_have_css("color-scheme", "dark")
    player.button("Light or dark").click()
    player.reload()
    expect(player.page.locator(".app")).to_have_css("color-scheme", "light")


def test_the_full_game_is_under_a_megabyte_and_a_half(full_game):
    assert len(full_game.encode()) < 1_500_000


def test_the_full_game_deals_the_bank_turned_and_mirrored(visit, full_game):
    player = visit(full_game)
    bank = nk.bank(difficulty="medium", size=8)
    forms = {canonical_form(puzzle)[0] for puzzle in bank}
    player.button("Medium 8×8").click()
    expect(player.page.locator(".caption")).to_contain_text(f"0 of {len(bank)} solved")
    dealt = []
    for _ in range(12):
        player.press("n")
        dealt.append(player.puzzle())
    assert {canonical_form(puzzle)[0] for puzzle in dealt} <= forms
    assert not set(dealt) <= set(bank)
    player.press("h")
    marks = player.marks()
    player.press("n")
    player.button("Go back").click()
    player.reload()
    assert (player.puzzle(), player.marks()) == (dealt[-1], marks)


def test_each_cave_level_is_unlocked_by_solving_the_one_before(visit, full_game):
    player = visit(full_game)
    player.button("Cave").click()
    expect(player.button("Level 2, locked until you solve level 1")).to_be_disabled()
    first, blank = player.puzzle(), player.marks()
    player.solve()
    player.button("Replay").click()
    assert (player.puzzle(), player.marks()) == (first, blank)
    player.button("New Puzzle").click()
    assert canonical_form(player.puzzle())[0] != canonical_form(first)[0]
    player.reload()
    player.button("Level 2").click()
    assert (player.puzzle().kind, player.puzzle().rows) == ("cave", 6)
    expect(player.button("Level 3, locked until you solve level 2")).to_be_disabled()
    player.solve()
    player.button("Play level 3").click()
    assert player.puzzle().rows == 7
