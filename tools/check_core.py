"""Checks of the C++ that need a build of their own: ``check_core.py tidy|sanitize``."""

import os
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nanobind

ROOT = Path(__file__).resolve().parents[1]
SANITIZED_TESTS = (
    "tests/compiled",
    "tests/search",
    "tests/learning",
    "tests/counting/test_frontier.py",
    "tests/generation/test_generating.py",
    "tests/verifier/test_proof_checker.py",
)


def tidy() -> None:
    """Each folder is one unit, and one width has all the code."""
    build = configure("tidy", "-DNURIKAVE_WIDTHS=258", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
    units = [
        *build.glob("CMakeFiles/*/Unity/*.cxx"),
        *ROOT.glob("core/bindings/python/*.cpp"),
        *ROOT.glob("proof_checker/*.cpp"),
    ]
    command = "clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"-p={build}"
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        runs = [threads.submit(run, *command, unit) for unit in units]
    for each in runs:  # only now, so that one run shows all that is wrong
        each.result()


def sanitize() -> None:
    """Python itself has no sanitizer, so their library is loaded first. It needs GCC on Linux."""
    options = "-DNURIKAVE_SANITIZE=ON", "-DNURIKAVE_WIDTHS=2;258", "-DCMAKE_CXX_COMPILER=g++"
    build = configure("sanitize", *options, "-DCMAKE_BUILD_TYPE=None", "-DCMAKE_CXX_FLAGS=-O1 -g1")
    run("cmake", "--build", build, "--parallel", os.cpu_count())
    libraries = (
        subprocess.check_output(["g++", f"-print-file-name={name}"], text=True).strip()
        for name in ("libasan.so", "libstdc++.so")
    )
    os.environ.update(
        LD_PRELOAD=" ".join(libraries),
        ASAN_OPTIONS="detect_leaks=0",  # Python leaves much to the system at exit
        NURIKAVE_CORE=str(build),
    )
    run(sys.executable, "-m", "pytest", "--numprocesses=2", "--capture=sys", *SANITIZED_TESTS)


def configure(name: str, *options: str) -> Path:
    build = ROOT / "build" / name
    tools = f"-DPython_EXECUTABLE={sys.executable}", f"-Dnanobind_DIR={nanobind.cmake_dir()}"
    run("cmake", "-GNinja", "--log-level=WARNING", "-S", ROOT, "-B", build, *tools, *options)
    return build


def run(*command: object) -> None:
    if status := subprocess.run(list(map(str, command)), cwd=ROOT).returncode:
        sys.exit(status)


if __name__ == "__main__":
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    {"tidy": tidy, "sanitize": sanitize}[sys.argv[1]]()
