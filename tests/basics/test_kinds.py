import re
from importlib import import_module
from pathlib import Path

import pytest
import yaml

import nurikave as nk
from nurikave import kinds
from nurikave.kinds import KINDS

PACKAGE = Path(nk.__file__).parent
PACKAGES = "referee", "certificates.verifier", "encodings", "generation", "fixing"


def test_a_kind_is_a_plain_string():
    assert yaml.safe_dump([nk.Puzzle(" Corral", 1, 1, {}).kind]) == "- cave\n"


@pytest.mark.parametrize("package", PACKAGES)
@pytest.mark.parametrize("kind", KINDS)
def test_a_part_has_what_its_package_asks_for(kind, package):
    asked = import_module(f"nurikave.{package}").__doc__.partition("A kind's part has")[2]
    names = re.findall(r"`(\w+)`", asked)
    assert (
        names and [name for name in names if not hasattr(kinds.part_of(kind, package), name)] == []
    )


def test_a_package_takes_only_its_own_parts():
    """import-linter cannot see these imports."""
    uses = {
        (".".join(path.relative_to(PACKAGE).parts[: package.count(".") + 1]), package)
        for path in PACKAGE.rglob("*.py")
        for package in re.findall(r'part_of\([\w.]+, "([\w.]+)"\)', path.read_text("utf-8"))
    }
    assert uses == {(package, package) for package in PACKAGES}


def test_no_code_compares_a_kind_with_a_string():
    names = "|".join(KINDS)
    comparison = re.compile(rf"""(==|!=)=? ["']({names})["']""")
    sources = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.js")]
    found = [path.name for path in sources if comparison.search(path.read_text("utf-8"))]
    assert found == []


@pytest.mark.parametrize(
    "work", [nk.check, nk.grade, lambda puzzle: nk.broken_rules(puzzle, ["."])]
)
def test_a_kind_without_parts_is_not_taken_for_another(work, monkeypatch):
    monkeypatch.setitem(kinds.KIND_NAMES, "tapa", "tapa")
    with pytest.raises((ValueError, ImportError), match=r"tapa|no such kind"):
        work(nk.Puzzle("tapa", 1, 1, {(0, 0): 1}))
