import os
import signal
import time
import uuid

import pytest

import nurikave as nk
from nurikave.solving import presets
from tests.support import searched


def pytest_collection_modifyitems(items):
    """Slow files first, so that no core waits for one at the end."""
    slow = {"test_packaging", "test_manual", "test_notebooks", "test_cluster", "test_report"}
    items.sort(key=lambda item: item.path.stem not in slow)


@pytest.fixture(autouse=True)
def own_drafts(tmp_path_factory, monkeypatch):
    """No test sees or touches the user's."""
    folder = tmp_path_factory.getbasetemp() / "drafts" / uuid.uuid4().hex
    monkeypatch.setenv("NURIKAVE_DATA", str(folder))


@pytest.fixture
def faulty_methods(monkeypatch):
    """Registers methods that go wrong in each way that a method can."""
    monkeypatch.setattr(presets, "known", dict(presets.known))

    def pick(position):
        return lambda puzzle: [sorted(searched(puzzle))[position]]

    def sleep(puzzle):
        time.sleep(600)

    nk.register_method("first-only", pick(0))
    nk.register_method("last-only", pick(-1))
    nk.register_method("denier", lambda puzzle, wall, pool: [[]], backend="sat")
    nk.register_method("forger", lambda puzzle: [["#" * puzzle.cols] * puzzle.rows])
    nk.register_method("crasher", lambda puzzle: os.kill(os.getpid(), signal.SIGKILL))
    nk.register_method("sleeper", sleep)
