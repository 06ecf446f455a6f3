"""The widget's explanation, in a page that stands in for the notebook."""

import json

import pytest
from playwright.sync_api import expect

import nurikave as nk
from nurikave.board import cell_name
from nurikave.web_assets import asset
from tests.deduction.boards import BY_CASES
from tests.playing.browser.player import cells_holding
from tests.playing.samples import NURIKABE, solution_of

pytestmark = pytest.mark.browser

HOST = """<!doctype html><meta charset="utf-8"><body><script type="module">
const [source, values] = %s;
const watchers = {};
const model = {
  get: (name) => values[name],
  set(name, value) {
    const isNew = JSON.stringify(values[name]) !== JSON.stringify(value);
    values[name] = value;
    if (isNew) watchers[`change:${name}`]();
  },
  on: (event, watcher) => (watchers[event] = watcher),
  save_changes() {},
};
const widget = await import(`data:text/javascript,${encodeURIComponent(source)}`);
widget.default.render({ model, el: document.body });
</script>"""


@pytest.fixture
def mount(visit):
    def open_widget(puzzle, **values):
        state = nk.play(puzzle).get_state(["_packed", "_style", "marks", "step"]) | values
        player = visit(HOST % json.dumps([asset("game_widget.js"), state]).replace("<", "\\u003c"))
        expect(player.page.locator(".board")).to_be_visible()
        return player

    return open_widget


def follow(player, chain, suppositions):
    """Goes through a chain from its first link, by Enter alone but to open an inner what-if."""
    for number, link in enumerate(chain, 1):
        label = f"supposing {', then '.join(suppositions)}: {number} of {len(chain)}"
        assert player.page.locator(".step-label").inner_text().endswith(label)
        assert link.reason in player.page.locator(".notice").inner_text()
        if link is chain[-1]:
            assert player.marks() == link.marks
            assert player.cells_with("supposed") == set(link.supposed)
        if link.chain and number < 3:
            player.button("Follow it").press("Enter")
            follow(player, link.chain, [*suppositions, supposition_of(link)])
        for case in link.cases:
            player.press("Enter")
            follow(player, case.chain, [*suppositions, f"{cell_name(case.cell)} is {case.value}"])
        player.press("Enter")


def supposition_of(what_if):
    (cell,) = what_if.wall + what_if.open
    return f"{cell_name(cell)} is {'open' if what_if.wall else 'wall'}"


def test_enter_leads_through_each_case_and_each_supposition_is_stated(mount):
    steps = nk.explain(BY_CASES).steps
    number, step = next((n, s) for n, s in enumerate(steps, 1) if s.chain and s.chain[-1].cases)
    player = mount(BY_CASES, step=number)
    player.button("Follow it").press("Enter")
    follow(player, step.chain, [supposition_of(step)])
    expect(player.page.locator(".step-label")).to_have_text(f"Step {number} of {len(steps)}")


def test_only_a_solve_that_was_played_here_is_timed(mount):
    reloaded = mount(NURIKABE, marks=solution_of(NURIKABE))
    shown = mount(NURIKABE, step=len(nk.explain(NURIKABE).steps))
    shown.button("Play from here").click()
    for player in reloaded, shown:
        expect(player.page.locator(".notice p")).to_have_text("Every wall is in its place.")
    shown.button("Restart").click()
    for cell in cells_holding("#", solution_of(NURIKABE)):
        shown.cell(cell).click()
    expect(shown.page.locator(".notice")).to_contain_text("with no hints")
