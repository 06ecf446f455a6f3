"""The widgets in a real JupyterLab, on loopback."""

import time

import pytest
from playwright.sync_api import expect

import nurikave as nk
from tests.playing.browser.notebook import KERNEL, WINDOW, open_notebook, run_cell, running_lab
from tests.playing.browser.player import PATIENCE, Player, cells_holding
from tests.playing.browser.setter import Setter
from tests.playing.samples import NURIKABE, hard_puzzles, solution_of

pytestmark = pytest.mark.browser

HARD = hard_puzzles("nurikabe")[0]
CELLS = [
    f"import nurikave as nk\nboard = nk.play(nk.parse({NURIKABE.to_json()!r}))\nboard",
    "print('python has', board.marks[1], board.step, board.solved)",
    "board.marks = ['?????', '??.##', '?????', '?????', '?????']",
    "board.step = 2",
    "import time; time.sleep(2)",
    f"nk.play(nk.parse({HARD.to_json()!r}))",
    "import nurikave as nk\neditor = nk.edit()\neditor",
    "print('python has', editor.puzzle.canonical_id)",
    "editor.puzzle = nk.Puzzle('cave', 5, 5, {})",
]


@pytest.fixture
def notebook_url(browser, tmp_path):
    with running_lab(CELLS, tmp_path) as url:
        yield url


def expect_python_to_have(page, text, cell=1):
    """The widget sends one change at a time, so the last may reach the kernel after a cell."""
    output = page.locator(".jp-Cell").nth(cell).locator(".jp-OutputArea")
    give_up = time.monotonic() + PATIENCE / 1000
    run_cell(page, cell)
    while f"python has {text}" not in output.inner_text() and time.monotonic() < give_up:
        page.wait_for_timeout(200)
        run_cell(page, cell)
    assert f"python has {text}" in output.inner_text()


def player_in(page, url):
    open_notebook(page, url)
    run_cell(page, 0)
    return Player(page)


def test_the_widget_and_python_share_marks_and_steps(new_page, notebook_url):
    player = player_in(page := new_page(viewport=WINDOW), notebook_url)
    player.cell((1, 0)).click()
    player.cell((1, 1)).click(button="right")
    player.press("ArrowRight", "d", "d", "ArrowRight", "1")  # also the notebook's own shortcuts
    assert player.marks()[1] == "#..#?"
    expect(page.locator(".jp-CodeCell")).to_have_count(len(CELLS))
    expect(page.locator(".lm-Menu")).to_have_count(0)
    expect_python_to_have(page, "#..#? 0 False")

    run_cell(page, 2)
    expect(player.cell((1, 4))).to_have_attribute("data-mark", "wall")
    run_cell(page, 3)
    slider = page.locator(".app").get_by_role("slider")
    expect(slider).to_have_value("2")
    slider.press("End")
    assert player.marks() == solution_of(NURIKABE)
    expect_python_to_have(page, f"??.## {slider.get_attribute('max')} False")
    slider.press("Home")
    assert player.marks()[1] == "??.##"

    player.button("Restart").click()
    for cell in cells_holding("#", solution_of(NURIKABE)):
        player.cell(cell).click()
    player.expect_solved()
    expect_python_to_have(page, f"{player.marks()[1]} 0 True")


def test_the_widget_shares_keys_with_jupyter_and_outlasts_a_busy_kernel(
    new_page, notebook_url, tmp_path
):
    player = player_in(page := new_page(viewport=WINDOW), notebook_url)
    page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 4")
    page.evaluate("void jupyterapp.commands.execute('notebook:run-cell')")
    page.wait_for_function(f"{KERNEL} === 'busy'")
    player.cell((1, 0)).click()
    player.cell((1, 1)).click()
    for _ in range(3):
        player.button("Next step").click()
    expect_python_to_have(page, "##??? 3 False")
    expect(page.locator(".app").get_by_role("slider")).to_have_value("3")

    player.cell((1, 0)).click()
    player.press("Control+s")
    page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")
    assert "python has" in (tmp_path / "play.ipynb").read_text()
    player.press("Shift+Enter")
    page.wait_for_function("jupyterapp.shell.currentWidget.content.activeCellIndex === 1")

    run_cell(page, 5)
    app = page.locator(".app").nth(1)
    number, step = next((n, s) for n, s in enumerate(nk.explain(HARD).steps, 1) if s.chain)
    app.get_by_role("slider").fill(str(number))
    app.get_by_role("button", name="Follow it").click()
    for link in step.chain:
        expect(app.locator(".notice")).to_contain_text(link.reason[-20:])
        expect(app.locator("[data-supposed]")).to_have_count(1)
        app.get_by_role("button", name="Done" if link is step.chain[-1] else "Then").click()
    expect(app.locator(".notice")).to_contain_text(step.reason)


def test_a_puzzle_of_each_kind_is_set_from_an_empty_board(new_page, notebook_url):
    page = new_page(viewport=WINDOW)
    open_notebook(page, notebook_url)
    run_cell(page, 6)
    setter = Setter(page)
    for kind in "nurikabe", "cave":
        puzzle = nk.generate(kind, rows=5, seed=1)
        setter.set_from_empty(puzzle)
        expect(page.locator(".jp-CodeCell")).to_have_count(len(CELLS))  # digits are shortcuts
        expect_python_to_have(page, puzzle.canonical_id, cell=7)
        run_cell(page, 8)
        expect(setter.notice).to_contain_text("No clue yet")
    setter.button("Undo").click()
    expect_python_to_have(page, puzzle.canonical_id, cell=7)
