import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# `make sanitize` has the tests use its own build of the core.
if folder := os.environ.get("NURIKAVE_CORE"):
    for name in "nurikave._deduction", "nurikave._search", "nurikave._layouts":
        sys.modules[name] = module_from_spec(spec := PathFinder.find_spec(name, [folder]))
        spec.loader.exec_module(sys.modules[name])


@pytest.fixture(scope="session")
def corpus():
    """The folder of published puzzles, which are not ours to ship."""
    folder = os.environ.get("NURIKAVE_CORPUS")
    if not folder:
        pytest.skip("NURIKAVE_CORPUS does not name a folder of published puzzles")
    return Path(folder)
