"""Mouse, keys and touch."""

import pytest
from playwright.sync_api import expect

import nurikave as nk
from tests.playing.browser.player import PHONE, PHONE_ON_ITS_SIDE, cells_holding
from tests.playing.samples import CAVE, NURIKABE, solution_of

pytestmark = pytest.mark.browser
each_kind = pytest.mark.parametrize("puzzle", [NURIKABE, CAVE], ids=lambda puzzle: puzzle.kind)
ROW = 1  # has no clue in either sample


@each_kind
def test_solving_by_mouse(play, puzzle):
    player = play(puzzle)
    *walls, last = cells_holding("#", solution_of(puzzle))
    player.click(*walls)
    expect(player.notice).not_to_contain_text("Solved")
    player.click(last)
    player.expect_solved()
    player.click(last)
    assert last in cells_holding("#", player.marks())


@each_kind
def test_solving_by_keys(play, puzzle):
    player = play(puzzle)
    for row in solution_of(puzzle):
        for mark in row:
            player.press(*["s"] * (mark == "#"), "ArrowRight")
        player.press("ArrowDown", *["ArrowLeft"] * puzzle.cols)
    player.expect_solved()


@each_kind
def test_solving_by_touch(play, puzzle):
    player = play(puzzle, **PHONE)
    player.tap(*cells_holding("#", solution_of(puzzle)))
    player.expect_solved()


@pytest.mark.parametrize(("puzzle", "right"), [(NURIKABE, ".?."), (CAVE, ".#?")])
def test_clicks_cycle(play, puzzle, right):
    player = play(puzzle)
    for button, marks in ("left", "#.?"), ("right", right):
        for mark in marks:
            player.click((ROW, 0), button=button)
            assert player.marks()[ROW][0] == mark


def test_nurikabe_drags(play):
    player = play(NURIKABE)
    player.click((ROW, 2), button="right")
    player.drag((ROW, 0), (ROW, 4))
    assert player.marks()[ROW] == "##.##"
    player.drag((ROW, 4), (ROW, 3))
    assert player.marks()[ROW] == "##.??"
    player.drag((0, 4), (ROW, 4), (ROW, 0))
    assert player.marks()[ROW] == "##..."
    player.press("Control+z")
    assert player.marks()[ROW] == "##.??"


def test_a_cave_drag_paints_what_its_first_cell_became(play):
    player = play(CAVE)
    for first, last, row in (0, 3, "####?"), (2, 4, "##..."), (3, 1, "#???."):
        player.drag((ROW, first), (ROW, last))
        assert player.marks()[ROW] == row


@pytest.mark.parametrize(("puzzle", "after_c"), [(NURIKABE, "?"), (CAVE, ".")])
def test_each_key_marks(play, puzzle, after_c):
    player = play(puzzle)
    player.press("ArrowDown")
    keys = "Space Enter Space w d 1 2 S Backspace Control+z Control+y c".split()  # noqa: SIM905
    for key, mark in zip(keys, f"#.?#.#.#?#?{after_c}", strict=True):
        player.press(key)
        assert player.marks()[ROW][0] == mark, key
    player.press("s", "Shift+ArrowRight", "Shift+ArrowRight", "d", "Shift+ArrowRight")
    assert player.marks()[ROW] == "##..?"


def test_space_plays_on_after_a_click_on_a_button(play):
    player = play(NURIKABE)
    player.click((ROW, 0))
    player.button("Undo").click()
    player.press("Space")
    assert player.marks()[ROW] == "#????"


def test_the_wall_and_dot_buttons_choose_what_a_tap_does(play):
    player = play(NURIKABE, **PHONE)
    for tool, marks in ("Dot", ".?."), ("Wall", "#?#"):
        player.button(tool).tap()
        expect(player.button(tool)).to_have_attribute("aria-pressed", "true")
        for mark in marks:
            player.tap((ROW, 0))
            assert player.marks()[ROW][0] == mark


def test_a_finger_draws_and_does_not_scroll(play):
    player = play(NURIKABE, **PHONE)
    player.page.add_style_tag(content="body { height: 300vh }")
    player.touch(*([player.centre((row, 1))] for row in (3, 2, 1)))
    assert cells_holding("#", player.marks()) == [(1, 1), (2, 1), (3, 1)]
    assert player.page.evaluate("scrollY") == 0


@pytest.mark.parametrize("phone", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "sideways"])
def test_a_large_board_fits_a_phone_and_two_fingers_zoom_and_pan(play, phone):
    player = play(*nk.bank(size=12, count=2, seed=1), **phone)
    blank, fitted = player.marks(), player.board.bounding_box()
    for part in player.board, player.notice, player.button("Hint"), player.button("Zoom in"):
        expect(part).to_be_in_viewport(ratio=0.99)
    x, y = player.centre((6, 6))
    player.touch([(x - 30, y)], *([(x - reach, y), (x + reach, y)] for reach in (30, 45, 60)))
    zoomed = player.board.bounding_box()
    assert zoomed["width"] == pytest.approx(2 * fitted["width"], rel=0.05)
    assert player.centre((6, 6)) == pytest.approx((x, y), abs=8)
    player.touch(*([(x - 30, y + shift), (x + 30, y + shift)] for shift in (0, 25, 50)))
    assert player.board.bounding_box()["y"] == pytest.approx(zoomed["y"] + 50, abs=8)
    assert player.marks() == blank


def test_f_toggles_full_screen(play):
    player = play(NURIKABE)
    player.press("f")
    player.page.wait_for_function("document.fullscreenElement")
    player.press("f")
    player.page.wait_for_function("!document.fullscreenElement")


def test_a_screen_reader_hears_the_cursor_and_each_move(play):
    player = play(NURIKABE)
    player.press("ArrowDown", "s")
    expect(player.board).to_be_focused()
    expect(player.board).to_have_attribute("aria-activedescendant", "R2C1")
    expect(player.cell((1, 0))).to_have_accessible_name("R2C1, wall")
    player.press("ArrowRight", "s", "ArrowDown", "s", "ArrowLeft", "s")
    voice = player.page.get_by_role("status")
    expect(voice).to_contain_text("R3C1, wall, breaks a rule")
    expect(voice).to_contain_text("The 2×2 block at R2C1 is all wall.")
