"""The package as users install it, outside the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.support import json_lines, need_program
from tools import install

ROOT = Path(__file__).parents[1]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """A copy, since building leaves files behind."""
    copy = tmp_path / "source"
    for folder in "nurikave", "core", "proof_checker", "models":
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in "pyproject.toml", "CMakeLists.txt", "README.md", "LICENSE":
        shutil.copy(ROOT / name, copy)
    return copy


@pytest.fixture(autouse=True)
def quick_build(monkeypatch):
    """One width and no optimizing, with the build tools beside this Python."""
    monkeypatch.setenv("CMAKE_ARGS", "-DNURIKAVE_WIDTHS=258 -DCMAKE_CXX_FLAGS_RELEASE=-O0")
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)


def sdist(source):
    run(sys.executable, "-m", "build", "--sdist", "--no-isolation", source)
    return next(source.glob("dist/*.tar.gz"))


def wheel(source):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    git = (
        need_program("git"),
        "-C",
        source,
        "-c",
        "user.name=test",
        "-c",
        "user.email=t@example.org",
    )
    for step in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]:
        run(*git, *step)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("form", [wheel, sdist, git_url])
def test_installs_whole_and_checks_a_puzzle(tmp_path, source, form):
    site = tmp_path / "site"
    expected = {path.relative_to(source) for path in source.glob("nurikave/**/*.*")}
    suffix = sysconfig.get_config_var("EXT_SUFFIX")
    expected |= {stub.with_suffix(suffix) for stub in expected if stub.suffix == ".pyi"}
    pip = (
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-compile",
    )
    run(*pip, "--target", site, form(source))
    assert {path.relative_to(site) for path in site.glob("nurikave/**/*.*")} == expected
    assert not (site / "models").exists() and not (site / "core").exists()

    # With -S, the editable install that runs these tests is out of sight.
    path = os.pathsep.join([str(site), sysconfig.get_path("purelib")])
    python, env = (sys.executable, "-S"), {**os.environ, "PYTHONPATH": path}
    script = site / "bin" / "nurikave"
    for command in ["check", "nurikabe/3/1/2h"], ["generate", "cave", "--level", "2"]:
        shown = run(*python, script, *command, "--json", cwd=tmp_path, env=env)
        assert json_lines(shown)[0]["kind"] == command[1].partition("/")[0]
    for folder in tmp_path, source:  # in a clone, its own package hides the installed one
        where = "import nurikave._search as core; print(core.__file__)"
        assert run(*python, "-c", where, cwd=folder, env=env).startswith(str(site))


def test_cibuildwheel_is_set_up_for_three_systems():
    for system, tag in ("linux", "manylinux_"), ("macos", "macosx_"), ("windows", "win_"):
        command = "cibuildwheel", "--print-build-identifiers", "--platform", system
        assert f"cp311-{tag}" in run(sys.executable, "-m", *command, cwd=ROOT)


def test_missing_headers_get_one_line_that_names_the_package(tmp_path):
    with pytest.raises(
        SystemExit, match=r"^Python's headers are missing: install python3\.\d+-dev.*$"
    ):
        install.require_headers(tmp_path)


def test_a_compiler_that_is_missing_or_fails_is_not_chosen(monkeypatch):
    monkeypatch.delenv("CXX", raising=False)
    monkeypatch.setattr(install, "COMPILERS", ["no-such-compiler", "false"])
    assert install.find_compiler() is None


def test_make_finds_the_environments_programs_on_windows():
    commands = run(need_program("make"), "-n", "-B", "OS=Windows_NT", "test", cwd=ROOT)
    assert ".venv/Scripts/python" in commands
    assert ".venv/bin" not in commands
