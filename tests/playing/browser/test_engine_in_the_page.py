"""Fresh boards, hints from the player's own marks, links, and the puzzle of the day."""

import json
from datetime import datetime
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import nurikave as nk
from experiments.library.run import positions
from nurikave.formats.puzzlink import write
from nurikave.playing.game_page import full_game_page
from nurikave.referee.marks import with_open_clues
from nurikave.symmetry import canonical_form
from nurikave.web_assets import pack_board
from tests.playing.browser.player import cells_holding
from tests.playing.samples import AMBIGUOUS, CAVE, IMPOSSIBLE, NURIKABE, hard_puzzles
from tests.support import puzzle_of

pytestmark = pytest.mark.browser
HELD = """
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
        if (request.command !== "hint") return post.call(this, request);
        window.release = () => post.call(this, { ...request, seconds: window.seconds ?? 10 });
    };
"""


def key_of(puzzle):
    clues = (f"{cell},{clue or ''}" for cell, clue in pack_board(puzzle)["clues"])
    return f"{puzzle.kind}/{puzzle.rows}x{puzzle.cols}/{';'.join(clues)}"


def saves(entries):
    return {f"nurikave/1/{name}": json.dumps(e | {"format": 1}) for name, e in entries.items()}


def link_to(puzzle):
    return "#?" + write(puzzle).strip().partition("?")[2]


def caption(player):
    return player.page.locator(".caption")


def dealt(player, count):
    return [player.press("n") or player.puzzle() for _ in range(count)]


def test_each_new_cave_is_another_unique_board_of_its_level(visit, full_game):
    cleared = {f"cleared/cave-{level}": {"cleared": True} for level in range(1, 8)}
    player = visit(full_game, stored=saves(cleared))
    player.button("Cave").click()
    player.button("Level 8").click()
    boards = dealt(player, 8)
    assert len({canonical_form(board)[0] for board in boards}) == len(boards)
    for grade in map(nk.grade, boards):
        assert (grade.puzzle.rows, grade.tier) == (10, "hard") and grade.what_ifs >= 5
    player.reload()
    assert player.puzzle() == boards[-1]


def test_a_seed_gives_every_player_the_same_fresh_boards(visit):
    player = visit(full_game_page(seed=7))
    player.button("Cave").click()
    boards = [player.puzzle(), *dealt(player, 1)]
    player.reload()
    boards += dealt(player, 1)
    assert boards == [nk.generate("cave", level=1, seed=f"7/{count}") for count in (1, 2, 3)]


def test_a_fresh_board_that_was_solved_before_is_passed_over_however_it_is_turned(visit):
    boards = [nk.generate("cave", level=1, seed=f"7/{count}") for count in range(1, 6)]
    solved = {f"solved/{key_of(nk.transform(each, 5))}": {"solved": True} for each in boards[1:3]}
    player = visit(full_game_page(seed=7), stored=saves(solved | {"place": {"kind": "cave"}}))
    assert [player.puzzle(), *dealt(player, 2)] == [boards[0], *boards[3:]]


def test_nurikabe_deals_the_banks_unseen_puzzles_and_then_fresh_ones(visit, full_game):
    bank = nk.bank(difficulty="easy", size=5)
    seen = {f"seen/{key_of(each)}": {} for each in bank[3:60]}
    solved = {f"solved/{key_of(each)}": {"solved": True} for each in bank[60:]}
    player = visit(full_game, stored=saves(seen | solved))
    boards = [player.puzzle(), *dealt(player, 1)]
    player.reload()
    forms = [canonical_form(each)[0] for each in boards + dealt(player, 3)]
    assert set(forms[:3]) == {canonical_form(each)[0] for each in bank[:3]}
    assert not set(forms[3:]) & {canonical_form(each)[0] for each in bank}
    expect(caption(player)).to_contain_text("A fresh board")
    assert (player.puzzle().rows, nk.grade(player.puzzle()).tier) == (5, "easy")
    player.solve()


