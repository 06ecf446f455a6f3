"""Running the modules of web/ in Node."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

WEB = Path(__file__).parents[1] / "web"
RUNNER = """
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { define } from "./catalogues.js";

const { source, calls } = JSON.parse(readFileSync(0, "utf8"));
const stdin = { contents: source, resolveDir: "." };
const [{ text }] = buildSync({ stdin, define, bundle: true, write: false }).outputFiles;
(0, eval)(text);
console.log(JSON.stringify(calls.map((call) => tested(...call))));
"""


def call_in_node(modules, function, calls):
    """The results of a JavaScript function that sees these modules' exports, for each call."""
    if not (shutil.which("node") and (WEB / "node_modules/@fluent").exists()):
        pytest.skip("needs Node.js, and 'make web'")
    lines = [f'Object.assign(globalThis, require("./{module}"));' for module in modules]
    source = "\n".join([*lines, f"globalThis.tested = {function};"])
    done = subprocess.run(
        ["node", "--input-type=module", "--eval", RUNNER],
        input=json.dumps({"source": source, "calls": calls}),
        cwd=WEB,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
