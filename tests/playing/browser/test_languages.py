"""The pages in Japanese, chosen by a flag or by the browser."""

import json
import re

import pytest
from playwright.sync_api import expect

import nurikave as nk
from nurikave.explaining.explanation_page import page_parts
from nurikave.playing.game_page import full_game_page, puzzles_page
from nurikave.web_assets import asset
from tests.deduction.boards import BY_CASES
from tests.locales.english import english_in
from tests.playing.browser.player import PHONE, cells_holding
from tests.playing.browser.test_widget_steps import HOST
from tests.playing.samples import CAVE, NURIKABE, solution_of

pytestmark = pytest.mark.browser

# What is shown, and what a screen reader or a tooltip says.
WORDS = """app => [document.title, app.innerText, ...[...app.querySelectorAll("*")].flatMap(
    node => ["aria-label", "title", "data-more"].map(name => node.getAttribute(name)))].join(" ")"""


def assert_is_japanese(player):
    player.settle()
    words = player.page.locator(".app").evaluate(WORDS)
    assert re.search("[ぁ-ん]", words)
    assert english_in(words) == set()


def own_page(**options):
    puzzles = [NURIKABE.replace(id="いち"), CAVE.replace(id="に")]
    return puzzles_page(puzzles, timeout=60, jobs=1, **options)


@pytest.mark.parametrize(("locale", "language"), [("de-DE", None), ("ja-JP", "en")])
def test_english_is_for_other_browsers_and_for_its_flag(visit, locale, language):
    player = visit(own_page(language=language), locale=locale)
    assert player.page.locator("html").get_attribute("lang") == "en"
    expect(player.notice).to_contain_text("How to play")


def test_no_english_is_left_in_the_full_game(visit):
    player = visit(full_game_page(seed=1, language="ja"), **PHONE)
    assert_is_japanese(player)
    for key in "hpp":
        player.press(key)
        assert_is_japanese(player)
    player.click(*cells_holding("?", player.marks())[:10])
    assert_is_japanese(player)
    for key in "chn":
        player.press(key)
        assert_is_japanese(player)
    for name in "ヘルプ", "解きかけの問題", "この問題へのリンク":
        player.button(name).click()
        assert_is_japanese(player)
        player.button("閉じる").click()
    player.button("ケイブ").click()
    player.press(*"hhhh")
    expect(player.notice).to_contain_text("3回まで")
    assert_is_japanese(player)


def test_a_setters_page_follows_a_japanese_browser(visit):
    player = visit(own_page(), locale="ja-JP")
    assert player.page.locator("html").get_attribute("lang") == "ja"
    player.press("h")
    expect(player.notice).to_contain_text(nk.hint(NURIKABE, language="ja").reason)
    empty = cells_holding("?", player.marks())
    player.click(*(cell for cell in cells_holding("#", solution_of(NURIKABE)) if cell in empty))
    expect(player.notice).to_contain_text("クリア！")
    assert_is_japanese(player)


def test_no_english_is_left_in_an_explanation(visit):
    result = nk.explain(NURIKABE.replace(id="いち"), language="ja")
    reader = visit("".join(page_parts([result], "ja")))
    reader.button("次の手").click()
    expect(reader.page.get_by_role("status")).to_have_text(result.steps[1].reason)
    assert_is_japanese(reader)


def test_the_notebooks_slider_tells_its_steps_in_the_language(visit):
    puzzle = BY_CASES.replace(id="いち")
    steps = nk.explain(puzzle, language="ja").steps
    number = next(number for number, step in enumerate(steps, 1) if step.chain)
    state = nk.play(puzzle, language="ja").get_state() | {"step": number}
    values = json.dumps([asset("game_widget.js"), state]).replace("<", "\\u003c")
    player = visit(HOST % values)
    expect(player.notice).to_contain_text(steps[number - 1].reason)
    player.button("仮定をたどる").click()
    expect(player.notice).to_contain_text(steps[number - 1].chain[0].reason)
    assert_is_japanese(player)