@pytest.mark.parametrize("kind", ["nurikabe", "cave"])
def test_a_hint_is_pythons_for_the_same_marks(play, kind):
    puzzles = hard_puzzles(kind)
    closed = [with_open_clues(each, positions(each, each.solution)[1]) for each in puzzles]
    games = {
        f"game/{key_of(each)}/0": {"marks": "".join(marks)}
        for each, marks in zip(puzzles, closed, strict=True)
    }
    player, tiers = play(*puzzles, stored=saves(games)), set()
    for puzzle, marks in zip(puzzles, closed, strict=True):
        if "Solved" not in player.notice.inner_text():
            player.press("h")
            step = nk.hint(puzzle, marks).step
            expect(player.notice).to_contain_text(step.reason)
            assert player.cells_with("light=target") == {*step.wall, *step.open}
            tiers.add(step.tier)
        player.press("n")
    assert "hard" in tiers


def test_hints_alone_finish_a_puzzle_and_each_quick_press_counts(play):
    player = play(hard_puzzles("nurikabe")[0], puzzle_of("nurikabe", "3 . ."))
    for _ in range(2):
        player.page.keyboard.type("h" * 48)
        player.settle()
        while "Solved" not in player.notice.inner_text():  # if the machine was slow
            player.press("h")
        player.press("n")
    player.page.evaluate("Object.keys(localStorage).forEach(key => delete localStorage[key])")
    player = play(CAVE)
    player.page.evaluate("for (const _ of [1, 2]) document.querySelector('button.hint').click()")
    expect(player.button("Hint (1)")).to_be_visible()


def test_a_slow_hint_is_told_of_and_a_move_calls_it_off(play):
    player = play(CAVE, prepare=lambda page: page.add_init_script(HELD))
    player.page.keyboard.press("h")
    expect(player.notice).to_contain_text("Looking for a step")
    player.page.keyboard.press("h")
    player.page.wait_for_function("!!window.release")
    player.page.evaluate("release(); release = null")
    player.settle()
    expect(player.button("Hint (2)")).to_be_visible()  # the impatient press used none
    marks = player.marks()
    player.page.keyboard.press("h")
    player.page.wait_for_function("!!window.release")
    cell = cells_holding("?", marks)[0]
    player.click(cell)
    player.page.evaluate("release()")
    assert cells_holding("?", player.marks()) == cells_holding("?", marks)[1:]
    expect(player.button("Hint (2)")).to_be_visible()


def test_a_hint_that_runs_out_of_time_says_that_it_only_reveals(play):
    player = play(NURIKABE, prepare=lambda page: page.add_init_script(f"{HELD}; seconds = 0"))
    player.page.keyboard.press("h")
    player.page.wait_for_function("!!window.release")
    player.page.evaluate("release()")
    expect(player.notice).to_contain_text("No step was found in time, so this is revealed")


def test_without_webassembly_the_bank_still_plays(visit, full_game):
    player = visit(
        full_game,
        stored=saves({"place": {"kind": "cave"}}),
        prepare=lambda page: page.add_init_script("delete window.WebAssembly"),
    )
    expect(player.notice).to_contain_text("No board could be made")
    player.press("h")
    expect(player.notice).to_contain_text("No hint could be given")
    player.solve()


def test_a_link_opens_the_same_board_for_a_friend(visit, full_game):
    sender = visit(full_game)
    for tab, name in ("Nurikabe", "Easy 5×5"), ("Cave", "From a link"):
        sender.button(tab).click()
        sender.press("h")
        link = "#" + urlsplit(sender.page.url).fragment
        assert nk.parse(sender.page.url) == sender.puzzle()
        sender.button("Link to this board").click()
        shown = [field.input_value() for field in sender.page.locator("dialog input").all()]
        assert shown == [link, write(sender.puzzle()).strip()]
        sender.page.keyboard.press("Escape")
        friend = visit(full_game, link=link)
        assert friend.puzzle() == sender.puzzle() and not cells_holding("#", friend.marks())
        expect(caption(friend)).to_contain_text(name)
        friend.solve()
    expect(friend.button("Level 2, locked until you solve level 1")).to_be_visible()


