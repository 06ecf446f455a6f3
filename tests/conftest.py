import os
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


@pytest.fixture(scope="session")
def corpus():
    """The folder of published puzzles, which are not ours to ship."""
    folder = os.environ.get("NURIKAVE_CORPUS")
    if not folder:
        pytest.skip("NURIKAVE_CORPUS does not name a folder of published puzzles")
    return Path(folder)
