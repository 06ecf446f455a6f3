"""The manual's Python examples run, and its links lead somewhere."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PATTERNS = "README.md", "docs/*.md", "models/*.md", "experiments/**/*.md"
PAGES = {
    str(path.relative_to(ROOT)): path.read_text(encoding="utf-8")
    for pattern in PATTERNS
    for path in sorted(ROOT.glob(pattern))
}


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if "```python" in text])
def test_python_examples_run_in_order(page, tmp_path):
    script = "\n".join(re.findall(r"```python\n(.*?)```", PAGES[page], re.DOTALL))
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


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
