import copy
import dataclasses
import json
import pickle
import re
from importlib import import_module
from pathlib import Path

import pandas as pd
import pytest

import nurikave as nk
from nurikave import kinds
from nurikave.kinds import KINDS, Kind

PACKAGE = Path(nk.__file__).parent
PACKAGES = "referee", "verifier", "encodings", "generation", "fixing"


def test_a_kind_is_still_its_string():
    kind = nk.Puzzle(" Corral", 1, 1, {}).kind
    assert kind == "cave" and {"cave": 1}[kind] == 1
    assert (repr(kind), f"{kind:>5}", kind.title()) == ("'cave'", " cave", "Cave")
    assert json.dumps({kind: kind}) == '{"cave": "cave"}'
    assert pd.Series([kind, "cave"]).nunique() == 1
    assert pickle.loads(pickle.dumps(kind)) is copy.deepcopy(kind) is kind
    puzzle = nk.Puzzle(kind, 1, 1, {})
    assert pd.DataFrame([puzzle]).kind[0] == dataclasses.asdict(puzzle)["kind"] == "cave"
    assert {type(str(kind)), type(nk.check(puzzle).kind), type(nk.grade(puzzle).kind)} == {str}
    vars(puzzle)["kind"] = "cave"  # as an earlier release pickled it
    assert pickle.loads(pickle.dumps(puzzle)).kind is kind
    with pytest.raises(AttributeError):
        kind.rules = "none"


@pytest.mark.parametrize("package", PACKAGES)
@pytest.mark.parametrize("kind", KINDS)
def test_a_part_has_what_its_package_asks_for(kind, package):
    asked = import_module(f"nurikave.{package}").__doc__.partition("A kind's part has")[2]
    names = re.findall(r"`(\w+)`", asked)
    assert names and [name for name in names if not hasattr(kind.part(package), name)] == []


def test_a_package_takes_only_its_own_parts():
    """import-linter cannot see these imports."""
    uses = {
        (path.relative_to(PACKAGE).parts[0], package)
        for path in PACKAGE.rglob("*.py")
        for package in re.findall(r'\.part\("(\w+)"\)', path.read_text("utf-8"))
    }
    assert uses == {(package, package) for package in PACKAGES}


def test_no_code_compares_a_kind_with_a_string():
    names = "|".join(KINDS)
    comparison = re.compile(rf"""(==|!=)=? ["']({names})["']""")
    sources = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.js")]
    found = [path.name for path in sources if comparison.search(path.read_text("utf-8"))]
    assert found == ["kinds.py"]  # in its docstring


@pytest.mark.parametrize(
    "work", [nk.check, nk.grade, lambda puzzle: nk.broken_rules(puzzle, ["."])]
)
def test_a_kind_without_parts_is_not_taken_for_another(work, monkeypatch):
    third = Kind("tapa", aliases=(), japanese_names=(), rules="", clues_are_optional=False)
    monkeypatch.setitem(kinds.KIND_NAMES, "tapa", third)
    with pytest.raises((ValueError, ImportError), match=r"tapa|no such kind"):
        work(nk.Puzzle("tapa", 1, 1, {(0, 0): 1}))
