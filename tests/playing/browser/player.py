"""Uses the board as a person does, and reads it as a person or a screen reader would."""

from playwright.sync_api import expect

from nurikave.board import cell_name
from tests.playing.samples import solution_of
from tests.support import puzzle_of

PATIENCE = 60_000  # milliseconds; only a failing test waits this long
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
PHONE_ON_ITS_SIDE = PHONE | {"viewport": {"width": 667, "height": 375}}

_SYMBOLS = {"wall": "#", "dot": ".", "clue": ".", "empty": "?"}
_SETTLED = """([board]) => new Promise(resolve => {
    const look = () => board?.hasAttribute("aria-busy") || resolve();
    if (look()) new MutationObserver(look).observe(board, { attributes: true });
})"""


def cells_holding(symbol, marks):
    return [(r, c) for r, row in enumerate(marks) for c, mark in enumerate(row) if mark == symbol]


class Player:
    def __init__(self, page):
        self.page = page
        self.board = page.locator(".app [role=grid]")
        self.notice = page.locator(".app .notice")
        self.clock = page.get_by_role("timer")
        self.board.wait_for()

    def reload(self):
        self.page.reload()
        self.board.wait_for()

    def settle(self):
        """Waits for a hint or a board that the engine is at work on."""
        self.board.evaluate_all(_SETTLED)

    def button(self, name):
        self.settle()
        return self.page.locator(".app").get_by_role("button", name=name, exact=True)

    def cell(self, cell):
        return self.board.locator(f"#{cell_name(cell)}")

    def centre(self, cell):
        box = self.page.evaluate("id => window[id].getBoundingClientRect()", cell_name(cell))
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, *cells, button="left"):
        for cell in cells:
            self.page.mouse.click(*self.centre(cell), button=button)

    def tap(self, *cells):
        for cell in cells:
            self.page.touchscreen.tap(*self.centre(cell))

    def drag(self, first, *rest, button="left"):
        mouse = self.page.mouse
        mouse.move(*self.centre(first))
        mouse.down(button=button)
        for cell in rest:
            mouse.move(*self.centre(cell))
        mouse.up(button=button)

    def touch(self, *frames, rest=lambda: None):
        """Each frame gives the points of the fingers that are down. Then all lift.

        `rest` is called whenever a finger has come down.
        """
        session = self.page.context.new_cdp_session(self.page)
        down = 0
        for frame in [*frames, []]:
            kind = "touchStart" if len(frame) > down else "touchMove" if frame else "touchEnd"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(frame)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            down = len(frame)
            if kind == "touchStart":
                rest()

    def press(self, *keys):
        self.settle()
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def read(self, expression):
        """A JavaScript expression in `cell`, for each cell, row by row."""
        self.settle()
        each_row = f"row => [...row.children].map(cell => {expression})"
        return self.board.evaluate_all(f"([board]) => [...board.children].map({each_row})")

    def marks(self):
        return tuple("".join(map(_SYMBOLS.get, row)) for row in self.read("cell.dataset.mark"))

    def puzzle(self):
        grid = " / ".join(map(" ".join, self.read("cell.textContent || '.'")))
        return puzzle_of(self.page.locator(".app").get_attribute("data-kind"), grid)

    def cells_with(self, state):
        return set(cells_holding(True, self.read(f"cell.matches('[data-{state}]')")))

    def solve(self):
        marks = self.marks()
        walls = cells_holding("#", solution_of(self.puzzle()))
        self.click(*(cell for cell in walls if marks[cell[0]][cell[1]] == "?"))
        self.expect_solved()

    def expect_solved(self):
        expect(self.notice).to_contain_text("Solved!")


def second_tab(player):
    page = player.page.context.new_page()
    page.goto(player.page.url)
    return Player(page)


def set_hidden(page, hidden):
    """A headless browser never hides a tab, so the test says what a browser would."""
    page.evaluate(
        """value => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            if (!value) delete document.hidden;
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )
