"""What a new player meets, on a desk and on a phone."""

import pytest
from playwright.sync_api import expect

import nurikave as nk
from tests.playing.browser.player import PHONE, PHONE_ON_ITS_SIDE, cells_holding
from tests.playing.samples import CAVE, NURIKABE, hard_puzzles, solution_of
from tests.support import puzzle_of

pytestmark = pytest.mark.browser
SMALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}


def tap_anyway(player, name):
    """A button that is marked disabled."""
    player.button(name).click(force=True)


def test_the_last_hints_reason_stays_under_solved(play):
    player = play(NURIKABE)
    while "Solved" not in player.notice.inner_text():
        player.press("h")
    expect(player.notice).to_contain_text("wall. Done in")
    assert player.cells_with("light=target")


def test_the_board_keeps_its_size_and_a_long_hint_shows_that_it_scrolls(play):
    player = play(hard_puzzles("nurikabe")[-1], **SMALL_PHONE)
    box, clipped = player.board.bounding_box(), 0
    while "Solved" not in player.notice.inner_text():
        player.press("h")
        assert player.board.bounding_box() == box
        words = player.notice.locator("> div")
        is_cut = words.evaluate("node => node.scrollHeight > node.clientHeight + 8")
        assert is_cut == (player.notice.get_attribute("data-clipped") is not None)
        clipped += is_cut
    assert clipped


def test_a_quick_pan_reaches_the_edge_and_the_page_says_how(play):
    player = play(*nk.bank(size=12, count=1, seed=1), **PHONE)
    for _ in range(2):
        player.button("Zoom in").tap()
    expect(player.notice).to_contain_text("two fingers")
    width, (_, y) = player.board.bounding_box()["width"], player.centre((6, 6))
    player.touch(*([(x, y), (x + 60, y)] for x in (300, 300, 200, 100, 10)))
    box = player.board.bounding_box()
    assert box["width"] == pytest.approx(width, abs=13)
    assert box["x"] + box["width"] <= 375


def test_a_tap_that_slips_marks_one_cell(play):
    player = play(NURIKABE, **PHONE)
    (left, y), (right, _) = player.centre((1, 0)), player.centre((1, 1))
    border = (left + right) / 2
    player.touch([(border - 2, y)], [(border + 1, y)], [(border + 3, y)])
    assert player.marks()[1] == "#????"


def test_help_has_solved_examples_and_stops_the_clock(play):
    player = play(NURIKABE, prepare=lambda page: page.clock.pause_at(0))
    expect(player.notice).to_contain_text("islands touch only at corners")
    player.press("?")
    expect(player.page.get_by_role("dialog").get_by_role("img")).to_have_count(2)
    player.page.clock.run_for(10_000)
    player.press("Escape")
    expect(player.board).to_be_focused()
    player.page.clock.run_for(5_500)
    expect(player.clock).to_have_text("0:05")


def test_letter_keys_on_a_russian_layout_and_after_the_menu(play):
    player = play(NURIKABE, CAVE)
    menu = player.page.get_by_role("combobox")
    menu.focus()
    menu.select_option(index=1)
    player.press("ArrowDown", "s")
    assert player.marks()[1] == "#????"
    for key, mark in (
        ({"key": "в", "code": "KeyD"}, "."),
        (
            {"key": "я", "code": "KeyZ", "ctrlKey": True},
            "#",
        ),
    ):
        player.board.dispatch_event("keydown", key)
        assert player.marks()[1][0] == mark
    menu.focus()
    player.press("d")
    assert player.marks()[1][0] == "."


def test_the_cursor_shows_after_a_hint_by_mouse(play):
    player = play(NURIKABE)
    player.button("Hint").click()
    expect(player.board.locator("[data-cursor]")).to_have_css("outline-style", "double")


def test_a_spent_hint_and_a_locked_level_say_why(visit, full_game):
    player = visit(full_game)
    player.button("Cave").click()
    tap_anyway(player, "Level 3, locked until you solve level 2")
    expect(player.notice).to_contain_text("Solve level 2 to open it")
    for _ in range(3):
        player.press("h", "Control+z")
    tap_anyway(player, "Hint (0)")
    expect(player.notice).to_contain_text("No hints left")


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desk", "phone"])
def test_a_setters_titles_are_whole_and_the_set_has_an_ending(play, device):
    title = "A walk along the shore at low tide, part two"
    player = play(NURIKABE.replace(title=title), CAVE.replace(title=1984), **device)
    heading = player.page.locator(".caption h2")
    is_whole = (
        "node => node.scrollWidth <= node.clientWidth && node.scrollHeight <= node.clientHeight"
    )
    assert heading.evaluate(is_whole)
    player.solve()
    player.button("Next puzzle").last.click()
    expect(heading).to_have_text("1984")
    player.solve()
    expect(player.notice).to_contain_text("all 2 puzzles are solved")