def test_a_link_may_name_any_board_and_a_bad_one_says_why(visit, full_game):
    wide = nk.Puzzle("nurikabe", 1, 40, {(0, 0): 38, (0, 39): None})
    player = visit(full_game, link=link_to(wide))
    assert player.puzzle() == wide
    assert player.page.url.endswith(link_to(wide))
    for link, reason in [
        (link_to(AMBIGUOUS), "It has more than one solution"),
        (link_to(IMPOSSIBLE), "It has no solution"),
        (link_to(CAVE)[:-2], "The link is damaged"),
        (link_to(AMBIGUOUS), "It has more than one solution"),
        ("#?cave/999/999/%<img>", "The link is damaged"),
    ]:
        player.page.evaluate("link => { location.hash = link }", link)
        expect(player.notice).to_contain_text(reason)
        assert player.puzzle() == wide


def test_a_link_into_a_setters_page_opens_only_its_own_puzzles(play):
    assert play(NURIKABE, CAVE, link=link_to(CAVE)).puzzle() == CAVE
    expect(play(NURIKABE, link=link_to(CAVE)).notice).to_contain_text("not on this page")


def test_the_address_goes_back_when_a_move_calls_a_link_off(visit, full_game):
    held = HELD.replace('"hint"', '"solve"')
    player = visit(full_game, prepare=lambda page: page.add_init_script(held))
    address = player.page.url
    player.button("Link to this board").click()
    player.page.evaluate("link => { location.hash = link }", link_to(CAVE))
    expect(player.notice).to_contain_text("Getting the board ready")
    expect(player.page.locator("dialog")).to_have_count(0)
    player.page.locator("[data-mark=empty]").first.click()
    expect(player.page).to_have_url(address)


def test_a_page_that_was_written_anew_blames_no_link(play):
    player = play(NURIKABE)
    play(CAVE)
    player.reload()
    assert player.puzzle() == CAVE
    expect(player.notice).to_contain_text("How to play")


def test_a_link_to_todays_puzzle_opens_as_that(visit, full_game):
    noon = datetime.fromisoformat("2031-02-03T12:00")
    link = link_to(nk.generate("cave", seed="2031-02-03"))
    player = visit(full_game, link=link, prepare=lambda page: page.clock.set_fixed_time(noon))
    expect(caption(player)).to_contain_text("Puzzle of the day")


def test_an_earlier_cave_is_given_no_level_that_it_may_not_have(visit, full_game):
    hard = nk.generate("cave", level=6, seed=1)
    marks = "".join(with_open_clues(hard, ["?" * 8] * 8)).replace("?", ".", 1)
    saved = {f"cleared/cave-{level}": {"cleared": True} for level in range(1, 6)}
    saved[f"game/{key_of(hard)}/0"] = {"marks": marks}
    player = visit(full_game, stored=saves(saved))
    player.button("Unfinished games").click()
    player.page.get_by_role("button", name="An earlier game").click()
    assert player.puzzle() == hard
    player.reload()
    expect(caption(player)).to_have_text("An earlier game8×8")


def test_the_puzzle_of_the_day_follows_the_players_date(visit, full_game):
    late = datetime.fromisoformat("2031-02-02T20:00Z")  # the next morning in Tokyo
    player = visit(
        full_game, timezone_id="Asia/Tokyo", prepare=lambda page: page.clock.set_fixed_time(late)
    )
    for kind in "nurikabe", "cave":
        player.button(kind.capitalize()).click()
        player.button("Puzzle of the day").click()
        assert player.puzzle() == nk.generate(kind, seed="2031-02-03")
    player.press("h")
    marks = player.marks()
    player.page.clock.set_fixed_time(late.replace(day=3))
    player.button("Puzzle of the day").click()
    assert player.puzzle() == nk.generate("cave", seed="2031-02-04")
    player.button("Unfinished games").click()
    player.page.get_by_role("button", name="2031-02-03").click()
    assert player.marks() == marks
    player.solve()
    expect(player.button("Puzzle of the day")).to_be_visible()  # today's is not solved


def test_a_setters_50_by_50_plays_and_hints(play):
    puzzle = nk.generate("cave", rows=50, difficulty="easy", seed=1)
    player = play(puzzle)
    player.press("h")
    expect(player.notice).to_contain_text(nk.hint(puzzle).reason)
    player.press("h")
    assert not nk.mistakes(puzzle, player.marks())
    expect(player.button("Hint (1)")).to_be_visible()
