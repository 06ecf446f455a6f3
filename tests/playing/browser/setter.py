"""Uses the editor as a setter does."""

from playwright.sync_api import expect

import nurikave as nk
from tests.playing.browser.player import Player


class Setter(Player):
    def type(self, clues):
        for cell, clue in clues.items():
            self.cell(cell).click()
            self.page.keyboard.type(str(clue or "?"))

    def press_at(self, cell, key):
        """Gives the number that the cell showed at the very moment of the key."""
        self.cell(cell).click()
        self.cell(cell).evaluate(
            """cell => addEventListener(
                "keydown", () => window.seen = cell.textContent, { capture: true, once: true })"""
        )
        self.press(key)
        return int(self.page.evaluate("seen") or 0)

    def open_draft(self, name):
        self.page.get_by_role("dialog").get_by_role("button", name=name).first.click()

    def expect_saved(self):
        expect(self.page.locator(".editor[data-saved]")).to_be_visible()

    def expect_clues(self, clues):
        expect(self.board.locator("[data-mark=clue]")).to_have_text(
            [str(clue or "?") for _, clue in sorted(clues.items())]
        )
        assert self.puzzle().clues == clues

    def puzzle(self):
        kind = self.page.locator(".editor").get_attribute("data-kind")
        rows = self.board.get_by_role("row").evaluate_all(
            "rows => rows.map(row => [...row.children].map(c => c.textContent || '.').join(' '))"
        )
        return nk.parse({"kind": kind, "grid": rows})

    def change_board(self, **fields):
        self.button("Size, kind and title").click()
        dialog = self.page.get_by_role("dialog", name="The board")
        for name, value in fields.items():
            field = dialog.get_by_label(name)
            if name == "kind":
                field.select_option(value)
            elif value is True:
                field.check()
            else:
                field.fill(str(value))
        self.button("Apply").click()

    def expect_report(self, state, words=""):
        expect(self.page.locator(f".editor[data-settled][data-report={state}]")).to_be_visible()
        expect(self.notice).to_contain_text(words)

    def set_from_empty(self, puzzle):
        self.change_board(kind=str(puzzle.kind), rows=puzzle.rows, columns=puzzle.cols)
        self.type(puzzle.clues)
        self.expect_report("unique", f"Unique: {puzzle.tier}, score {puzzle.score:.1f}")
        assert self.puzzle() == puzzle and tuple(self.marks()) == puzzle.solution
