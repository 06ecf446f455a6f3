"""Install the clone into the running Python as an editable package: ``install.py [EXTRAS]``.

This is what `make` runs. The core is compiled into build/, so a later run redoes only what changed.
"""

import os
import shlex
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SCRIPTS = Path(sysconfig.get_path("scripts"))
COMPILERS = "c++", "g++", "clang++"
# Only a compiler and a library that know enough of C++20 take this.
PROBE = """
#include <algorithm>
#include <bit>
enum class Colour { wall };
int main() { using enum Colour; return std::popcount(0U) + std::ranges::min({0, int(wall)}); }
"""


def main(extras: str = "") -> None:
    require_headers(Path(sysconfig.get_path("include")))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    pip(*project["build-system"]["requires"], "cmake", "ninja")
    os.environ["PATH"] = os.pathsep.join([str(SCRIPTS), os.environ.get("PATH", "")])
    os.environ["CXX"], *defines = find_compiler() or fetch_compiler()
    print("Compiling the core. The first time, that takes a few minutes.", flush=True)
    settings = [f"--config-settings=cmake.define.{define}" for define in defines]
    target = f"{ROOT}[{extras}]" if extras else str(ROOT)
    build = "--no-build-isolation", "--config-settings=build-dir=build/editable"
    pip(*build, *settings, "--editable", target)


def require_headers(folder: Path) -> None:
    if not (folder / "Python.h").is_file():
        python = f"python{sys.version_info.major}.{sys.version_info.minor}"
        sys.exit(f"Python's headers are missing: install {python}-dev (Fedora: {python}-devel)")


def find_compiler() -> list[str] | None:
    """The one that CXX names, or else the first usual one that works."""
    if chosen := os.environ.get("CXX"):
        return [chosen]
    return next(([name] for name in COMPILERS if compiles(name)), None)


def compiles(compiler: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "probe.cpp").write_text(PROBE, encoding="ascii")
        try:
            command = compiler, "-std=c++20", "probe.cpp"
            return subprocess.run(command, cwd=folder, capture_output=True).returncode == 0
        except OSError:
            return False


def fetch_compiler() -> list[str]:
    """Zig's package holds Clang and an archiver. CMake wants each as a program of its own."""
    print("There is no C++20 compiler, so Zig's is fetched from PyPI (400 MB).", flush=True)
    pip("ziglang")
    programs = {tool: SCRIPTS / f"zig-{tool}" for tool in ("c++", "ar", "ranlib")}
    for tool, path in programs.items():
        path.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m ziglang {tool} "$@"\n')
        path.chmod(0o755)
    compiler, archiver, indexer = map(str, programs.values())
    return [compiler, f"CMAKE_AR={archiver}", f"CMAKE_RANLIB={indexer}"]


def pip(*arguments: str) -> None:
    command = sys.executable, "-m", "pip", "install", "--quiet", *arguments
    if status := subprocess.run(command).returncode:
        sys.exit(status)


if __name__ == "__main__":
    main(*sys.argv[1:])
