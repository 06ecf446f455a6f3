"""The package as an app maker gets it from `npm pack`, with the manual's examples."""

import json
import re
import shutil
import subprocess
from datetime import datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

import nurikave as nk
from tests.playing.browser.player import cells_holding

pytestmark = pytest.mark.browser
ROOT = Path(__file__).parents[3]
TOOLS = ROOT / "web/node_modules/.bin"


def example(language, page="docs/javascript.md"):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    if not (shutil.which("npm") and TOOLS.exists()):
        pytest.skip("needs npm, and 'make web'")
    folder = tmp_path_factory.mktemp("app")
    (folder / "package.json").write_text('{"type": "module"}')
    packed = run(folder, "npm", "pack", ROOT / "web").split()[-1]
    run(folder, "npm", "install", "--offline", "--no-audit", f"./{packed}")
    return folder


def test_it_has_pythons_version(app):
    package = json.loads((app / "node_modules/nurikave/package.json").read_text("utf-8"))
    assert package["version"] == nk.__version__


@pytest.mark.parametrize("page", ["docs/javascript.md", "web/README.md"])
def test_an_example_has_the_right_types_and_runs_in_node(app, page):
    puzzle = nk.generate("cave", level=3, seed="2031-02-03")
    for name in "example.js", "example.ts":
        (app / name).write_text(example("js", page), encoding="utf-8")
    assert puzzle.grid[0] in run(app, "node", "example.js")
    run(app, TOOLS / "tsc", "--noEmit", "--strict", "--module", "nodenext", "example.ts")


def test_work_can_be_stopped_and_calls_may_overlap(app):
    (app / "stop.js").write_text("""
        import { load } from "nurikave";
        const [nk, stop] = [await load(), new AbortController()];
        const huge = { kind: "nurikabe", rows: 128, difficulty: "expert", timeout: Infinity };
        const calls = [
            nk.generate({ ...huge, signal: stop.signal }),
            nk.generate({ ...huge, signal: AbortSignal.timeout(10) }),
            nk.generate({ kind: "cave", level: 1 }),
            nk.generate(huge),
        ].map((call) => call.then(({ tier }) => tier, ({ name }) => name));
        await calls[1];
        stop.abort();
        await calls[2];
        nk.close();
        console.log(...(await Promise.all(calls)));
    """)
    ends = "AbortError", "TimeoutError", "easy", "NurikaveError"
    assert run(app, "node", "stop.js").split() == list(ends)


def test_the_daily_site_plays_as_written_and_through_a_bundler(app, new_page):
    (app / "index.html").write_text(site := example("html"), encoding="utf-8")
    (app / "entry.js").write_text('export * from "nurikave";')
    run(
        app, TOOLS / "esbuild", "entry.js", "--bundle", "--minify", "--format=esm", "--outfile=b.js"
    )
    bundled = site.replace("node_modules/nurikave/dist/nurikave.js", "b.js")
    (app / "bundled.html").write_text(bundled, encoding="utf-8")
    puzzle = nk.generate("nurikabe", rows=7, difficulty="easy", seed="2031-02-03")
    handler = partial(SimpleHTTPRequestHandler, directory=app)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        page = new_page()
        page.clock.set_fixed_time(datetime.fromisoformat("2031-02-03T12:00Z"))
        for name in "bundled", "index":
            page.goto(f"http://127.0.0.1:{server.server_port}/{name}.html")
            page.locator("td").last.wait_for()
            page.get_by_role("button").click()
            expect(page.get_by_role("status")).to_have_text(nk.hint(puzzle).reason)
        server.shutdown()
    walls = [row * 7 + col for row, col in cells_holding("#", puzzle.solution)]
    page.locator("td").evaluate_all(
        "(cells, walls) => walls.forEach(i => cells[i].dataset.mark === '?' && cells[i].click())",
        walls,
    )
    expect(page.get_by_role("status")).to_have_text("Solved!")
