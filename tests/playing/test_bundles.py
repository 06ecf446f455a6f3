import json
from hashlib import sha256
from pathlib import Path

from tools import build_wasm

ROOT = Path(__file__).parents[2]


def test_the_bundles_were_built_from_the_sources_as_they_are():
    built = json.loads((ROOT / "web/built.json").read_text("utf-8"))
    hashes = {path: sha256((ROOT / "web" / path).read_bytes()).hexdigest() for path in built}
    assert hashes == built, "run 'make web'"
    shipped = {f"../nurikave/static/{path.name}" for path in (ROOT / "nurikave/static").iterdir()}
    assert shipped <= built.keys()


def test_the_webassembly_module_was_built_from_the_core_as_it_is():
    assert build_wasm.STAMP.read_text("ascii").strip() == build_wasm.digest(), "run 'make wasm'"
