"""The package as users install it, outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.editing.server import running_editor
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


@pytest.fixture
def quick_build(monkeypatch, tmp_path):
    """One width and no optimizing, with the build tools beside this Python, and no Node."""
    for name in "node", "npm", "npx":
        (tmp_path / name).symlink_to(need_program("false"))
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("CMAKE_ARGS", "-DNURIKAVE_WIDTHS=258 -DCMAKE_CXX_FLAGS_RELEASE=-O0")
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)


def wheel(source):
    """By way of the sdist, so that it is tested too."""
    run(sys.executable, "-m", "build", "--no-isolation", source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    git = need_program("git"), "-C", source, "-c", "user.name=a", "-c", "user.email=a@example.org"
    for step in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]:
        run(*git, *step)
    return f"git+{source.as_uri()}"


@pytest.mark.sweep
@pytest.mark.parametrize("form", [wheel, git_url])
def test_installs_whole_and_runs_without_node(tmp_path, source, form, quick_build):
    site = tmp_path / "site"
    expected = {path.relative_to(source) for path in source.glob("nurikave/**/*.*")}
    suffix = sysconfig.get_config_var("EXT_SUFFIX")
    expected |= {stub.with_suffix(suffix) for stub in expected if stub.match("_[!_]*.pyi")}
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
    run(*python, script, "play", "nurikabe/3/1/2h", "--out", "a.html", cwd=tmp_path, env=env)
    assert (ROOT / "nurikave/static/game.js").read_text() in (tmp_path / "a.html").read_text()
    with running_editor(python=python, cwd=tmp_path, env=env) as editor:
        page = urlopen(editor.url).read().decode()
    assert (ROOT / "nurikave/static/editor.js").read_text() in page
    for folder in tmp_path, source:  # in a clone, its own package hides the installed one
        where = "import nurikave._search as core; print(core.__file__)"
        assert run(*python, "-c", where, cwd=folder, env=env).startswith(str(site))


def test_cibuildwheel_builds_just_what_or_tools_has_wheels_for():
    command = "cibuildwheel", "--print-build-identifiers", "--platform=linux", "--archs=x86_64"
    builds = run(sys.executable, "-m", *command, cwd=ROOT).split()
    assert builds == [f"cp3{minor}-manylinux_x86_64" for minor in range(11, 15)]


def test_missing_headers_get_one_line_that_names_the_package(tmp_path):
    with pytest.raises(
        SystemExit, match=r"^Python's headers are missing: install python3\.\d+-dev.*$"
    ):
        install.require_headers(tmp_path)


def test_a_compiler_that_is_missing_or_fails_is_not_chosen(monkeypatch):
    monkeypatch.delenv("CXX", raising=False)
    monkeypatch.setattr(install, "COMPILERS", ["no-such-compiler", "false"])
    assert install.find_compiler() is None


def test_every_target_of_make_runs_the_environments_programs_on_windows():
    targets = re.search(r"(?m)^\.PHONY: (.*)", (ROOT / "Makefile").read_text())[1].split()
    make = need_program("make"), "--dry-run", "--always-make", *targets
    posix, windows = (run(*make, f"OS={name}", cwd=ROOT) for name in ("", "Windows_NT"))
    assert windows == posix.replace(".venv/bin/", ".venv/Scripts/").replace("python3 -", "python -")
