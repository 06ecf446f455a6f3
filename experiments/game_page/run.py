"""How large is the full game, and how soon do a new board and a hint appear on a slow device?"""

import argparse
import shutil
import tempfile
from pathlib import Path

import numpy as np
from playwright.sync_api import Page, sync_playwright

from experiments.corpus import save, table
from nurikave.playing.game_page import full_game_page

SLOWDOWN = 4
CLEARED = {f"nurikave/1/cleared/cave-{n}": '{"format":1,"cleared":true}' for n in range(1, 8)}
# Chromium slows only a page's own thread, so a worker holds each answer back to match.
SLOW_WORKER = f"""{{
  const post = postMessage.bind(self);
  let asked;
  addEventListener("message", () => (asked = performance.now()));
  self.postMessage = (it) => setTimeout(post, (performance.now() - asked) * {SLOWDOWN - 1}, it);
}}"""
PREPARE = f"""
window.Blob = class extends Blob {{
  constructor(parts, options) {{
    super(options?.type === "text/javascript" ? [`{SLOW_WORKER}`, ...parts] : parts, options);
  }}
}};
window.tasks = [];
new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({{ type: "longtask" }});
"""
TIMED_CLICK = """async (button) => {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const started = performance.now();
  button.click();
  while (document.querySelector("[aria-busy]")) await frame();
  await frame();
  return performance.now() - started;
}"""


def click(page: Page, name: str) -> float:
    """Milliseconds until its result has been drawn."""
    return page.get_by_role("button", name=name, exact=True).evaluate(TIMED_CLICK)


def new_boards(page: Page, count: int, pause: float) -> list[float]:
    return [page.wait_for_timeout(1000 * pause) or click(page, "New Puzzle") for _ in range(count)]


def hints(page: Page, puzzles: int) -> list[tuple[str, float]]:
    """The title and the time of each hint, through whole puzzles."""
    found = []
    for _ in range(puzzles):
        click(page, "New Puzzle")
        while not page.locator("[data-state=solved]").count():
            time = click(page, "Hint")
            found.append((page.locator(".notice h3").inner_text(), time))
    return found


def row(name: str, times: list[float]) -> list[object]:
    return [name, len(times), *(f"{ms:.0f}" for ms in np.percentile(times, [50, 95, 100]))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=60, help="of level 8 (default: 60)")
    parser.add_argument("--puzzles", type=int, default=6, help="solved by hints (default: 6)")
    args = parser.parse_args()
    html = full_game_page(seed=1).encode()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        (path := Path(folder, "game.html")).write_bytes(html)
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        flags = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)
        page = browser.new_page(offline=True, viewport={"width": 390, "height": 800})
        page.add_init_script(PREPARE)
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(path.as_uri())
        click(page, "Hard 12×12")
        opening = page.evaluate("Math.max(0, ...tasks.splice(0))")
        given = hints(page, args.puzzles)
        page.evaluate("levels => void Object.assign(localStorage, levels)", CLEARED)
        click(page, "Cave")
        click(page, "Level 8")
        rows = [
            row("A level 8 board, after 2 s on the last", new_boards(page, args.boards, 2)),
            row("A level 8 board, straight after the last", new_boards(page, args.boards, 0)),
            row("A hint on a hard 12×12", [time for _, time in given]),
            row("Of those, a what-if", [time for title, time in given if "hard" in title]),
        ]
        longest = page.evaluate("Math.max(50, ...tasks)")
    save(
        __file__,
        f"The full game is {len(html) / 1e6:.2f} MB.",
        table(
            ["Milliseconds until it shows", "Presses", "Median", "95th percentile", "Most"], rows
        ),
        f"The page's own thread was busy for at most {longest:.0f} ms at a time in play, "
        f"and {opening:.0f} ms as the page opened.",
    )


if __name__ == "__main__":
    main()
