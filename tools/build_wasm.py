"""Compile the core to web/engine/core.wasm, and record what it was built from: `make wasm`.

Emscripten is fetched from conda-forge into build/, which takes micromamba and 2 GB.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD, TOOLS = ROOT / "build/wasm", ROOT / "build/emscripten"
MODULE, STAMP = ROOT / "web/engine/core.wasm", ROOT / "web/engine/core.sha256"
FOLDERS = "boundary", "search", "deduction", "generation", "learning", "bindings/wasm"

EMSCRIPTEN = "emscripten=4.0.9"
# Each width adds to every page. These hold a 10×10, a 15×15 and every other board.
WIDTHS = "2;4;258"
COMPILING = "-O2 -DNDEBUG -fwasm-exceptions"
# Above -O1 the linker runs Binaryen, and the one that comes with this Emscripten is too old for it.
LINKING = "-O1 -Wl,--strip-all --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB"


def digest() -> str:
    """Of the module, its sources and this recipe."""
    sources = [path for name in FOLDERS for path in (ROOT / "core" / name).rglob("*.?pp")]
    paths = [*sorted(sources, key=Path.as_posix), Path(__file__), MODULE]
    return sha256(b"\0".join(path.read_bytes() for path in paths)).hexdigest()


def main() -> None:
    if not (TOOLS / "bin/em++").exists():
        run("micromamba", "create", "--yes", "--prefix", TOOLS, "-c", "conda-forge", EMSCRIPTEN)
    folders = TOOLS / "bin", sysconfig.get_path("scripts"), os.environ["PATH"]
    os.environ["PATH"] = os.pathsep.join(map(str, folders))
    settings = {
        "CMAKE_BUILD_TYPE": "None",
        "CMAKE_CXX_FLAGS": COMPILING,
        "CMAKE_EXE_LINKER_FLAGS": LINKING,
        "NURIKAVE_WIDTHS": WIDTHS,
        "NURIKAVE_STRICT": "ON",
    }
    defines = (f"-D{name}={value}" for name, value in settings.items())
    run("emcmake", "cmake", "-GNinja", "--log-level=WARNING", "-S", ROOT, "-B", BUILD, *defines)
    run("cmake", "--build", BUILD, "--parallel", os.cpu_count())
    shutil.copyfile(BUILD / "core.wasm", MODULE)
    STAMP.write_text(f"{digest()}\n", encoding="ascii")


def run(*command: object) -> None:
    if not shutil.which(str(command[0])):
        sys.exit(f"{command[0]} is not installed, and `make wasm` needs it")
    if status := subprocess.run(list(map(str, command))).returncode:
        sys.exit(status)


if __name__ == "__main__":
    main()
