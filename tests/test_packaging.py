"""The package as users install it, outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import json_lines, need_program

ROOT = Path(__file__).parents[1]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """A copy, since building leaves files behind."""
    copy = tmp_path / "source"
    for folder in "nurikave", "models":
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in "pyproject.toml", "README.md", "LICENSE":
        shutil.copy(ROOT / name, copy)
    return copy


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


@pytest.mark.parametrize("form", [wheel, git_url])
def test_installs_whole_and_checks_a_puzzle(tmp_path, source, form):
    site = tmp_path / "site"
    expected = {path.relative_to(source) for path in source.glob("nurikave/**/*.*")}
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
    assert not (site / "models").exists()

    outside = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}
    home = run(sys.executable, "-c", "import nurikave; print(nurikave.__file__)", **outside)
    assert home.startswith(str(site))
    shown = run(site / "bin" / "nurikave", "check", "nurikabe/3/1/2h", "--json", **outside)
    assert json_lines(shown)[0]["verdict"] == "unique"
