"""What import-linter cannot see: the families of proof stay apart in and around the core."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MAY_INCLUDE = {
    "boundary": {"boundary"},
    "deduction": {"boundary", "deduction"},
    "search": {"boundary", "search"},
    "learning": {"boundary", "learning"},
    "counting": {"boundary", "counting"},
    "generation": {"boundary", "deduction", "search", "generation"},
    "bindings": {
        "boundary",
        "deduction",
        "search",
        "learning",
        "counting",
        "generation",
        "bindings",
    },
}
MAY_IMPORT = {
    "_deduction": {"deduction"},
    "_proof_checker": {"certificates"},
    "_search": {"solving", "checking", "counting", "formats"},
    "_learning": {"solving", "checking", "counting", "formats"},
    "_counting": {"solving", "counting"},
    "_generation": {"generation", "fixing", "suite"},
}


@pytest.mark.parametrize("folder", sorted(path.name for path in (ROOT / "core").iterdir()))
def test_a_folder_of_the_core_includes_only_what_it_may(folder):
    text = "".join(path.read_text("utf-8") for path in (ROOT / "core" / folder).rglob("*.?pp"))
    own = re.findall(r'#\s*include\s*"([^"]*)"', text)
    own += re.findall(rf"#\s*include\s*<((?:{'|'.join(MAY_INCLUDE)}|\.\.)/[^>]*)>", text)
    assert {path.rpartition("/")[0].split("/")[0] for path in own} <= MAY_INCLUDE[folder]
    assert not any(".." in path for path in own)


@pytest.mark.parametrize("module", MAY_IMPORT)
def test_a_compiled_module_is_imported_by_one_package(module):
    package = ROOT / "nurikave"
    importers = {
        path.relative_to(package).parts[0]
        for path in package.rglob("*.py")
        if re.search(rf"import.*\b{module}\b|\b{module} import", path.read_text("utf-8"))
    }
    assert importers == MAY_IMPORT[module]
