"""The manual's examples run, and its links lead somewhere."""

import ast
import os
import re
import signal
import socket
import subprocess
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PATTERNS = "README.md", "docs/*.md", "models/*.md", "experiments/**/*.md"
PAGES = {
    str(path.relative_to(ROOT)): path.read_text(encoding="utf-8")
    for pattern in PATTERNS
    for path in sorted(ROOT.glob(pattern))
}
# An experiment's command is its method. It takes minutes, and rewrites the measured figures.
SHELL_EXAMPLES = {
    page: "\n".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    for page, text in PAGES.items()
    if "```sh" in text and not page.startswith("experiments")
}


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if "```python" in text])
def test_python_examples_run_in_order(page, tmp_path):
    script = "\n".join(re.findall(r"```python\n(.*?)```", PAGES[page], re.DOTALL))
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


@pytest.mark.parametrize("page", SHELL_EXAMPLES)
def test_shell_examples_run_in_order(page, tmp_path):
    """CI itself runs the targets of make, one of which is these tests."""
    script = SHELL_EXAMPLES[page]
    in_ci = re.findall(r"(?m)^make ([^#\n]+)", (ROOT / ".ci" / "run").read_text("utf-8"))
    assert set(re.findall(r"(?m)^make (\w+)", script)) <= set(" ".join(in_ci).split())
    script = re.sub(r"^make .*", "", script, flags=re.MULTILINE).replace("8786", free_port())
    (tmp_path / "models").symlink_to(ROOT / "models")
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    with (tmp_path / "log").open("w") as log:
        shell = subprocess.Popen(
            ["bash", "-eo", "pipefail", "-c", script],
            cwd=tmp_path,
            env=os.environ | {"PATH": path},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        assert shell.wait() == 0, (tmp_path / "log").read_text()[-2000:]
    finally:
        with suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGKILL)


@pytest.mark.parametrize(
    "script",
    sorted(ROOT.glob("experiments/*/*.py")),
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)
def test_an_experiment_imports_only_what_the_package_has(script):
    for node in ast.walk(ast.parse(script.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("nurikave"):
            exec(ast.unparse(node), {})


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return str(server.getsockname()[1])


def test_under_no_skip_every_skip_fails(tmp_path):
    (tmp_path / "conftest.py").write_text((ROOT / "conftest.py").read_text("utf-8"))
    (tmp_path / "test_a.py").write_text("import pytest; pytest.importorskip('absent')")
    (tmp_path / "test_b.py").write_text("import pytest\n@pytest.mark.skip\ndef test(): pass")
    command = sys.executable, "-m", "pytest", "--continue-on-collection-errors"
    for flag, summary in ("", "2 skipped"), ("1", "2 errors"):
        env = os.environ | {"NURIKAVE_NO_SKIP": flag}
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert summary in done.stdout.splitlines()[-1]


def test_links_within_the_project_lead_somewhere():
    links = [
        (page, target)
        for page, text in PAGES.items()
        for target in re.findall(r"\]\((?!https?:|#)([^)#\s]+)", text)
    ]
    assert links
    assert [
        (page, to) for page, to in links if not (ROOT / page).parent.joinpath(to).exists()
    ] == []
