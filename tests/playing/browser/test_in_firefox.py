"""The main paths again, in a stock Firefox."""

import shutil

import pytest

import nurikave as nk
from nurikave.board import cell_name
from nurikave.explaining.explanation_page import page_parts
from nurikave.playing.game_page import puzzles_page
from tests.editing.server import running_editor
from tests.playing.browser.player import cells_holding
from tests.playing.samples import CAVE, NURIKABE, solution_of
from tests.support import puzzle_of

pytestmark = pytest.mark.browser


class Firefox:
    def __init__(self, driver, folder):
        self.driver, self.folder = driver, folder

    def open(self, name, html):
        (path := self.folder / name).write_text(html, encoding="utf-8")
        self.driver.navigate(path.as_uri())

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def button(self, name):
        return self.driver.find_element("xpath", f"//button[@aria-label='{name}' or .='{name}']")

    def press(self, keys):
        self.driver.actions.sequence("key", "keys").send_keys(keys).perform()

    def read(self, expression):
        self.find("[role=grid]:not([aria-busy]) [role=gridcell]")
        rows = "[...document.querySelectorAll('[role=row]')]"
        return self.driver.execute_script(
            f"return {rows}.map(row => [...row.children].map(cell => {expression}))"
        )

    def marks(self):
        return self.read("cell.dataset.mark")

    def solve(self):
        grid = " / ".join(map(" ".join, self.read("cell.textContent || '.'")))
        puzzle = puzzle_of(self.find(".app").get_attribute("data-kind"), grid)
        marks = self.marks()
        for row, col in cells_holding("#", solution_of(puzzle)):
            if marks[row][col] == "empty":
                self.find(f"#{cell_name((row, col))}").click()
        assert "Solved!" in self.find(".notice").text


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if path is None:
        pytest.skip("there is no Firefox on PATH")
    from marionette_driver.marionette import Marionette

    folder = tmp_path_factory.mktemp("firefox")
    driver = Marionette(bin=path, port=0, headless=True, gecko_log=str(folder / "log"))
    try:
        driver.start_session()
        driver.timeout.implicit = 60
        yield Firefox(driver, folder)
    finally:
        driver.cleanup()


def test_a_setters_page(firefox):
    firefox.open("set.html", puzzles_page([NURIKABE, CAVE], timeout=60, jobs=1))
    for _ in range(2):
        blank = firefox.marks()
        firefox.press("h")
        marks = firefox.marks()
        assert marks != blank and "easy" in firefox.find(".notice").text
        firefox.driver.refresh()
        assert firefox.marks() == marks
        firefox.button("Undo").click()
        assert firefox.marks() == blank
        firefox.solve()
        firefox.press("n")
    assert "all 2 puzzles are solved" in firefox.find(".notice").text


def test_the_full_game(firefox, full_game):
    firefox.open("game.html", full_game)
    firefox.marks()
    firefox.press("h")
    marks = firefox.marks()
    firefox.button("New Puzzle").click()
    firefox.button("Unfinished games").click()
    firefox.find(".games button").click()
    assert firefox.marks() == marks
    firefox.solve()
    firefox.button("Cave").click()
    firefox.solve()
    firefox.button("Play level 2").click()
    assert len(firefox.marks()) == 6
    firefox.find(".daily:not([hidden])").click()
    clues, link = firefox.read("cell.textContent"), firefox.driver.get_url()
    firefox.press("n")
    assert firefox.read("cell.textContent") != clues
    firefox.driver.navigate("about:blank")
    firefox.driver.navigate(link)
    assert firefox.read("cell.textContent") == clues


def test_an_explanation(firefox):
    result = nk.explain(CAVE)
    firefox.open("steps.html", "".join(page_parts([result])))
    firefox.button("Next step").click()
    assert firefox.find(".view > p").get_property("textContent") == result.steps[1].reason


def test_the_editor(firefox):
    with running_editor() as server:
        firefox.driver.navigate(server.url)
        firefox.find("#R2C2").click()
        firefox.press("1")
        firefox.find(".editor[data-settled][data-report=draft]")
        firefox.driver.refresh()
        firefox.find(".editor[data-settled][data-report=draft]")
        assert firefox.marks()[1][:4] == ["wall", "clue", "wall", "empty"]
