import shutil

import pytest

from nurikave.playing.game_page import full_game_page, puzzles_page
from tests.editing.server import running_editor
from tests.playing.browser.player import PATIENCE, Player
from tests.playing.browser.setter import Setter

DESKTOP = {"viewport": {"width": 1100, "height": 720}}
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="package")
def browser():
    # The headless shell draws no window, and so takes under half the time.
    names = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip("there is no Chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def new_page(browser):
    """Makes pages, each in a fresh profile."""
    contexts = []

    def make(**device):
        contexts.append(browser.new_context(**(DESKTOP | device)))
        contexts[-1].set_default_timeout(PATIENCE)
        return contexts[-1].new_page()

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def visit(new_page, tmp_path):
    """Opens HTML as a file, offline. A script error or a request for anything else fails.

    `stored` is what an earlier visit left in localStorage. An init script cannot put it there:
    Chromium may drop all that a page writes if it asks for the storage before it has loaded.
    """
    faults = []

    def open_html(html, *, link="", stored=None, prepare=None, **device):
        path = tmp_path / "page.html"
        page = new_page(offline=True, **device)
        if stored:
            path.write_text("<!doctype html>", encoding="utf-8")
            page.goto(path.as_uri())
            page.evaluate("entries => void Object.assign(localStorage, entries)", stored)
            page.goto("about:blank")  # or a link would only change the address
        path.write_text(html, encoding="utf-8")
        page.on("pageerror", faults.append)
        own = path.as_uri(), "blob:"  # the engine's worker
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        if prepare:
            prepare(page)
        page.goto(path.as_uri() + link)
        return Player(page)

    yield open_html
    assert faults == []


@pytest.fixture
def play(visit):
    return lambda *puzzles, **options: visit(puzzles_page(puzzles, timeout=60, jobs=1), **options)


@pytest.fixture(scope="package")
def full_game(browser):
    return full_game_page()


@pytest.fixture
def open_editor(new_page):
    """A script error fails, and so does a request to anywhere else."""
    faults = []

    def open_page(server, page=None, **device):
        page = page or new_page(**device)
        page.on("pageerror", faults.append)
        page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
        page.goto(server.url)
        return Setter(page)

    yield open_page
    assert faults == []


@pytest.fixture
def server():
    with running_editor() as running:
        yield running