def test_walls_alone_are_told_when_a_clue_sees_too_much(play):
    player = play(CAVE, **SMALL_PHONE)
    walls = cells_holding("#", solution_of(CAVE))
    left_out = next(cell for cell in walls if cell[0] == 0)
    player.click(*(cell for cell in walls if cell != left_out))
    rest = tuple(row.replace("?", ".") for row in player.marks())
    too_much = next(each for each in nk.mistakes(CAVE, rest) if each.rule == "sees-too-much")
    expect(player.notice).to_contain_text(too_much.message)
    assert player.cells_with("mistake") == set()
    player.press("+")
    expect(player.notice).to_contain_text(too_much.message)


def test_help_stays_on_the_narrowest_screens(visit, full_game):
    player = visit(full_game, **PHONE)
    for width, height in (320, 568), (568, 320), (667, 375):
        player.page.set_viewport_size({"width": width, "height": height})
        expect(player.button("Help")).to_be_in_viewport(ratio=0.99)


def test_walls_alone_are_told_of_an_island_with_no_number(play):
    position = ["2_##_", "###2#", "#1#_#", "#####", "#3__#"]
    clues = " / ".join(" ".join(c if c.isdigit() else "." for c in row) for row in position)
    player = play(puzzle_of("nurikabe", clues))
    expect(player.notice).to_contain_text("Every island holds one number")
    player.click(*cells_holding("#", position))
    expect(player.notice).to_contain_text("The island at R1C5 has no number.")
    player.button("Check").click()
    expect(player.notice).to_contain_text("The island at R1C5 has no number.")


def test_a_drag_past_the_edge_of_a_zoomed_board_marks_only_what_is_in_view(play):
    player = play(*nk.bank(size=12, count=1, seed=1))
    blank = player.marks()
    player.press("+", "+", "+")
    view = player.page.locator(".viewport").bounding_box()
    right = view["x"] + view["width"]
    first = next(cell for cell in cells_holding("?", blank) if cell[0] > 4 and cell[1] > 4)
    x, y = player.centre(first)
    player.page.mouse.move(x, y)
    player.page.mouse.down()
    player.page.mouse.move(right + 200, y, steps=30)
    player.page.mouse.up()
    lefts = player.read("cell.getBoundingClientRect().left")
    walls = cells_holding("#", player.marks())
    assert len(walls) > 1
    assert max(lefts[row][col] for row, col in walls) < right < lefts[0][-1]


def test_a_tap_does_not_flash_the_board(play):
    player = play(NURIKABE, **PHONE)
    assert player.read("getComputedStyle(cell).webkitTapHighlightColor")[0][0] == "rgba(0, 0, 0, 0)"


@pytest.mark.parametrize("phone", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])
def test_a_long_title_opens_in_full_and_leaves_room_for_the_result(play, phone):
    title = "A very long title that goes on " * 8 + "and ends"
    player = play(NURIKABE.replace(title=title), **phone)
    player.page.locator(".caption h2").tap()
    expect(player.page.locator("dialog .whole-title")).to_have_text(title)
    player.press("Escape")
    player.tap(*cells_holding("#", solution_of(NURIKABE)))
    expect(player.notice.get_by_text("Solved!")).to_be_in_viewport(ratio=0.99)


def test_the_rules_explain_a_question_mark_where_there_is_one(play):
    player = play(puzzle_of("nurikabe", "? . 1"), NURIKABE)
    expect(player.notice).to_contain_text("A ? stands for any number.")
    player.press("n")
    expect(player.notice).not_to_contain_text("stands for")


def test_a_puzzle_with_no_wall_opens_unsolved(play):
    player = play(puzzle_of("nurikabe", "4 . / . ."))
    expect(player.notice).to_contain_text("How to play")
    player.button("Check").click()
    player.expect_solved()
