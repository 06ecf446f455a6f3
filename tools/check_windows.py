"""Run the README's examples and some tests on Windows' Python, under Wine.

``check_windows.py [PYTEST ARGUMENTS]`` runs only the tests that the arguments choose. All that it
installs and compiles stays in build/windows, so a later run redoes only what changed.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import nanobind

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "build" / "windows"
PYTHON, LIBRARIES, CORE = FOLDER / "python", FOLDER / "libraries", FOLDER / "core"
WINE, TREE = FOLDER / "wine", FOLDER / "tree"
COMPILER = "x86_64-w64-mingw32-g++-posix"
PROGRAMS = {"wine": "wine", COMPILER: "g++-mingw-w64-x86-64-posix", "micromamba": "micromamba"}
# Later releases of NumPy call a function that Wine 8 lacks.
PINS = "numpy==2.0.2", "scipy==1.13.1", "pandas==2.2.3"
ONLY_ON_WINDOWS = "colorama", "tzdata"  # pip reads a requirement's markers as if for this machine
# These two run side by side, the second after the README's examples.
FILE_TESTS = (
    "tests/files",
    "tests/cli/test_outputs.py",
    "tests/formats/test_reading.py",
    "tests/formats/test_samples.py",
)
WORKER_TESTS = (
    "tests/runtime/test_batch.py",
    "tests/runtime/test_children.py",
    "tests/runtime/test_pool.py",
    "tests/verifier/test_certificates.py",
)
# Parts of the names of tests that take long, and whose logic is the same on every system.
SLOW = (
    *("raise_only_our_error", "keep_every_id"),
    *("small_boards", "hard_puzzles", "forgery", "moved_to_other_clues"),
)


def main(*chosen: str) -> None:
    if missing := [package for name, package in PROGRAMS.items() if not shutil.which(name)]:
        sys.exit(f"To test on Windows' Python, install {', '.join(missing)}.")
    os.environ.update(
        PATH=os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]]),
        WINEPREFIX=str(WINE),
        WINEPATH=on_windows(PYTHON / "Library" / "bin"),
        WINEDEBUG="-all",
        WINEDLLOVERRIDES="mscoree,mshtml=",  # or Wine offers to fetch .NET and a browser
    )
    os.environ.pop("NURIKAVE_NO_SKIP", None)  # some tests are of what only POSIX has
    install_python()
    together(install_libraries, compile_core)
    copy_project()
    os.environ["PYTHONPATH"] = ";".join(map(on_windows, [TREE, LIBRARIES]))
    with wine_running():
        if chosen:
            run_tests(*chosen)
        else:
            together(lambda: run_quick_tests(*FILE_TESTS), run_examples_and_workers)


@contextmanager
def wine_running() -> Iterator[None]:
    """Left to themselves, Wine's services would start within a command, and hold its pipe open."""
    WINE.mkdir(exist_ok=True)
    run("wineserver", "--persistent")
    try:
        run("wine", "wineboot")
        yield
    finally:
        run("wineserver", "--kill")  # only the server of this WINEPREFIX


def install_python() -> None:
    if not (PYTHON / "python.exe").exists():
        source = "--platform=win-64", "--override-channels", "--channel=conda-forge"
        run("micromamba", "create", "--quiet", "--yes", "--prefix", PYTHON, *source, "python=3.11")


def install_libraries() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["xlsx"]]
    wanted += [*PINS, *ONLY_ON_WINDOWS, "pytest", "hypothesis", "dratify"]
    installed = LIBRARIES / "installed.txt"
    if not installed.exists() or installed.read_text().splitlines() != wanted:
        shutil.rmtree(LIBRARIES, ignore_errors=True)
        wheels = "--platform=win_amd64", "--python-version=3.11", "--only-binary=:all:"
        target = "--no-compile", "--target", LIBRARIES
        run(sys.executable, "-m", "pip", "install", "-qq", *wheels, *target, *wanted)
        installed.write_text("\n".join(wanted))


def compile_core() -> None:
    settings = {
        "CMAKE_SYSTEM_NAME": "Windows",
        "CMAKE_CXX_COMPILER": COMPILER,
        "CMAKE_BUILD_TYPE": "None",
        "CMAKE_CXX_FLAGS": "-O1 -DMS_WIN64",
        "CMAKE_MODULE_LINKER_FLAGS": "-static",
        "CMAKE_MODULE_PATH": ROOT / "tools" / "windows",
        "NURIKAVE_WIDTHS": 258,
        "WINDOWS_PYTHON": PYTHON,
        "nanobind_DIR": nanobind.cmake_dir(),
    }
    defines = [f"-D{name}={value}" for name, value in settings.items()]
    run("cmake", "-GNinja", "--log-level=WARNING", "-S", ROOT, "-B", CORE, *defines)
    run("cmake", "--build", CORE, "--parallel", os.cpu_count(), "--", "--quiet")


def copy_project() -> None:
    """A copy, so that no module for Windows lies in the clone."""
    shutil.rmtree(TREE, ignore_errors=True)
    native = shutil.ignore_patterns("__pycache__", "*.so")
    for name in "nurikave", "tests":
        shutil.copytree(ROOT / name, TREE / name, ignore=native)
    for name in "conftest.py", "pyproject.toml":
        shutil.copy(ROOT / name, TREE)
    for module in CORE.glob("*.pyd"):
        shutil.copy(module, TREE / "nurikave")


def run_examples_and_workers() -> None:
    run_examples()
    run_quick_tests(*WORKER_TESTS)


def run_examples() -> None:
    readme = (ROOT / "README.md").read_text("utf-8")
    shell = "".join(re.findall(r"```sh\n(.*?)```", readme, re.DOTALL))
    with tempfile.TemporaryDirectory() as folder:
        for command in re.findall(r"^nurikave .*", shell, re.MULTILINE):
            python("-m", *shlex.split(command, comments=True), folder=folder)
        code = "\n".join(re.findall(r"```python\n(.*?)```", readme, re.DOTALL))
        Path(folder, "example.py").write_text(code, "utf-8")
        python("example.py", folder=folder)
    print("The README's examples run on Windows' Python.")


def run_quick_tests(*paths: str) -> None:
    run_tests(*paths, "-k", f"not ({' or '.join(SLOW)})")


def run_tests(*arguments: str) -> None:
    print(python("-m", "pytest", "--quiet", "-rfE", "-m", "not corpus", *arguments, folder=TREE))


def python(*arguments: str, folder: Path | str) -> str:
    """What it prints. It gets pipes, since under Wine it cannot use a file as a stream."""
    done = subprocess.run(
        ["wine", PYTHON / "python.exe", *arguments],
        cwd=folder,
        input="",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="cp1252",
        errors="replace",
    )
    if done.returncode:
        sys.exit(f"{done.stdout}\nOn Windows, python {shlex.join(arguments)} failed.")
    return done.stdout


def on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def together(*steps: Callable[[], None]) -> None:
    with ThreadPoolExecutor(len(steps)) as threads:
        runs = [threads.submit(step) for step in steps]
    for each in runs:
        each.result()


def run(*command: object) -> None:
    if status := subprocess.run(list(map(str, command)), cwd=ROOT).returncode:
        sys.exit(status)


if __name__ == "__main__":
    main(*sys.argv[1:])
